export const USUAL_CONDITIONS = ['Poisoned', 'Diseased', 'Petrified', 'Floored'];
