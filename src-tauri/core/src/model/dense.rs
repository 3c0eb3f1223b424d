//! The plain layers of the gate and the sifter, which are too small to be worth the runtime.

pub struct Dense<const IN: usize, const OUT: usize> {
    /// By input.
    weights: Vec<[f32; OUT]>,
    biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// Takes each input's weights, then the biases.
    pub fn take(numbers: &mut impl Iterator<Item = f32>) -> Self {
        let mut row = || std::array::from_fn(|_| numbers.next().expect("a test reads the shipped layers"));
        Self { weights: (0..IN).map(|_| row()).collect(), biases: row() }
    }

    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for at in 0..OUT {
                sums[at] += input * weights[at];
            }
        }
        sums
    }
}

pub fn floats(little_endian: &[u8]) -> impl Iterator<Item = f32> {
    little_endian.as_chunks().0.iter().copied().map(f32::from_le_bytes)
}

pub fn rectified(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
