# Worst first: a card leads with the first entry that fits the monster.

- effects: petrification
  how: gaze
  games: core
  danger: Meeting its gaze turns you to stone at once.
  stops: Be blind (a blindfold or towel), or have reflection or stoning resistance.
  deadly: true
  source: mhitu.c gazemu

- effects: death
  how: gaze
  games: slashem
  danger: Its gaze can kill you outright.
  stops: Magic resistance or being blind stops it. Reflection kills it instead, but only while it can see you.
  deadly: true
  notes:
    - Displacement and invisibility each make it miss 2 times in 3.
  source: mhitu.c gazemu

- effects: petrification
  games: core
  danger: A hit starts turning you to stone 1 time in 30, and you then have 5 turns.
  stops: Eat a lizard or acidic corpse at once, or pray outside Gehennom. Stoning resistance prevents it; magic cancellation does not.
  deadly: true
  notes:
    - 3.4.3 3.6.7 slashem: At new moon the chance is 1 in 3, unless you carry a lizard corpse.
      5.0.0: At new moon the chance is 1 in 3, even if you carry a lizard corpse.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_ston; eat.c cprefx; pray.c in_trouble

- effects: petrification
  how: passive
  games: core
  danger: Hitting it with bare skin turns you to stone at once.
  stops: Use a weapon or gloves, and never kick it without boots.
  deadly: true
  source: uhitm.c passive

- effects: death
  games: core
  danger:
    3.4.3 3.6.7 slashem: Its touch kills outright 3 times in 20, and 12 times in 20 it drains maximum HP.
    5.0.0: 3 touches in 20 do 58 to 98 damage and take half of that from maximum HP; 12 in 20 drain some maximum HP.
  stops: Magic resistance stops the worst touch, but not the drain.
  deadly: true
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_deth

- effects: disintegration
  how: breath
  games: core
  danger: Its breath disintegrates you, unless a shield or body armor is destroyed instead.
  stops: Reflection or disintegration resistance stops it; magic resistance does not.
  deadly: true
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: random breath
  how: breath
  games: core
  danger: It breathes any of eight rays, disintegration, sleep and poison among them.
  stops: Reflection stops them all. Without it, stay out of line or next to it.
  deadly: true
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: slime
  games: core
  danger: Its touch turns you into green slime in 10 turns.
  stops: Burn yourself with fire, or pray outside Gehennom. Unchanging prevents it, and magic cancellation blocks most touches.
  deadly: true
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_slim; pray.c in_trouble; zap.c zhitu

- effects: [disease, pestilence]
  games: core
  danger: "Its hit gives a fatal illness: you have 20 turns or a few more, and each new hit cuts that to a third."
  stops: A unicorn horn, a eucalyptus leaf or prayer outside Gehennom cures the illness. Sickness resistance prevents it; poison resistance does not.
  deadly: true
  notes:
    - slashem: A unicorn horn at +0 cures only 30% of the time; each point of enchantment adds 10%, up to 90%.
    - The first hit leaves you 20 to 19 + Constitution turns.
  source: apply.c use_unicorn_horn; mhitu.c|uhitm.c hitmu|mhitm_ad_dise; mhitu.c diseasemu

- effects: disease
  how: engulf
  games: core
  danger: It engulfs you and gives a fatal illness, whose time is cut to a third with each attack inside.
  stops: A wand of digging or opening gets you out. A unicorn horn, a eucalyptus leaf or prayer outside Gehennom cures the illness.
  deadly: true
  notes:
    - slashem: A unicorn horn at +0 cures only 30% of the time; each point of enchantment adds 10%, up to 90%.
  source: apply.c use_unicorn_horn; mhitu.c gulpmu; mhitu.c diseasemu; zap.c bhitm; dig.c zap_dig

- effects: drain intelligence
  games: core
  danger: Each hit on your brain takes 1 or 2 Intelligence, and one at Intelligence 3 kills you, even with life saving.
  stops: Any helmet blocks 7 hits in 8, and an uncursed greased one all of them while the grease lasts. Kill it from afar.
  deadly: true
  notes:
    - 3.4.3 3.6.7 slashem: It also makes you forget maps and discoveries.
      5.0.0: It can also make you forget spells and weapon skills.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drin; mhitu.c u_slip_free

