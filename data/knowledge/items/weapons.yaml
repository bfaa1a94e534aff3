- about:
    - arrow
    - orcish arrow
    - elven arrow
    - dark elven arrow
    - ya
  games: core
  does: Ammunition for any bow. Wield the bow and fire it; thrown by hand, it does almost no damage.
  notes:
    - At +0 it breaks on 2 hits in 3. At +2 or more that falls to 1 in 4, and a blessing with good Luck makes it rarer still.
    - Dip it in a potion of sickness to poison it. Poison adds 1d6 damage, or 1 time in 10 kills outright, unless the target resists.
    - Elves shooting elven arrows from an elven bow, and Samurai shooting ya from a yumi, can fire one more in each volley.
  source:
    3.4.3 3.6.7 slashem: dothrow.c thitmonst; objects.c; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip; dothrow.c throw_obj
    5.0.0: dothrow.c thitmonst; objects.h; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip; dothrow.c throw_obj

- about: silver arrow
  games: core
  does: Ammunition for any bow. Being silver, it does 1d20 more damage to demons, vampires, werecreatures and shades.
  notes:
    - At +0 it breaks on 2 hits in 3. At +2 or more that falls to 1 in 4, and a blessing with good Luck makes it rarer still.
    - Dip it in a potion of sickness to poison it. Poison adds 1d6 damage, or 1 time in 10 kills outright, unless the target resists.
  source:
    3.4.3 3.6.7 slashem: dothrow.c thitmonst; objects.c; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip
    5.0.0: dothrow.c thitmonst; objects.h; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip

- about: crossbow bolt
  games: core
  does: Ammunition for a crossbow. Wield the crossbow and fire it; thrown by hand, it does almost no damage.
  notes:
    - At +0 it breaks on 2 hits in 3. At +2 or more that falls to 1 in 4, and a blessing with good Luck makes it rarer still.
    - Dip it in a potion of sickness to poison it. Poison adds 1d6 damage, or 1 time in 10 kills outright, unless the target resists.
  source:
    3.4.3 3.6.7 slashem: dothrow.c thitmonst; objects.c; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip
    5.0.0: dothrow.c thitmonst; objects.h; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip

- about: dart
  games: core
  does: A light missile thrown by hand, several at a time with skill. It needs no launcher, and is nearly useless in melee.
  notes:
    - At +0 it breaks on 2 hits in 3. At +2 or more that falls to 1 in 4, and a blessing with good Luck makes it rarer still.
    - Dip it in a potion of sickness to poison it. Poison adds 1d6 damage, or 1 time in 10 kills outright, unless the target resists.
  source:
    3.4.3 3.6.7 slashem: dothrow.c thitmonst; objects.c; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip; dothrow.c throw_obj
    5.0.0: dothrow.c thitmonst; objects.h; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip; dothrow.c throw_obj

- about: shuriken
  games: core
  does: A missile thrown by hand, several at a time with skill. It needs no launcher, and is nearly useless in melee.
  notes:
    - At +0 it breaks on 2 hits in 3. At +2 or more that falls to 1 in 4, and a blessing with good Luck makes it rarer still.
    - Dip it in a potion of sickness to poison it. Poison adds 1d6 damage, or 1 time in 10 kills outright, unless the target resists.
    - 3.6.7 5.0.0: A Monk can throw one more in each volley.
  source:
    3.4.3 3.6.7 slashem: dothrow.c thitmonst; objects.c; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip; dothrow.c throw_obj
    5.0.0: dothrow.c thitmonst; objects.h; weapon.c dmgval; uhitm.c hmon_hitmon|hmon_hitmon_poison; potion.c dodip|potion_dip; dothrow.c throw_obj

- about: boomerang
  games: core
  does: A thrown weapon that flies in a loop, and comes back if it hits nothing. With poor Dexterity you can fail to catch it, and it hits you.
  source:
    3.4.3 3.6.7 slashem: objects.c; weapon.c dmgval; zap.c boomhit
    5.0.0: objects.h; weapon.c dmgval; zap.c boomhit

- about:
    - spear
    - elven spear
    - orcish spear
    - dwarvish spear
    - javelin
  games: core
  does: A one-handed weapon that can also be thrown. It has +2 to hit xorns, dragons, jabberwocks, nagas and giants.
  cursed: It welds to your hand when wielded.
  notes:
    - 3.6.7 5.0.0: Spears and javelins share one skill, and a Caveman can throw one more in each volley.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dothrow.c throw_obj; weapon.c hitval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; dothrow.c throw_obj; weapon.c hitval

