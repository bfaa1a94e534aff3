- about: floating eye
  games: core
  danger: Hitting it in melee can paralyze you for dozens of turns.
  stops: Free action, reflection, being blind, or attacking from afar.
  source: uhitm.c passive
