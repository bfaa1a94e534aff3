- text: You are slowing down.
  games: core
  urgent: true
  means: You are turning to stone, with 2 turns left to act. Eat a lizard or an acidic corpse, quaff acid, cast stone to flesh on yourself, or pray.
  source: timeout.c stoned_texts