- about: silver spear
  games: core
  does: A one-handed weapon that can also be thrown. Being silver, it does 1d20 more damage to demons, vampires, werecreatures and shades.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about: trident
  games: core
  does: A one-handed weapon that is strong against large monsters. It has +4 to hit swimming monsters in water, and +2 to hit eels and snakes elsewhere.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; weapon.c hitval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; weapon.c hitval

- about:
    - dagger
    - orcish dagger
  games: core
  does: A light one-handed weapon that can be thrown, several at a time with skill, and does not break when it hits. It also opens tins and forces locks.
  cursed: It welds to your hand when wielded.
  notes:
    - A Rogue can throw one more dagger in each volley.
  source:
    3.4.3 3.6.7 slashem: dothrow.c throw_obj; wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: dothrow.c throw_obj; wield.c ready_weapon; objects.h; weapon.c dmgval

- about:
    - elven dagger
    - dark elven dagger
  games: core
  does: A light one-handed weapon that can be thrown, several at a time with skill. It is wooden, so it does not rust.
  cursed: It welds to your hand when wielded.
  notes:
    - Naming an elven dagger Sting makes it that artifact.
    - A Rogue can throw one more dagger in each volley.
  source:
    3.4.3 3.6.7 slashem: dothrow.c throw_obj; wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: dothrow.c throw_obj; wield.c ready_weapon; objects.h; weapon.c dmgval

- about: silver dagger
  games: core
  does: A light one-handed weapon that can be thrown, several at a time with skill. Being silver, it does 1d20 more damage to demons, vampires, werecreatures and shades.
  cursed: It welds to your hand when wielded.
  notes:
    - A Rogue can throw one more dagger in each volley.
  source:
    3.4.3 3.6.7 slashem: dothrow.c throw_obj; wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: dothrow.c throw_obj; wield.c ready_weapon; objects.h; weapon.c dmgval

- about: great dagger
  games: slashem
  does: A one-handed dagger that does more damage than the others. It is the base item of the Necromancer's quest artifact.
  cursed: It welds to your hand when wielded.
  notes:
    - A Rogue can throw one more dagger in each volley.
  source: dothrow.c throw_obj; wield.c ready_weapon; objects.c; weapon.c dmgval

- about: athame
  games: core
  does: A dagger that engraves without growing dull, unless it is cursed, so it carves a lasting Elbereth as often as you like.
  cursed: It dulls when you engrave with it. It welds to your hand when wielded.
  notes:
    - A Rogue can throw one more dagger in each volley.
  source:
    3.4.3 3.6.7 slashem: dothrow.c throw_obj; wield.c ready_weapon; objects.c; weapon.c dmgval; engrave.c doengrave
    5.0.0: dothrow.c throw_obj; wield.c ready_weapon; objects.h; weapon.c dmgval; engrave.c doengrave

- about: wooden stake
  games: slashem
  does: A dagger that does 1d6 more damage to vampires. For an Undead Slayer or an Expert it does 1d6+2 more, and kills a vampire outright 1 hit in 10.
  cursed: It welds to your hand when wielded.
  source: wield.c ready_weapon; objects.c; weapon.c dmgval; uhitm.c hmon_hitmon

- about:
    - knife
    - stiletto
    - scalpel
  games: core
  does: A light, weak one-handed blade that uses the knife skill and can be thrown.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about: worm tooth
  games: core
  does: A very weak knife, dropped by long worms. Reading enchant weapon while wielding it turns it into a crysknife, which is a strong one.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; wield.c chwepon
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; wield.c chwepon

- about: crysknife
  games: core
  does: A strong knife, made by enchanting a worm tooth. It turns back into a worm tooth when it is dropped or thrown; if fixed (erodeproof), only 1 time in 10.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; do.c obj_no_longer_held; wield.c chwepon
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; do.c obj_no_longer_held; wield.c chwepon

- about: axe
  games: core
  does: A one-handed weapon. Apply it to chop down doors and trees. It does 1d4 more damage to wood golems.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dig.c dig
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; dig.c dig

- about: battle-axe
  games: core
  does: A strong two-handed axe. Apply it to chop down doors and trees. It does 1d4 more damage to wood golems.
  cursed: It welds to your hands when wielded, leaving neither free.
  notes:
    - 5.0.0: A two-handed weapon gets half as much again of your Strength bonus to damage.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dig.c dig
    5.0.0: wield.c ready_weapon; uhitm.c hmon_hitmon_dmg_recalc; objects.h; weapon.c dmgval; dig.c dig