- effects: digest
  how: engulf
  games: core
  danger: It swallows you, and digests you whole if you stay inside too long.
  stops: Kill it from inside, or zap a wand of digging or opening. Slow digestion makes it spit you out.
  deadly: true
  notes:
    - 3.4.3 3.6.7 slashem: The better your AC, the longer you last inside.
      5.0.0: You last 3 turns, plus about (20 + Constitution - AC) divided by its level.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: sleep
  how: breath
  games: core
  danger: Its breath puts you to sleep, often for dozens of turns.
  stops: Sleep resistance or reflection stops it.
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: poison
  how: breath
  games: core
  danger:
    3.4.3 3.6.7 slashem: Its poison breath kills outright 1 time in 15; otherwise it does damage or drains Dexterity.
    5.0.0: Its poison breath does damage or drains Dexterity; 1 time in 15 it does 10 to 30 damage and lowers maximum HP.
  stops: Poison resistance or reflection stops it.
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz; mon.c|attrib.c poisoned

- effects: paralysis
  games: core
  danger: A hit paralyzes you 1 time in 3, for 1 to 10 turns.
  stops: Free action stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_plys

- effects: tickle
  games: slashem
  danger: Its tickling leaves you helpless 1 time in 3, for 1 to 10 turns.
  stops: Free action stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c hitmu

- effects: paralysis
  how: passive
  games: core
  danger: If it survives your melee attack, it paralyzes you 2 times in 3.
  stops: Free action stops it. Otherwise attack from afar.
  source: uhitm.c passive

- effects: paralysis
  how: gaze
  games: slashem
  danger: Its gaze paralyzes you for 1 to 4 turns.
  stops: Free action or being blind stops it; reflection does not.
  source: mhitu.c gazemu

- effects: drain life
  games: core
  danger: A hit drains an experience level 1 time in 3.
  stops: Drain resistance stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drli

- effects: lycanthropy
  games: core
  danger: Its bite gives lycanthropy 1 time in 4.
  stops: A ring of protection from shape changers prevents it. Wolfsbane, holy water or prayer cures it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_were; eat.c fpostfx; potion.c peffects; pray.c in_trouble

- effects: poison
  games: core
  danger:
    3.4.3 3.6.7 slashem: 1 hit in 8 poisons you, for damage or lost Strength; 1 hit in 240 kills outright.
    5.0.0: 1 hit in 8 poisons you, for damage or lost Strength; 1 hit in 240 does 10 to 30 more and lowers maximum HP.
  stops: Poison resistance stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drst; mon.c|attrib.c poisoned

- effects: dexterity poison
  games: core
  danger:
    3.4.3 3.6.7 slashem: 1 hit in 8 poisons you, for damage or lost Dexterity; 1 hit in 240 kills outright.
    5.0.0: 1 hit in 8 poisons you, for damage or lost Dexterity; 1 hit in 240 does 10 to 30 more and lowers maximum HP.
  stops: Poison resistance stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drst; mon.c|attrib.c poisoned

- effects: constitution poison
  games: core
  danger:
    3.4.3 3.6.7 slashem: 1 hit in 8 poisons you, for damage or lost Constitution; 1 hit in 240 kills outright.
    5.0.0: 1 hit in 8 poisons you, for damage or lost Constitution; 1 hit in 240 does 10 to 30 more and lowers maximum HP.
  stops: Poison resistance stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drst; mon.c|attrib.c poisoned

- effects: poison
  how: gaze
  games: slashem
  danger: Its gaze poisons you, and 1 poisoning in 30 kills outright.
  stops: Poison resistance or being blind stops it.
  source: mhitu.c gazemu; mon.c|attrib.c poisoned

- effects: poison
  how: passive
  games: slashem
  danger: Attacking it in melee can release poison spores, and 1 poisoning in 30 kills outright.
  stops: Poison resistance or magical breathing stops it. Otherwise attack from afar.
  source: uhitm.c passive; mon.c|attrib.c poisoned

