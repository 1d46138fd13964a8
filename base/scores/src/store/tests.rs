use super::*;
use tempfile::TempDir;

fn board(name: &str, is_lowest_first: bool) -> Board {
    Board {
        name: name.into(),
        is_daily: false,
        is_lowest_first,
    }
}

fn open(folder: &TempDir) -> Store {
    let store = Store::open(&folder.path().join("scores.db")).unwrap();
    let boards = [board("high", false), board("low", true)];
    store.declare("com.example.a", &boards).unwrap();
    store
}

fn add(store: &Store, board: &str, score: u32, identity: impl ToString) -> Added {
    let run = Run {
        board: board.into(),
        day: String::new(),
        score,
        identity: identity.to_string(),
        replay: "{}".into(),
    };
    store.add(&run, "Ann", "1.0.0", None).unwrap()
}

#[test]
fn a_rank_is_one_more_than_the_better_entries_through_ties_and_removals() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder);
    let mut kept = Vec::new();
    for number in 0..160_u32 {
        let mixed = number.wrapping_mul(0x9e37_79b9);
        let score = [mixed, mixed >> 29, u32::MAX, 0][(mixed >> 9) as usize % 4];
        let Added::New(entry, _) = add(&store, ["high", "low"][number as usize % 2], score, number)
        else {
            panic!("run {number} was taken for a copy");
        };
        kept.push(entry);
        if number % 5 == 4 {
            let unwanted = kept.remove(mixed as usize % kept.len());
            store.remove(unwanted.id).unwrap().unwrap();
        }
    }
    for entry in &kept {
        let is_better = |other: &&Entry| match other.board.as_str() {
            board if board != entry.board => false,
            "low" => other.score < entry.score,
            _ => other.score > entry.score,
        };
        let expected = Entry {
            rank: 1 + kept.iter().filter(is_better).count() as i64,
            ..entry.clone()
        };
        assert_eq!(store.entry(entry.id).unwrap().as_ref(), Some(&expected));
        assert!(
            store
                .top(&entry.board, "", 100)
                .unwrap()
                .contains(&expected)
        );
    }
}

#[test]
fn a_removed_run_loses_its_replay_and_cannot_come_back() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder);
    add(&store, "high", 5, "run");
    assert!(matches!(
        add(&store, "high", 5, "run"),
        Added::Copy(Some(_))
    ));
    store.remove(1).unwrap();
    assert_eq!(store.replay(1).unwrap(), None);
    assert!(matches!(add(&store, "high", 5, "run"), Added::Copy(None)));
}

#[test]
fn a_patch_keeps_every_board_and_cannot_turn_one_over() {
    let folder = TempDir::new().unwrap();
    add(&open(&folder), "high", 5, "run");
    let store = open(&folder);
    store
        .declare("com.example.a", &[board("new", true)])
        .unwrap();
    assert_eq!(store.boards().unwrap().len(), 3);
    assert_eq!(store.top("high", "", 10).unwrap().len(), 1);
    assert!(
        store
            .declare("com.example.a", &[board("high", true)])
            .is_err()
    );
    assert!(store.declare("com.example.b", &[]).is_err());
}
