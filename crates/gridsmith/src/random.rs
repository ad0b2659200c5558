//! The one random generator. It is named and portable, so a seed means the same everywhere.

use rand::{Rng, SeedableRng};

pub(crate) type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The generator for item `index` of the stream `seed`, independent of every other item.
pub(crate) fn stream(seed: u64, index: u64) -> Random {
    // Scrambling the seed first keeps the streams of neighbouring seeds from overlapping.
    let base = Random::seed_from_u64(seed).next_u64();
    Random::seed_from_u64(base ^ index)
}

/// A generator for a part of the work that owns its own.
pub(crate) fn fork(random: &mut Random) -> Random {
    Random::seed_from_u64(random.next_u64())
}

/// A number in `0..bound`. Written out here so that no library update can change a seed's puzzles.
pub(crate) fn below(random: &mut Random, bound: usize) -> usize {
    (((random.next_u64() >> 32) * bound as u64) >> 32) as usize
}

/// The Fisher–Yates shuffle, on [`below`].
pub(crate) fn shuffle<T>(random: &mut Random, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(random, last + 1));
    }
}