- effects: arcane spell
  how: cast
  games: core
  danger:
    vanilla: "It casts by level: psi bolts; from 9 it ruins armor, from 11 curses items, from 16 summons, from 21 has the touch of death."
    slashem: "It casts by level: psi bolts; from 9 it destroys armor, from 13 makes pools, from 16 summons, from 21 has the touch of death."
  stops: Magic resistance halves the bolts, and stops the armor spell and the touch of death, but not summoning. Cancelling it ends all spells.
  notes:
    - From level 4 it can stun you, and from level 7 drain Strength. Magic resistance cuts the stun to one turn and stops the drain.
    - slashem: From level 10 it raises undead, and from 11 it curses items.
  source: mcastu.c castmu; mcastu.c choose_magic_spell|choose_monster_spell; mcastu.c cast_wizard_spell|mcast_spell

- effects: clerical spell
  how: cast
  games: core
  danger: "It casts by level: wounds; from 5 it paralyzes, from 7 blinds, from 9 summons insects, from 12 calls lightning and then fire."
  stops: Magic resistance or free action cuts the paralysis to one turn, and reflection stops the lightning. Cancelling it ends all spells.
  notes:
    - The paralysis lasts 4 turns more than its level. A high-level caster also curses items, and has a geyser for 8d6 damage.
  source: mcastu.c castmu; mcastu.c choose_clerical_spell|choose_monster_spell; mcastu.c cast_cleric_spell|mcast_spell

- effects: polymorph
  games: 5.0.0 slashem
  danger: Its hit polymorphs you, which can burst your armor.
  stops: Magic resistance or unchanging stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_poly

- effects: famine
  games: core
  danger: Each touch takes 40 to 79 nutrition.
  stops: Nothing resists it, so meet it well fed and keep food at hand.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_famn

- effects: wrap
  games: core
  danger: 1 hit in 10 grabs you; if it is in or over water, the next such hit drowns you.
  stops: An uncursed oilskin or greased cloak stops the grab, and magical breathing the drowning. Keep it away from water.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_wrap; mhitu.c u_slip_free

- effects: sleep
  how: gaze
  games: slashem
  danger: Its gaze puts you to sleep for 1 to 10 turns.
  stops: Sleep resistance or being blind stops it, and so does reflection while it can see you.
  source: mhitu.c gazemu

- effects: sleep
  games: core
  danger: A hit puts you to sleep 1 time in 5, for 1 to 10 turns.
  stops: Sleep resistance stops it, and magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_slee

- effects: [steal item, charm and steal]
  games: core
  danger: Its hit steals an item, even one that you wear or wield, and then it flees.
  stops: Kill it from afar, or cancel it; magic cancellation does not help. It drops what it stole when it dies.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_sedu

- effects: seduction
  games: core
  danger: "It seduces a hero of the other sex: your armor comes off, and you gain or lose a level, an attribute or energy."
  stops: High Charisma lets you refuse to undress, and high Charisma plus Intelligence makes a good result likely. Cancelling it stops it.
  notes:
    - A good result has a chance of (Charisma + Intelligence + 1) in 35.
    - 3.6.7 5.0.0: That chance stops at 33 in 35.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_ssex; mhitu.c doseduce

- effects: steal intrinsic
  games: core
  danger: 1 hit in 10 takes away an intrinsic, such as poison resistance or speed.
  stops: Kill it from afar, or cancel it; magic cancellation does not help.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_curs

- effects: disenchant
  games: core
  danger: Its hit takes a point of enchantment from something that you wear.
  stops: Magic cancellation blocks most of it. Kill it from afar.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_ench

- effects: disenchant
  how: passive
  games: core
  danger: Hitting it in melee can take a point of enchantment from your weapon.
  stops: Use a weapon of +0 or less, or wands and spells.
  source: uhitm.c passive; uhitm.c passive_obj

- effects: steal amulet
  games: core
  danger: 1 hit in 20 steals the Amulet, a quest artifact or an invocation item.
  stops: Nothing blocks the theft but not being hit. Kill it to get the item back.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_samu; steal.c stealamulet

