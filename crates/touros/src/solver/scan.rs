//! Lower bounds for every guess at once, with whatever vector instructions the processor has.
//!
//! The routines are plain loops over lanes. Each is compiled several times, and the copy with
//! no special instructions is the portable path.

use multiversion::multiversion;

use super::space::{Id, LANES, Space, WIN};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Path {
    Fastest,
    #[cfg(test)]
    Portable,
}

macro_rules! vectorised {
    ($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty $body:block) => {
        $(#[$doc])*
        pub(super) fn $name(path: Path, $($argument: $kind),*) -> $result {
            #[inline(always)]
            fn portable($($argument: $kind),*) -> $result $body

            #[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512bitalg", "x86_64+avx2"))]
            fn fastest($($argument: $kind),*) -> $result {
                portable($($argument),*)
            }

            match path {
                Path::Fastest => fastest($($argument),*),
                #[cfg(test)]
                Path::Portable => portable($($argument),*),
            }
        }
    };
}

type Lanes = [u16; LANES];

#[inline(always)]
fn lanes(value: impl FnMut(usize) -> u16) -> Lanes {
    std::array::from_fn(value)
}

/// For each guess of a block, the replies that it can get.
#[inline(always)]
fn replies_seen(space: &Space, secrets: &[Id], block: usize) -> Lanes {
    let mut seen = [0; LANES];
    for &secret in secrets {
        let replies = &space.row(secret)[block].0;
        (0..LANES).for_each(|lane| seen[lane] |= replies[lane]);
    }
    seen
}

/// What a guess takes off 3n: one for each reply, and one more if it may win.
#[inline(always)]
fn saving(seen: u16) -> u16 {
    seen.count_ones() as u16 + (seen & WIN)
}

#[inline(always)]
fn most(space: &Space, secrets: &[Id], enough: u16, score: impl Fn(u16) -> u16) -> u16 {
    let mut best = 0;
    for block in 0..space.blocks {
        best = replies_seen(space, secrets, block).into_iter().map(&score).fold(best, u16::max);
        if best >= enough {
            break;
        }
    }
    best
}

vectorised! {
    /// The largest saving of any guess. It stops early on reaching `enough`.
    fn best_saving(space: &Space, secrets: &[Id], enough: u16) -> u16 {
        most(space, secrets, enough, saving)
    }
}

vectorised! {
    /// The most groups that any guess leaves. It stops early on reaching `enough`.
    fn width(space: &Space, secrets: &[Id], enough: u16) -> u16 {
        most(space, secrets, enough, |seen| (seen & !WIN).count_ones() as u16)
    }
}

vectorised! {
    /// For each guess, a total that it cannot beat, if no guess leaves more than `width` groups.
    ///
    /// A group of m costs at least 3m − 1 − min(m, width + 1). The sizes of all the groups are
    /// counted at once, with one bit of each count in each of five planes.
    fn totals(space: &Space, secrets: &[Id], width: u16, out: &mut [u16]) -> () {
        let (count, cap) = (secrets.len() as u16, width + 1);
        let cap_bits = [0, 1, 2, 3].map(|bit| 0u16.wrapping_sub(cap >> bit & 1));
        for (block, out) in out.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            let [mut ones, mut twos, mut fours, mut eights, mut many] = [[0u16; LANES]; 5];
            for four in secrets.chunks(4) {
                let row = |index: usize| four.get(index).map_or(&[0; LANES], |&s| &space.row(s)[block].0);
                let (a, b, c, d) = (row(0), row(1), row(2), row(3));
                for lane in 0..LANES {
                    let first = add(&mut ones[lane], a[lane], b[lane]);
                    let second = add(&mut ones[lane], c[lane], d[lane]);
                    let carry = add(&mut twos[lane], first, second);
                    let carry = add(&mut fours[lane], carry, 0);
                    many[lane] |= add(&mut eights[lane], carry, 0);
                }
            }
            *out = lanes(|lane| {
                let planes = [ones[lane], twos[lane], fours[lane], eights[lane]];
                let mut is_capped = !0;
                for (plane, cap_bit) in planes.into_iter().zip(cap_bits) {
                    is_capped = (plane & !cap_bit) | (!(plane ^ cap_bit) & is_capped);
                }
                let is_capped = is_capped | many[lane];
                let weighed = |plane: u16, weight: u16| (plane & !is_capped).count_ones() as u16 * weight;
                let quick = weighed(planes[0], 1) + weighed(planes[1], 2) + weighed(planes[2], 4)
                    + weighed(planes[3], 8) + is_capped.count_ones() as u16 * cap;
                4 * count - saving(planes[0] | planes[1] | planes[2] | planes[3] | many[lane]) - quick
            });
        }
    }
}

/// Adds two bits to each count in a plane, and returns the carries.
#[inline(always)]
fn add(plane: &mut u16, a: u16, b: u16) -> u16 {
    let carries = (*plane & a) | (*plane & b) | (a & b);
    *plane ^= a ^ b;
    carries
}
