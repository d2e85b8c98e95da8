// Three of a table's columns, read as points.
import { Vector3 } from 'three';
import { parseNumber } from '../../core';
import type { Table } from './table';

export type Axis = 'x' | 'y' | 'z';

export const AXES: Axis[] = ['x', 'y', 'z'];

export const samplePoints = ({ sample, mark }: Table, columns: number[]): Vector3[] =>
  sample
    .map((cells) => new Vector3(...columns.map((column) => parseNumber(cells[column] ?? '', mark))))
    .filter((point) => Number.isFinite(point.lengthSq()));