- effects: fire
  how: breath
  games: core
  danger: It breathes fire, which also burns armor, scrolls, potions and spellbooks.
  stops: Reflection stops it all. Fire resistance stops the damage, but your things can still burn.
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: cold
  how: breath
  games: core
  danger: It breathes frost, which also shatters potions.
  stops: Reflection stops it all. Cold resistance stops the damage, but potions can still shatter.
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: shock
  how: breath
  games: core
  danger: It breathes lightning, which also destroys wands and rings, and its flash blinds you.
  stops: Reflection stops all but the flash. Shock resistance stops the damage, but wands and rings can still be lost.
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: acid
  how: breath
  games: core
  danger: It breathes acid, which can also corrode your weapon and armor.
  stops: Reflection stops it all, and acid resistance stops the damage.
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: magic missile
  how: breath
  games: core
  danger: It breathes magic missiles.
  stops: Magic resistance or reflection stops them.
  notes:
    - It breathes only along a straight line, and never when it is next to you.
  source: mthrowu.c breamu; zap.c zhitu; zap.c buzz|dobuzz

- effects: magic missile
  how: cast
  games: core
  danger: It casts magic missiles in melee, with more dice at higher levels.
  stops: Magic resistance stops them; reflection does not.
  source: mcastu.c castmu

- effects: magic missile
  how: passive
  games: core
  danger: Each melee attack on it brings a hail of magic missiles.
  stops: Magic resistance stops them. Otherwise attack from afar.
  source: uhitm.c passive

- effects: physical
  how: gaze
  games: slashem
  danger: Its gaze wounds you for 3d8 damage.
  stops: Being blind stops it; reflection does not.
  source: mhitu.c gazemu

- effects: fire
  how: cast
  games: slashem
  danger: It casts fire at you in melee, with more dice at higher levels.
  stops: Fire resistance stops it; reflection does not.
  source: mcastu.c castmu

- effects: cold
  how: cast
  games: core
  danger: It casts cold at you in melee, with more dice at higher levels.
  stops: Cold resistance stops it; reflection does not.
  source: mcastu.c castmu

- effects: fire
  how: explode
  games: core
  danger: It explodes next to you for fire damage, and dies.
  stops: Fire resistance stops the damage. Otherwise kill it from afar.
  source: mhitu.c explmu

- effects: cold
  how: explode
  games: core
  danger: It explodes next to you for cold damage, and dies.
  stops: Cold resistance stops the damage. Otherwise kill it from afar.
  source: mhitu.c explmu

- effects: shock
  how: explode
  games: core
  danger: It explodes next to you for shock damage, and dies.
  stops: Shock resistance stops the damage. Otherwise kill it from afar.
  source: mhitu.c explmu

- effects: physical
  how: explode on death
  games: core
  danger: It explodes when killed, hurting everything next to it.
  stops: Kill it from two squares away or more, with no pet or peaceful beside it.
  source: mon.c corpse_chance

- effects: acid
  how: engulf
  games: core
  danger: It engulfs you and burns you with acid on every attack.
  stops: Acid resistance stops the damage. A wand of digging or opening gets you out.
  notes:
    - slashem: What you carry can corrode inside it.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: fire
  how: engulf
  games: core
  danger: It engulfs you, and half of its attacks inside do fire damage.
  stops: Fire resistance stops the damage. Kill it from inside, or zap a wand of opening.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: cold
  how: engulf
  games: core
  danger: It engulfs you, and half of its attacks inside do cold damage.
  stops: Cold resistance stops the damage. Kill it from inside, or zap a wand of opening.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: shock
  how: engulf
  games: core
  danger: It engulfs you, and half of its attacks inside do shock damage.
  stops: Shock resistance stops the damage. Kill it from inside, or zap a wand of opening.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: physical
  how: engulf
  games: core
  danger: It engulfs you and hurts you on every attack inside.
  stops: Kill it from inside, or zap a wand of opening.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: fire
  games: core
  danger: Its hit does fire damage, and at higher levels is likelier to burn scrolls, potions and spellbooks.
  stops: Fire resistance stops the damage. Magic cancellation blocks most such hits whole.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_fire

- effects: cold
  games: core
  danger: Its hit does cold damage, and at higher levels is likelier to shatter potions.
  stops: Cold resistance stops the damage. Magic cancellation blocks most such hits whole.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_cold

- effects: shock
  games: core
  danger: Its hit does shock damage, and at higher levels is likelier to destroy wands and rings.
  stops: Shock resistance stops the damage. Magic cancellation blocks most such hits whole.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_elec

