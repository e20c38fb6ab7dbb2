/** A linear model, with one hidden layer beside it for what the inputs mean together. */
export interface Network {
  /** A weight for each input. */
  direct: number[];
  /** For each hidden unit, a weight for each input. */
  hidden: number[][];
  /** A weight for each hidden unit. */
  output: number[];
}

export function weightedSum(weights: number[], inputs: number[]): number {
  let sum = 0;
  for (let k = 0; k < inputs.length; k++) sum += weights[k]! * inputs[k]!;
  return sum;
}

export function activations({ hidden }: Network, inputs: number[]): number[] {
  return hidden.map((weights) => Math.tanh(weightedSum(weights, inputs)));
}

export function outputOf(network: Network, inputs: number[], active = activations(network, inputs)): number {
  return weightedSum(network.direct, inputs) + weightedSum(network.output, active);
}
