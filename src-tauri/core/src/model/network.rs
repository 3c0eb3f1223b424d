//! Loads the graph and runs batches through it, one batch on each core.

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{iter, thread};

use rten::{Model, ModelOptions, RunOptions, ThreadPool};
use rten_tensor::Tensor;

use super::ModelError;
use super::vocabulary::{END, START};
use crate::progress::Progress;

static GRAPH: &[u8] = include_bytes!("../../../../assets/model/network.onnx");
/// A row is its spread as a little-endian float, then two 4-bit levels a byte, low half first.
static WORDS: &[u8] = include_bytes!("../../../../assets/model/words.bin");

pub const WIDTH: usize = 384;
const ROW_BYTES: usize = 4 + WIDTH / 2;
const HALF_LEVELS: [f32; 8] = [0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733];
/// Small enough for a batch's states to stay in the processor's cache.
const TOKENS_A_BATCH: usize = 256;
const MOST_CORES: usize = 8;

static MODEL: LazyLock<Result<Model, ModelError>> =
    LazyLock::new(|| ModelOptions::with_all_ops().prepack_weights(true).load_static_slice(GRAPH).map_err(failed));

thread_local! {
    /// Whole batches side by side keep the cores busier than one batch divided among them.
    static ONE_THREAD: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1));
}

/// Rows of token vectors, padded to one length.
pub struct Batch {
    vectors: Tensor<f32>,
    mask: Tensor<f32>,
    /// Tokens a row, with the marks at its start and end and the padding.
    pub length: usize,
}

impl Batch {
    pub fn of_words<'a>(rows: impl Iterator<Item = &'a [u32]>) -> Self {
        let vectors =
            |ids: &[u32]| iter::once(START).chain(ids.iter().copied()).chain([END]).flat_map(word_vector).collect();
        let rows: Vec<Vec<f32>> = rows.map(vectors).collect();
        Self::new(&Vec::from_iter(rows.iter().map(Vec::as_slice)), WIDTH)
    }

    /// Each row holds `width` numbers for each of its tokens. Padding repeats a row's last token, since an all-zero
    /// vector has no direction.
    pub fn new(rows: &[&[f32]], width: usize) -> Self {
        let length = rows.iter().map(|row| row.len() / width).max().unwrap_or(0);
        let (mut vectors, mut mask) = (Vec::with_capacity(rows.len() * length * width), Vec::new());
        for row in rows {
            let tokens = row.len() / width;
            vectors.extend_from_slice(row);
            (tokens..length).for_each(|_| vectors.extend_from_slice(&row[row.len() - width..]));
            mask.extend((0..length).map(|at| f32::from(at < tokens)));
        }
        let vectors = Tensor::from_data(&[rows.len(), length, width], vectors);
        Self { vectors, mask: Tensor::from_data(&[rows.len(), length], mask), length }
    }

    pub fn encode<const N: usize>(&self, outputs: [&str; N]) -> Result<[Vec<f32>; N], ModelError> {
        run(&[("words", &self.vectors), ("mask", &self.mask)], outputs)
    }

    /// Both batches hold the judge's states, pair by pair. Gives the logits of the verdicts and of the links.
    pub fn judged(held: &Self, incoming: &Self) -> Result<[Vec<f32>; 2], ModelError> {
        let inputs = [
            ("held", &held.vectors),
            ("held_mask", &held.mask),
            ("incoming", &incoming.vectors),
            ("incoming_mask", &incoming.mask),
        ];
        run(&inputs, ["verdicts", "links"])
    }
}

fn run<const N: usize>(inputs: &[(&str, &Tensor<f32>)], outputs: [&str; N]) -> Result<[Vec<f32>; N], ModelError> {
    let model = MODEL.as_ref().map_err(Clone::clone)?;
    let node = |name: &str| model.node_id(name).map_err(failed);
    let inputs =
        inputs.iter().map(|(name, tensor)| Ok((node(name)?, (*tensor).into()))).collect::<Result<_, ModelError>>()?;
    let nodes = outputs.into_iter().map(node).collect::<Result<Vec<_>, _>>()?;
    let options = RunOptions::default().with_thread_pool(Some(ONE_THREAD.with(Arc::clone)));
    let values = model.run(inputs, &nodes, Some(options)).map_err(failed)?;
    let floats = values.into_iter().map(|value| Tensor::<f32>::try_from(value).map(Tensor::into_data).map_err(failed));
    floats.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| failed("an output is missing"))
}

/// Groups items of like length, and gives `work`'s results in the items' own order.
pub fn in_batches<T: Sync, R: Send>(
    items: &[T],
    tokens: impl Fn(&T) -> usize,
    progress: &Progress,
    work: impl Fn(&[&T]) -> Result<Vec<R>, ModelError> + Sync,
) -> Result<Vec<R>, ModelError> {
    let mut order: Vec<usize> = (0..items.len()).collect();
    order.sort_by_key(|at| tokens(&items[*at]));
    let mut batches: Vec<Vec<usize>> = Vec::new();
    for at in order {
        match batches.last_mut() {
            Some(batch) if (batch.len() + 1) * (tokens(&items[at]) + 2) <= TOKENS_A_BATCH => batch.push(at),
            _ => batches.push(vec![at]),
        }
    }
    let next = AtomicUsize::new(0);
    let worker = || {
        let turns = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|turn| *turn < batches.len());
        let run = |turn: usize| {
            if progress.is_cancelled() {
                return Err(ModelError::Cancelled);
            }
            let batch: Vec<&T> = batches[turn].iter().map(|at| &items[*at]).collect();
            Ok(batches[turn].iter().copied().zip(work(&batch)?).collect::<Vec<_>>())
        };
        turns.map(run).collect::<Result<Vec<_>, ModelError>>()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_CORES).min(batches.len());
    let mut placed = Vec::with_capacity(items.len());
    thread::scope(|scope| {
        let others: Vec<_> = (1..cores).map(|_| scope.spawn(worker)).collect();
        let own = worker();
        for outcome in
            others.into_iter().map(|other| other.join().map_err(|_| failed("a thread stopped"))?).chain([own])
        {
            placed.extend(outcome?.into_iter().flatten());
        }
        Ok(())
    })?;
    placed.sort_by_key(|(at, _)| *at);
    Ok(placed.into_iter().map(|(_, result)| result).collect())
}

pub fn word_vector(id: u32) -> impl Iterator<Item = f32> {
    let row = &WORDS[id as usize * ROW_BYTES..][..ROW_BYTES];
    let spread = f32::from_le_bytes([row[0], row[1], row[2], row[3]]);
    let level =
        |code: u8| if code < 8 { -HALF_LEVELS[usize::from(7 - code)] } else { HALF_LEVELS[usize::from(code - 8)] };
    row[4..].iter().flat_map(|byte| [byte & 15, byte >> 4]).map(move |code| level(code) * spread)
}

fn failed(reason: impl Display) -> ModelError {
    ModelError::ModelFailed { reason: reason.to_string() }
}
