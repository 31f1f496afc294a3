//! A direct-mapped cache of values that any thread could also work out for itself.

use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;
use std::{fmt, iter};

use rustc_hash::FxBuildHasher;

/// Each hash has one place. No thread waits for a place that is in use, so a fork cannot leave one stuck either.
pub(crate) struct Memo<K, V, const PLACES: usize>(Box<[Place<K, V>]>);

type Place<K, V> = Mutex<Option<Box<(K, V)>>>;

impl<K: Hash + Eq + Copy, V: Copy, const PLACES: usize> Memo<K, V, PLACES> {
    pub fn get_or_try<E>(&self, key: &K, work_out: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        let place = self.place(key);
        if let Ok(place) = place.try_lock()
            && let Some((_, value)) = place.as_deref().filter(|(held, _)| held == key)
        {
            return Ok(*value);
        }
        work_out().inspect(|&value| self.set(*key, value))
    }

    pub fn set(&self, key: K, value: V) {
        if let Ok(mut place) = self.place(&key).try_lock() {
            *place = Some(Box::new((key, value)));
        }
    }

    fn place(&self, key: &K) -> &Place<K, V> {
        &self.0[FxBuildHasher.hash_one(key) as usize % PLACES]
    }
}

impl<K, V, const PLACES: usize> Default for Memo<K, V, PLACES> {
    fn default() -> Self {
        Self(iter::repeat_with(Mutex::default).take(PLACES).collect())
    }
}

/// A copy starts empty, since what the values depend on may be changed in its owner.
impl<K, V, const PLACES: usize> Clone for Memo<K, V, PLACES> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<K, V, const PLACES: usize> fmt::Debug for Memo<K, V, PLACES> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Memo")
    }
}

#[test]
fn keys_that_share_a_place_never_get_each_others_value() {
    let (memo, mut misses) = (Memo::<u32, u32, 1>::default(), 0);
    for key in [1, 1, 2, 1] {
        let work_out = || {
            misses += 1;
            Ok::<_, ()>(10 * key)
        };
        assert_eq!(memo.get_or_try(&key, work_out), Ok(10 * key));
    }
    assert_eq!(misses, 3);
}
