import { lazy } from '../../../../ui/kit/lazy';

// These check what is typed against a schema, whose library loads only when one of them opens.
export const DescriptionSheet = lazy(() => import('./description-sheet'));
export const BuildSheet = lazy(() => import('./build-sheet'));
export const ItemSheet = lazy(() => import('./item-sheet'));
