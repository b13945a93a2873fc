/** Things that are built into a beaker. Each arrives with an experiment, or with a boss. */
export const APPARATUS = {
  lid: 'A lid seals one well, until you burn, melt or eat through it.',
  burner: 'A burner of lava stands in an empty well.',
  chute: 'A glass chute turns pours into the next well.',
  sluice: 'A sluice of ice at the foot of a divider joins two wells when it melts.',
};

export type ApparatusId = keyof typeof APPARATUS;
