//! Tells clients apart, and holds each to its share. Their addresses are only ever in memory.

use crate::refusal::{Cause, Refusal};
use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const MOST_CLIENTS: usize = 100_000;
const BETWEEN_SWEEPS: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// Only a program on this machine can connect, so the last address is the one that the owner's
    /// proxy has added. The client may have made up any before it.
    pub fn of(headers: &HeaderMap) -> Self {
        let header = headers.get_all("x-forwarded-for").iter().next_back();
        let last = header.and_then(|header| header.to_str().ok()?.rsplit(',').next());
        let address = last.and_then(|address| address.trim().parse::<IpAddr>().ok());
        Self(match address.map(|address| address.to_canonical()) {
            // One home has at least a /64.
            Some(IpAddr::V6(address)) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            Some(address) => address,
            None => Ipv4Addr::LOCALHOST.into(),
        })
    }
}

/// Each client may make `burst` requests at once, and earns another each `interval`.
pub struct Rate {
    burst: u32,
    interval: Duration,
    ledger: Mutex<Ledger>,
}

struct Ledger {
    /// When each client will have its whole burst again.
    rested_at: HashMap<Client, Instant>,
    swept_at: Instant,
}

impl Rate {
    pub fn new(burst: u32, interval: Duration) -> Self {
        let ledger = Mutex::new(Ledger {
            rested_at: HashMap::new(),
            swept_at: Instant::now(),
        });
        Self {
            burst,
            interval,
            ledger,
        }
    }

    pub fn admit(&self, client: Client, now: Instant) -> Result<(), Refusal> {
        let mut ledger = locked(&self.ledger);
        if now > ledger.swept_at + BETWEEN_SWEEPS {
            ledger.rested_at.retain(|_, rested_at| *rested_at > now);
            ledger.swept_at = now;
        }
        if ledger.rested_at.len() >= MOST_CLIENTS && !ledger.rested_at.contains_key(&client) {
            return Err(Cause::Busy.because("the server has too many clients; try again later"));
        }
        let rested_at = ledger.rested_at.entry(client).or_insert(now);
        let later = now.max(*rested_at) + self.interval;
        if later > now + self.interval * self.burst {
            return Err(Cause::Busy.because("too many requests; try again later"));
        }
        *rested_at = later;
        Ok(())
    }
}

/// The scores that are being read, waiting or being checked.
pub struct Queue {
    most: usize,
    most_of_one_client: usize,
    members: Arc<Mutex<Vec<Client>>>,
}

/// Dropping it leaves the queue.
pub struct Ticket {
    client: Client,
    members: Arc<Mutex<Vec<Client>>>,
}

impl Queue {
    pub fn new(most: usize, most_of_one_client: usize) -> Self {
        Self {
            most,
            most_of_one_client,
            members: Arc::default(),
        }
    }

    pub fn join(&self, client: Client) -> Result<Ticket, Refusal> {
        let mut members = locked(&self.members);
        let own = members.iter().filter(|&&member| member == client).count();
        if members.len() >= self.most || own >= self.most_of_one_client {
            return Err(Cause::Busy.because("the queue is full; try again later"));
        }
        members.push(client);
        Ok(Ticket {
            client,
            members: self.members.clone(),
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut members = locked(&self.members);
        if let Some(place) = members.iter().position(|&member| member == self.client) {
            members.swap_remove(place);
        }
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(forwarded_for: &str) -> Client {
        let name = "x-forwarded-for".parse().unwrap();
        Client::of(&HeaderMap::from_iter([(
            name,
            forwarded_for.parse().unwrap(),
        )]))
    }

    #[test]
    fn a_client_cannot_pass_for_another() {
        assert!(client("192.0.2.9, 192.0.2.1") == client("192.0.2.1"));
        assert!(client("::ffff:192.0.2.1") == client("192.0.2.1"));
        assert!(client("2001:db8::1") == client("2001:db8::ffff:2"));
        assert!(client("2001:db8::1") != client("2001:db8:0:1::1"));
        assert!(client("192.0.2.1") != client("192.0.2.2"));
    }

    #[test]
    fn a_burst_is_earned_back_and_an_idle_client_is_forgotten() {
        let rate = Rate::new(3, Duration::from_secs(1));
        let start = Instant::now();
        let admitted = |who: &str, second: u64| {
            let now = start + Duration::from_secs(second);
            (0..9)
                .filter(|_| rate.admit(client(who), now).is_ok())
                .count()
        };
        assert_eq!(admitted("192.0.2.1", 0), 3);
        assert_eq!(admitted("192.0.2.2", 0), 3);
        assert_eq!(admitted("192.0.2.1", 2), 2);
        assert_eq!(admitted("192.0.2.1", 60), 3);
        assert_eq!(locked(&rate.ledger).rested_at.len(), 1);
    }

    #[test]
    fn one_client_cannot_fill_the_queue() {
        let queue = Queue::new(3, 2);
        let join = |who: &str| queue.join(client(who)).ok();
        let tickets = [
            "192.0.2.1",
            "192.0.2.1",
            "192.0.2.1",
            "192.0.2.2",
            "192.0.2.3",
        ]
        .map(join);
        let joined = tickets.each_ref().map(Option::is_some);
        assert_eq!(joined, [true, true, false, true, false]);
        drop(tickets);
        assert!(join("192.0.2.3").is_some());
    }
}