- about:
    - short sword
    - orcish short sword
    - dwarvish short sword
  games: core
  does: A plain one-handed sword that uses the short sword skill.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about:
    - elven short sword
    - dark elven short sword
  games: core
  does: A one-handed sword that uses the short sword skill. It is wooden, so it does not rust.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about:
    - silver short sword
    - silver long sword
    - silver saber
  games: core
  does: A one-handed sword. Being silver, it does 1d20 more damage to demons, vampires, werecreatures and shades.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about: scimitar
  games: core
  does:
    3.4.3 3.6.7 slashem: A plain one-handed sword with a skill of its own.
    5.0.0: A plain one-handed sword that uses the saber skill.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about: rapier
  games: slashem
  does: A one-handed sword that uses the saber skill and does not rust.
  cursed: It welds to your hand when wielded.
  source: wield.c ready_weapon; objects.c; weapon.c dmgval

- about: broadsword
  games: core
  does: A plain one-handed sword that uses the broadsword skill.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about: elven broadsword
  games: core
  does: A one-handed sword that uses the broadsword skill. It is wooden, so it does not rust. Naming it Orcrist makes it that artifact.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; artifact.c restrict_name
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; artifact.c restrict_name

- about: runesword
  games: core
  does: A one-handed sword that uses the broadsword skill. It has no power of its own, but is the base item of Stormbringer, so one that you find is nearly always that.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about: long sword
  games: core
  does: A good one-handed sword. A lawful hero of level {rule:excalibur-level} or more can turn it into Excalibur by dipping it in a fountain.
  cursed: It welds to your hand when wielded.
  notes:
    - 3.4.3 3.6.7: Each dip has 1 chance in 6, and can also rust the sword or set off the fountain.
    - 5.0.0: Each dip has 1 chance in 30, or 1 in 6 for a Knight, and can also rust the sword or set off the fountain.
    - slashem: Each dip has 1 chance in 8, and can also rust the sword or set off the fountain.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; fountain.c dipfountain
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; fountain.c dipfountain

- about: katana
  games: core
  does: A one-handed sword that uses the long sword skill, and hits harder than a long sword against small monsters. It cannot become Excalibur.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; fountain.c dipfountain
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; fountain.c dipfountain

- about: two-handed sword
  games: core
  does: A heavy sword that does great damage, above all to large monsters. It takes both hands, so you cannot wear a shield.
  cursed: It welds to your hands when wielded, leaving neither free.
  notes:
    - 5.0.0: A two-handed weapon gets half as much again of your Strength bonus to damage.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; uhitm.c hmon_hitmon_dmg_recalc; objects.h; weapon.c dmgval

- about: tsurugi
  games: core
  does: A two-handed sword that does great damage and does not rust. Only the artifact, the Tsurugi of Muramasa, cuts monsters in half.
  cursed: It welds to your hands when wielded, leaving neither free.
  notes:
    - 5.0.0: A two-handed weapon gets half as much again of your Strength bonus to damage.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; artifact.c artifact_hit
    5.0.0: wield.c ready_weapon; uhitm.c hmon_hitmon_dmg_recalc; objects.h; weapon.c dmgval; artifact.c artifact_hit

- about:
    - partisan
    - ranseur
    - spetum
    - glaive
    - halberd
    - bardiche
    - voulge
    - fauchard
    - guisarme
    - bill-guisarme
    - lucern hammer
    - bec de corbin
  games: core
  does: "A two-handed polearm: apply it to hit a monster two squares away. Against an adjacent monster it does only 1 or 2 damage, unless you are riding."
  cursed: It welds to your hands when wielded, leaving neither free.
  notes:
    - Skilled adds the squares a knight's move away, and Expert those two away diagonally.
    - 5.0.0: A two-handed weapon gets half as much again of your Strength bonus to damage.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; apply.c use_pole; uhitm.c hmon_hitmon
    5.0.0: wield.c ready_weapon; uhitm.c hmon_hitmon_dmg_recalc; objects.h; weapon.c dmgval; apply.c use_pole; uhitm.c hmon_hitmon

- about: lance
  games: core
  does: Used from a steed, it can joust, for extra damage that also stuns the target and pushes it back. Apply it to hit two squares away. On foot it does only 1 or 2 damage to adjacent monsters.
  cursed: It welds to your hand when wielded.
  notes:
    - A hit jousts 20% of the time if Unskilled, 40% at Basic, 60% at Skilled and 80% at Expert. A joust can, rarely, shatter the lance.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; uhitm.c joust; apply.c use_pole
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; uhitm.c joust; apply.c use_pole

