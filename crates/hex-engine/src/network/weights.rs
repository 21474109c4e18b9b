//! The weights file, version 3.
//!
//! Little-endian: `HEXN`; as `u32` the version, the trunk's channels, the blocks, and the channels
//! inside a block; the layers in the order of [`Weights`]; a CRC-32 of all that. A layer is its `i16`
//! weights, output by output, then its `i32` biases. A convolution's inputs run tap by tap, in
//! reading order. Its weights are `i8`, and two `u32` come before it: the bits of its input's
//! [`Quantization`], and of its weights'.
//!
//! In version 2 a convolution is like any other layer. Version 1 also lacks the fourth number, and
//! has the trunk's channels throughout.

use super::features::PLANES;
use super::kernel::{Convolution, Kernel, Quantization, TAPS};

const MAGIC: &[u8] = b"HEXN";
const VERSION: u32 = 3;
const VALUE_UNITS: usize = 64;

/// Why a weights file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// It does not start as a weights file does.
    #[error("this is not a Hex weights file")]
    NotWeights,
    /// It was written by a later release.
    #[error("the weights are of version {0}, and this release reads up to version {VERSION}")]
    Version(u32),
    /// Its header asks for a network that the kernels cannot run.
    #[error("the network must have 32, 64, 96 or 128 channels and at most 32 blocks")]
    Shape,
    /// It ends early.
    #[error("the weights file is cut short")]
    Truncated,
    /// Its checksum is wrong.
    #[error("the weights file is damaged: its checksum does not match")]
    Damaged,
}

/// A fully connected layer. Biases have the scale of a product: 19 fractional bits.
pub(super) struct Dense {
    pub weights: Vec<i16>,
    pub biases: Vec<i32>,
}

pub(super) struct Block {
    pub first: Convolution,
    /// Turns the whole board's mean and maximum into a bias for `second`.
    pub pooling: Option<Dense>,
    pub second: Convolution,
}

pub(super) struct Weights {
    pub channels: usize,
    pub inner_channels: usize,
    pub stem: Convolution,
    pub blocks: Vec<Block>,
    pub policy: Dense,
    pub value_hidden: Dense,
    pub value: Dense,
}

impl Weights {
    pub fn read(bytes: &[u8], kernel: Kernel) -> Result<Self, WeightsError> {
        let mut reader = Reader(bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?);
        let version = reader.word()?;
        if !(1..=VERSION).contains(&version) {
            return Err(WeightsError::Version(version));
        }
        let channels = reader.word()? as usize;
        let blocks = reader.word()? as usize;
        let inner = if version == 1 { channels } else { reader.word()? as usize };
        if ![channels, inner].iter().all(|count| [32, 64, 96, 128].contains(count)) || blocks > 32 {
            return Err(WeightsError::Shape);
        }
        let convolution = |reader: &mut Reader, inputs, outputs| {
            if version < 3 {
                return Ok(Convolution::new(reader.dense(TAPS * inputs, outputs)?, None, kernel));
            }
            let quantization =
                Quantization::new(reader.word()?, reader.word()?).ok_or(WeightsError::Damaged)?;
            let counts = reader.numbers(TAPS * inputs * outputs, i8::from_le_bytes)?;
            let weights = counts.into_iter().map(|count| i16::from(count) << quantization.weight).collect();
            let biases = reader.numbers(outputs, i32::from_le_bytes)?;
            Ok(Convolution::new(Dense { weights, biases }, Some(quantization), kernel))
        };
        let stem = convolution(&mut reader, PLANES, channels)?;
        let blocks = (0..blocks).map(|index| {
            let pools = index > 0 && index % 2 == 0;
            Ok(Block {
                first: convolution(&mut reader, channels, inner)?,
                pooling: if pools { Some(reader.dense(2 * inner, channels)?) } else { None },
                second: convolution(&mut reader, inner, channels)?,
            })
        });
        let weights = Self {
            channels,
            inner_channels: inner,
            stem,
            blocks: blocks.collect::<Result<_, _>>()?,
            policy: reader.dense(channels, 1)?,
            value_hidden: reader.dense(2 * channels, VALUE_UNITS)?,
            value: reader.dense(VALUE_UNITS, 1)?,
        };
        let checksum = reader.word()?;
        if !reader.0.is_empty() || checksum != crc32fast::hash(&bytes[..bytes.len() - 4]) {
            return Err(WeightsError::Damaged);
        }
        Ok(weights)
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn numbers<T, const N: usize>(
        &mut self,
        count: usize,
        parse: fn([u8; N]) -> T,
    ) -> Result<Vec<T>, WeightsError> {
        let bytes = self.0.split_off(..count * N).ok_or(WeightsError::Truncated)?;
        Ok(bytes.as_chunks().0.iter().copied().map(parse).collect())
    }

    fn word(&mut self) -> Result<u32, WeightsError> {
        Ok(self.numbers(1, u32::from_le_bytes)?[0])
    }

    fn dense(&mut self, inputs: usize, outputs: usize) -> Result<Dense, WeightsError> {
        let weights = self.numbers(inputs * outputs, i16::from_le_bytes)?;
        Ok(Dense { weights, biases: self.numbers(outputs, i32::from_le_bytes)? })
    }
}
