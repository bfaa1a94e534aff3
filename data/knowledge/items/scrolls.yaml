- about: scroll of blank paper
  games: core
  does: Nothing when read. A magic marker can write another scroll on it.
  tell: It is always the unlabeled scroll.
  source: read.c seffects|seffect_blank_paper; write.c dowrite