- about: dwarvish mattock
  games: core
  does: A strong two-handed weapon that digs like a pick-axe when applied. You cannot use it while wearing a shield.
  cursed: It welds to your hands when wielded, leaving neither free.
  notes:
    - Shopkeepers will not let you in with one, unless it is in a bag.
    - 5.0.0: A two-handed weapon gets half as much again of your Strength bonus to damage.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dig.c use_pick_axe; shk.c u_entered_shop
    5.0.0: wield.c ready_weapon; uhitm.c hmon_hitmon_dmg_recalc; objects.h; weapon.c dmgval; dig.c use_pick_axe; shk.c u_entered_shop

- about:
    - mace
    - morning star
    - war hammer
    - club
    - heavy hammer
    - baseball bat
  games: core
  does: "A plain one-handed blunt weapon. It can bash open a locked box with #force, at some risk to the contents."
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; lock.c doforce
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; lock.c doforce

- about: flail
  games: core
  does: A plain one-handed blunt weapon with a skill of its own, which the grappling hook shares.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval

- about: silver mace
  games: 5.0.0 slashem
  does: A one-handed blunt weapon. Being silver, it does 1d20 more damage to demons, vampires, werecreatures and shades.
  cursed: It welds to your hand when wielded.
  source:
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval
    slashem: wield.c ready_weapon; objects.c; weapon.c dmgval

- about: quarterstaff
  games: core
  does:
    3.4.3 3.6.7 slashem: A two-handed wooden weapon.
    5.0.0: A two-handed wooden weapon. Wielding it improves your chance to cast spells.
  cursed: It welds to your hands when wielded, leaving neither free.
  notes:
    - 5.0.0: A two-handed weapon gets half as much again of your Strength bonus to damage.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval
    5.0.0: wield.c ready_weapon; uhitm.c hmon_hitmon_dmg_recalc; objects.h; weapon.c dmgval; spell.c percent_success

- about: aklys
  games: core
  does:
    3.4.3 slashem: A one-handed club that can also be thrown. It does not come back.
    3.6.7 5.0.0: "A one-handed club on a cord: thrown while wielded, it flies up to 4 squares and nearly always returns to your hand."
  cursed: It welds to your hand when wielded.
  notes:
    - 3.6.7 5.0.0: You cannot catch it while blind, confused, stunned, hallucinating or fumbling.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dothrow.c throwit
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; dothrow.c throwit

- about: rubber hose
  games: core
  does: A weak one-handed weapon that Keystone Kops carry. It uses the whip skill, but cannot be applied as a bullwhip can.
  cursed: It welds to your hand when wielded.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; apply.c doapply
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; apply.c doapply

- about: fly swatter
  games: slashem
  does: A one-handed weapon that uses the paddle skill, with +2 to hit and +2 damage against ants, bees, spiders and xans.
  cursed: It welds to your hand when wielded.
  source: wield.c ready_weapon; objects.c; weapon.c dmgval; weapon.c hitval

- about: bullwhip
  games: core
  does: A weak weapon. Apply it to disarm an adjacent monster, to pull yourself out of a pit, or to snag an item while levitating or riding. That takes Dexterity 15 or more, or an Archeologist.
  cursed: It welds to your hand when wielded.
  notes:
    - It does no base damage to thick-skinned monsters such as dragons.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; apply.c use_whip
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; apply.c use_whip

- about:
    - bow
    - elven bow
    - orcish bow
    - dark elven bow
    - yumi
  games: core
  does:
    vanilla: Wield it to fire arrows of any kind, several at a time with skill. In melee it does only 1 or 2 damage.
    slashem: Wield it to fire arrows of any kind, several at a time with skill. In melee it does only 1 or 2 damage. It takes both hands.
  cursed: It welds to your hand when wielded.
  notes:
    - vanilla: Its enchantment helps you hit, but only the arrows' enchantment adds damage.
    - Elves and orcs with their own race's bow and arrows, and Samurai with a yumi and ya, can fire one more in each volley.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dothrow.c throw_obj; dothrow.c thitmonst
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; dothrow.c throw_obj; dothrow.c thitmonst

- about: sling
  games: core
  does: Wield it to fire rocks, flint stones, gems and glass, several at a time with skill. Flint does the most damage.
  cursed: It welds to your hand when wielded.
  notes:
    - 3.6.7 5.0.0: A Caveman can fire one more in each volley.
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dothrow.c throw_obj
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; dothrow.c throw_obj

