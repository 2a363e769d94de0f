import type { AnyStateMachine } from 'xstate';
import { bestFit, type ChartExports, type Drawings } from '../../src/diagram/drawings.ts';
import { toJson } from './json.ts';
import type { Detail } from './labels.ts';
import { layOut } from './layout.ts';
import { toMermaid } from './mermaid.ts';
import { toSvg } from './svg.ts';

export async function draw(machine: AnyStateMachine, detail: Detail): Promise<Drawings> {
  const drawTowards = async (direction: 'DOWN' | 'RIGHT'): Promise<Drawings[number]> => {
    const layout = await layOut(machine, detail, direction);
    const svg = toSvg(`The ${machine.id} statechart`, layout);
    return { width: layout.width, height: layout.height, svg };
  };
  return [await drawTowards('DOWN'), await drawTowards('RIGHT')];
}

export async function exportsOf(machine: AnyStateMachine): Promise<ChartExports> {
  const { svg } = bestFit(await draw(machine, 'full'), PAGE);
  return { json: toJson(machine), mmd: toMermaid(machine), svg };
}

/** The shape of the space that an exported picture is most likely to be shown in. */
const PAGE = { width: 1000, height: 900 };
