import { type Choice, toChances } from '../../src/learning/choice-model.js';
import { activations, type Network, outputOf } from '../../src/learning/network.js';

const UNITS = 12;
const EPOCHS = 12;
const BATCH = 128;
const FIRST_RATE = 0.03;
const DECAY = 1e-3;

function rowsOf({ direct, hidden, output }: Network): number[][] {
  return [direct, output, ...hidden];
}

function filled(inputs: number, value: () => number): Network {
  const row = (length: number): number[] => Array.from({ length }, value);
  return { direct: row(inputs), hidden: Array.from({ length: UNITS }, () => row(inputs)), output: row(UNITS) };
}

/** Of the choice's negative log likelihood. */
function addSlope(slope: Network, network: Network, { candidates, right }: Choice, weight: number): void {
  const active = candidates.map((inputs) => activations(network, inputs));
  const chances = toChances(candidates.map((inputs, at) => outputOf(network, inputs, active[at])));
  for (const [at, inputs] of candidates.entries()) {
    const error = weight * (chances[at]! - Number(at === right));
    const add = (row: number[], values: number[], scale: number): void => {
      for (let k = 0; k < row.length; k++) row[k]! += scale * values[k]!;
    };
    add(slope.direct, inputs, error);
    add(slope.output, active[at]!, error);
    for (const [unit, value] of active[at]!.entries())
      add(slope.hidden[unit]!, inputs, error * network.output[unit]! * (1 - value ** 2));
  }
}

/** A network whose output is a candidate's log odds, by Adam with a falling rate. The same choices give the same one. */
export function trainNetwork(choices: Choice[]): Network {
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const inputs = choices[0]?.candidates[0]?.length ?? 0;
  const network = filled(inputs, () => random() - 0.5);
  const [means, squares] = [rowsOf(filled(inputs, () => 0)), rowsOf(filled(inputs, () => 0))];
  const batchWeight = (BATCH * choices.reduce((sum, { weight }) => sum + weight, 0)) / choices.length;
  const steps = Math.ceil((EPOCHS * choices.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    const slope = filled(inputs, () => 0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const choice = choices[Math.floor(random() * choices.length)]!;
      addSlope(slope, network, choice, choice.weight / batchWeight);
    }
    const rate = FIRST_RATE * (1 - step / steps);
    const slopes = rowsOf(slope);
    for (const [at, row] of rowsOf(network).entries()) {
      const [mean, square] = [means[at]!, squares[at]!];
      for (const k of row.keys()) {
        const gradient = slopes[at]![k]! + (row === network.direct ? DECAY / 10 : DECAY) * row[k]!;
        mean[k] = 0.9 * mean[k]! + 0.1 * gradient;
        square[k] = 0.99 * square[k]! + 0.01 * gradient ** 2;
        row[k]! -= (rate * mean[k]) / (Math.sqrt(square[k] / (1 - 0.99 ** step)) + 1e-6);
      }
    }
  }
  return network;
}
