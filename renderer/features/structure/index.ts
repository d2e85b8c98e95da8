// What the structure carries: its tab of the review, the legend of its heat map, and its deflected shape.
import type { Feature } from '../../view/registry/feature';
import { STRUCTURE_COMMANDS } from './commands';
import { DeflectedFrame } from './DeflectedFrame';
import { DeflectionCard } from './DeflectionCard';
import { StructureTab } from './StructureTab';
import { useDeflectionView } from './shownDeflection';
import { UtilisationLegend } from './UtilisationLegend';

export const structureFeature: Feature = {
  commands: { Structure: STRUCTURE_COMMANDS },
  watches: [useDeflectionView],
  menus: { 'view.camera': ['showDeflection'] },
  panels: { structure: StructureTab, utilisationLegend: UtilisationLegend },
  sceneLayer: DeflectedFrame,
  viewportLayers: { cards: DeflectionCard },
};
