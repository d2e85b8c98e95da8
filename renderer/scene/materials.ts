import { MeshLambertMaterial } from 'three';

// Shared, so that rebuilding a mesh on every edit compiles no shader. Each takes its colour from the mesh.
export const INSTANCE_MATERIAL = new MeshLambertMaterial();
export const VERTEX_COLOURED = new MeshLambertMaterial({ vertexColors: true });
