//! Brings a file of any earlier release up to today's tables.

use anyhow::{Result, ensure};
use rusqlite::{Connection, TransactionBehavior};

/// Oldest first. Add to the end, and change none that has been released.
pub const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];
/// Tells our files from other programs'.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"scor");

/// It makes all of the changes, or none.
pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |query: &str| transaction.query_one(query, [], |row| row.get::<_, i32>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    ensure!(
        is_empty || number("PRAGMA application_id")? == APPLICATION_ID,
        "it is another program's database"
    );
    let version = number("PRAGMA user_version")? as usize;
    ensure!(
        version <= migrations.len(),
        "a newer server has written it; use that, or restore a backup"
    );
    if version == migrations.len() {
        return Ok(());
    }
    for migration in &migrations[version..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as i32)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_keeps_the_rows_and_a_failed_one_changes_nothing() {
        let first = "CREATE TABLE t (a); INSERT INTO t VALUES (7)";
        let second = "ALTER TABLE t RENAME a TO b";
        let mut connection = Connection::open_in_memory().unwrap();
        migrate(&mut connection, &[first]).unwrap();
        assert!(migrate(&mut connection, &[first, second, "oops"]).is_err());
        migrate(&mut connection, &[first, second]).unwrap();
        let kept = connection.query_one("SELECT b FROM t", [], |row| row.get(0));
        assert_eq!(kept, Ok(7));
        let older = migrate(&mut connection, &[first]).unwrap_err();
        assert!(older.to_string().contains("newer"));
    }

    #[test]
    fn another_programs_database_is_left_alone() {
        let mut connection = Connection::open_in_memory().unwrap();
        connection
            .execute_batch("CREATE TABLE recipes (a)")
            .unwrap();
        assert!(migrate(&mut connection, MIGRATIONS).is_err());
    }
}