- effects: fire
  how: gaze
  games: core
  danger: Its gaze burns you for 2d6 damage, and can burn scrolls, potions and spellbooks.
  stops: Being blind stops it, and fire resistance stops the damage. Reflection does not help.
  source: mhitu.c gazemu

- effects: blind
  how: explode
  games: core
  danger: It explodes next to you and blinds you, for about 100 turns.
  stops: Wear a blindfold or towel first, or kill it from afar. A unicorn horn cures the blindness.
  source: mhitu.c explmu

- effects: hallucination
  how: explode
  games: core
  danger: It is invisible, and explodes next to you to make you hallucinate for about 65 turns.
  stops: Being blind stops it. A unicorn horn cures it.
  source: mhitu.c explmu; makemon.c makemon

- effects: blind
  how: gaze
  games: core
  danger: Its gaze blinds you, and stuns you for 1 to 3 turns.
  stops: Wear a blindfold or towel. Reflection does not help.
  source: mhitu.c gazemu

- effects: confusion
  how: gaze
  games: core
  danger: Its gaze confuses you for 3 to 12 turns at a time.
  stops: Being blind stops it; reflection does not. A unicorn horn cures it.
  source: mhitu.c gazemu

- effects: stun
  how: gaze
  games: core
  danger: Its gaze stuns you for 2 to 12 turns at a time.
  stops: Being blind stops it; reflection does not. A unicorn horn cures it.
  source: mhitu.c gazemu

- effects: teleport
  how: gaze
  games: slashem
  danger: Its gaze teleports you within the level.
  stops: Being blind stops it, and teleport control lets you choose where.
  source: mhitu.c gazemu

- effects: teleport
  games: core
  danger: Its hit teleports you within the level.
  stops: Magic cancellation blocks most of it, and teleport control lets you choose where.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_tlpt

- effects: slow
  games: core
  danger: A hit takes away your intrinsic speed 1 time in 4.
  stops: Magic cancellation blocks most of it. Speed from boots is not lost.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_slow

- effects: rust
  games: core
  danger: Its hit rusts your iron armor.
  stops: Rustproof or greased armor is safe, as is any that is not iron. Magic cancellation does not help.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_rust

- effects: corrode
  games: core
  danger: Its hit corrodes your iron or copper armor.
  stops: Erodeproof or greased armor is safe. Magic cancellation does not help.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_corr

- effects: decay
  games: core
  danger: Its hit rots your leather, cloth or wooden armor.
  stops: Erodeproof armor is safe, as is metal. Magic cancellation does not help.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_dcay

- effects: rust
  how: passive
  games: core
  danger: Hitting it rusts an iron weapon.
  stops: Use a rustproof weapon, or one that is not iron.
  source: uhitm.c passive

- effects: corrode
  how: passive
  games: core
  danger: Hitting it corrodes an iron or copper weapon.
  stops: Use an erodeproof weapon, or one of another material.
  source: uhitm.c passive

- effects: cold
  how: passive
  games: core
  danger: If it survives your melee attack, it freezes you 2 times in 3, heals by that, and may divide.
  stops: Cold resistance stops it. Otherwise attack from afar.
  source: uhitm.c passive

- effects: fire
  how: passive
  games: core
  danger: If it survives your melee attack, it burns you 2 times in 3.
  stops: Fire resistance stops it. Otherwise attack from afar.
  source: uhitm.c passive

- effects: shock
  how: passive
  games: core
  danger: If it survives your melee attack, it shocks you 2 times in 3.
  stops: Shock resistance stops it. Otherwise attack from afar.
  source: uhitm.c passive

- effects: acid
  how: passive
  games: core
  danger: Half of your melee hits splash you with acid, and a hit can corrode your weapon.
  stops: Acid resistance stops the damage. Attack from afar, or with a weapon that cannot corrode.
  source: uhitm.c passive

- effects: acid
  how: spit
  games: core
  danger: It spits acid from a distance, along a straight line.
  stops: Acid resistance stops the damage; reflection does not.
  source: mthrowu.c spitmu; mthrowu.c thitu

- effects: acid
  games: slashem
  danger: 1 hit in 3 burns you with acid; the others do nothing.
  stops: Acid resistance stops it.
  source: mhitu.c hitmu