- about: crossbow
  games: core
  does:
    vanilla: Wield it to fire crossbow bolts. In melee it does only 1 or 2 damage.
    slashem: Wield it to fire crossbow bolts. In melee it does only 1 or 2 damage. It takes both hands.
  cursed: It welds to your hand when wielded.
  notes:
    - 3.6.7 5.0.0: It fires smaller volleys unless your Strength is 18 or more (16 for a gnome).
  source:
    3.4.3 3.6.7 slashem: wield.c ready_weapon; objects.c; weapon.c dmgval; dothrow.c throw_obj
    5.0.0: wield.c ready_weapon; objects.h; weapon.c dmgval; dothrow.c throw_obj

- about: pistol
  games: slashem
  does: A one-handed gun that fires bullets up to 15 squares.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit

- about: submachine gun
  games: slashem
  does: A one-handed gun that fires bullets up to 10 squares, 2 more in each volley than a pistol. Apply it to switch between automatic fire and single shots.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit; apply.c doapply

- about: heavy machine gun
  games: slashem
  does: A very heavy two-handed gun that fires bullets up to 20 squares, 7 more in each volley than a pistol, but inaccurately.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit

- about: rifle
  games: slashem
  does: A two-handed gun that fires bullets up to 22 squares, more slowly than a pistol.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit

- about: assault rifle
  games: slashem
  does: A one-handed gun that fires bullets up to 20 squares, 4 more in each volley than a pistol. Apply it to switch among automatic, burst and single shots.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit; apply.c doapply

- about: sniper rifle
  games: slashem
  does: An accurate two-handed gun that fires bullets up to 25 squares, usually one at a time.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit

- about: shotgun
  games: slashem
  does: A one-handed gun that fires shotgun shells, for heavy damage, up to 3 squares.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit

- about: auto shotgun
  games: slashem
  does: A two-handed gun that fires shotgun shells up to 3 squares, several at a time. Apply it to switch between automatic fire and single shots.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit; apply.c doapply

- about: rocket launcher
  games: slashem
  does: A very heavy two-handed gun that fires rockets up to 20 squares. They explode for 3d8 fire damage around the spot that they hit.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit

- about: grenade launcher
  games: slashem
  does: A two-handed gun that arms and fires frag and gas grenades up to 6 squares.
  notes:
    - Wield it and fire matching ammunition from your quiver. Fired rounds are always used up.
  source: dothrow.c throw_obj; objects.c; dothrow.c throwit

- about: bullet
  games: slashem
  does: Ammunition for pistols, rifles and machine guns. It does heavy damage, and is used up when fired.
  source: objects.c; dothrow.c throwit

- about: silver bullet
  games: slashem
  does: Ammunition for pistols, rifles and machine guns, used up when fired. Being silver, it does 1d20 more damage to demons, vampires, werecreatures and shades.
  source: objects.c; weapon.c dmgval; dothrow.c throwit

- about: shotgun shell
  games: slashem
  does: Ammunition for shotguns. It does very heavy damage, and is used up when fired.
  source: objects.c; dothrow.c throwit

- about: rocket
  games: slashem
  does: Ammunition for a rocket launcher. It does very heavy damage, then explodes for 3d8 fire damage around the spot.
  source: objects.c; dothrow.c throwit; dothrow.c thitmonst

- about: frag grenade
  games: slashem
  does: Apply it to arm it, then throw it, or fire it from a grenade launcher. After 3 or 4 turns (2 to 6 if cursed) it explodes for 3d6 fire damage, and can set off other explosives nearby.
  danger: Applying it arms it, and it explodes in your pack unless you get rid of it.
  risky: true
  source: apply.c doapply; explode.c grenade_explode; timeout.c bomb_blow

- about: gas grenade
  games: slashem
  does: Apply it to arm it, then throw it, or fire it from a grenade launcher. After 3 or 4 turns (2 to 6 if cursed) it bursts in poison gas for 3d6 damage.
  danger: Applying it arms it, and it explodes in your pack unless you get rid of it.
  risky: true
  source: apply.c doapply; explode.c grenade_explode; timeout.c bomb_blow

- about: stick of dynamite
  games: slashem
  does: Apply it to light the fuse, then throw or drop it. After 10 to 19 turns it explodes for 3d6 fire damage over a wide area, and digs a pit.
  danger: Applying it lights the fuse, and it explodes in your pack unless you get rid of it.
  blessed: One generated blessed has a fuse of 15 turns.
  cursed: One generated cursed has a fuse of 2 to 16 turns.
  risky: true
  source: apply.c light_cocktail; explode.c grenade_explode; timeout.c bomb_blow; mkobj.c mksobj