- effects: [blind, poison]
  how: spit
  games: core
  danger: It spits venom that blinds you, along a straight line.
  stops: Lenses, a blindfold or a towel keep it out of your eyes. A unicorn horn cures it.
  source: mthrowu.c spitmu; mondata.c can_blnd

- effects: blind
  how: engulf
  games: core
  danger: It engulfs and blinds you, but does no damage.
  stops: A blindfold or towel protects your eyes. Kill it from inside.
  source: mhitu.c gulpmu; mondata.c can_blnd

- effects: blind
  games: vanilla
  danger: Its claw blinds you for a few turns, and the hits add up.
  stops: Lenses, a blindfold or a towel protect your eyes. A unicorn horn cures it.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_blnd; mondata.c can_blnd

- effects: confusion
  games: core
  danger: A hit confuses you 1 time in 4.
  stops: A unicorn horn cures it. Magic cancellation does not help.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_conf

- effects: stun
  games: core
  danger: A hit stuns you 1 time in 4.
  stops: A unicorn horn cures it. Magic cancellation does not help.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_stun

- effects: stun
  how: passive
  games: core
  danger: If it survives your melee attack, it stuns you 2 times in 3.
  stops: Attack from afar. A unicorn horn cures it.
  source: uhitm.c passive

- effects: steal gold
  games: core
  danger: Its hit steals your gold, and it teleports away.
  stops: Keep your gold in a bag, or kill it from afar. It drops the gold when it dies.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_sgld; steal.c stealgold

- effects: wound legs
  games: core
  danger: Its sting wounds a leg, for up to 60 turns less your Dexterity.
  stops: High boots stop 4 stings in 5; low boots and iron shoes stop 2 in 5.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_legs

- effects: physical
  how: hug
  games: core
  danger: It can grab and crush you, and you cannot walk away while held.
  stops: An uncursed oilskin or greased cloak stops the grab.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_phys; mhitu.c u_slip_free

- effects: stick
  games: core
  danger: Its hit sticks you to it, so that you cannot walk away.
  stops: Kill it to get free. Magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_stck

- effects: physical
  how: multiply
  games: slashem
  danger: It copies itself while it is next to you.
  stops: Kill it at once, or from afar.
  source: mhitu.c mattacku

- effects: drain energy
  games: slashem
  danger: A hit drains your energy 1 time in 4.
  stops: Magic cancellation blocks most of it.
  notes:
    - 3.4.3 slashem: Where magic cancellation helps, MC3 blocks the effect 98% of the time, MC2 65% and MC1 33%.
      3.6.7 5.0.0: Where magic cancellation helps, MC3 blocks the effect 90% of the time, MC2 60% and MC1 30%.
  source: mhitu.c hitmu

- effects: drain energy
  how: engulf
  games: core
  danger:
    3.6.7 5.0.0: Inside it, 3 attacks in 4 drain your energy.
    3.4.3 slashem: Its energy drain does nothing to you in this game.
  stops: Kill it from inside, or zap a wand of opening.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: heal
  games: core
  danger: It hurts you if you wield a weapon or wear any armor, unless you are a Healer.
  stops: With empty hands and no armor, its hits heal you instead, cure illness and can raise maximum HP.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_heal

- effects: calm
  games: slashem
  danger: Its touch ends any technique that you are using.
  stops: Magic cancellation blocks most of it.
  source: mhitu.c hitmu; tech.c docalm

- effects: decay
  how: engulf
  games: slashem
  danger: It engulfs you, but does no damage and rots nothing inside.
  stops: Kill it from inside. A wand of digging or opening gets you out.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: wrap
  how: engulf
  games: 5.0.0
  danger: It folds itself around you and holds you.
  stops: Kill it from inside. A wand of digging or opening gets you out.
  source: mhitu.c gulpmu; zap.c bhitm; dig.c zap_dig

- effects: slime
  how: passive
  games: core
  danger: Hitting it does not slime you.
  stops: Only its touch, or eating it, does that.
  source: uhitm.c passive

- effects: sleep
  how: passive
  games: slashem
  danger: Hitting it does not put you to sleep.
  stops: That listed attack has no effect on you.
  source: uhitm.c passive
