- text:
    - "{monster} sting was poisoned!"
    - "{monster} bite was poisoned!"
    - "{monster} contact was poisoned!"
    - "{monster} attack was poisoned!"
    - "{monster} weapon was poisoned!"
  games: core
  means:
    3.4.3 3.6.7 slashem: That hit was poisonous, as about 1 in 8 from such a monster are. It can hurt, lower an attribute or, rarely, kill outright. Poison resistance prevents all of it.
    5.0.0: That hit was poisonous, as about 1 in 8 from such a monster are. It can hurt, lower an attribute or, rarely, do 10 to 30 damage and cut maximum HP. Poison resistance prevents all of it.
  source:
    3.4.3 slashem: mon.c poisoned; mhitu.c mpoisons_subj
    3.6.7 5.0.0: attrib.c poisoned; mhitu.c mpoisons_subj

- text: The poison was deadly...
  games: core
  means:
    3.4.3 3.6.7 slashem: "Poison killed outright: you, if you were just poisoned without poison resistance, or the monster that your poisoned weapon just hit."
    5.0.0: "Poison killed: you, if a severe dose (10 to 30 damage) took your last HP, or the monster that your poisoned weapon just hit."
  source:
    3.4.3 slashem: mon.c poisoned
    3.6.7 5.0.0: attrib.c poisoned

- text: The poison doesn't seem to affect you.
  games: core
  means: You were poisoned, but have poison resistance, so it did nothing.
  source:
    3.4.3 slashem: mon.c poisoned
    3.6.7 5.0.0: attrib.c poisoned

- text: The poison doesn't seem to affect {monster}.
  games: core
  means: That monster resists poison, so your poisoned weapon did only its normal damage.
  source: uhitm.c hmon_hitmon

- text: You avoid harm.
  games: 5.0.0
  means: Your armor's magic cancellation stopped the special effect of that hit, such as level drain, paralysis or fire.
  source: uhitm.c mhitm_mgc_atk_negated

- text: You escape harm.
  games: 5.0.0
  means: "Your armor's magic cancellation stopped a green slime's touch from sliming you. It does not always: keep away, and keep fire ready."
  source: uhitm.c mhitm_ad_slim

- text: You are not affected.
  games: 5.0.0
  means: A teleporting hit, such as a quantum mechanic's, was stopped by your magic cancellation or because the monster is canceled.
  source: uhitm.c mhitm_ad_tlpt

- text:
    - You're on fire!
    - You're being roasted!
  games: core
  means: A fire attack hit you. Fire resistance stops the damage, but scrolls, potions and spellbooks outside a bag can still burn. It cures sliming.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mondata.c on_fire
    5.0.0: uhitm.c mhitm_ad_fire; mondata.c on_fire

- text: The fire doesn't feel hot!
  games: core
  means:
    3.4.3 3.6.7 slashem: You have fire resistance, and took no fire damage. Scrolls, potions and spellbooks outside a bag can still burn.
    5.0.0: You have fire resistance, and took no fire damage. Scrolls, potions and spellbooks outside a bag can still burn. Resistance from a worn or wielded item protects them 99 times in 100.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_fire

- text:
    - You're covered in frost!
    - You're covered in frost.
  games: core
  means: A cold attack hit you. Cold resistance stops the damage. Cold can shatter potions outside a bag.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mcastu.c castmu
    5.0.0: uhitm.c mhitm_ad_cold; mcastu.c castmu

- text: The frost doesn't seem cold!
  games: core
  means:
    3.4.3 3.6.7 slashem: You have cold resistance, and took no cold damage. Potions outside a bag can still shatter.
    5.0.0: You have cold resistance, and took no cold damage. Potions outside a bag can still shatter. Resistance from a worn or wielded item protects them 99 times in 100.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_cold

- text: You get zapped!
  games: core
  means: An electric attack hit you. Shock resistance stops the damage. From a stronger monster it can destroy wands and rings; a grid bug's cannot.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_elec

- text: The zap doesn't shock you!
  games: core
  means:
    3.4.3 3.6.7 slashem: You have shock resistance, and took no shock damage. Wands and rings can still be destroyed.
    5.0.0: You have shock resistance, and took no shock damage. Wands and rings can still be destroyed. Resistance from a worn or wielded item protects them 99 times in 100.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_elec

- text: "You're covered in acid!  It burns!"
  games: core
  means: An acid attack hurt you. Acid resistance prevents it.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_acid

- text:
    - You're covered in acid, but it seems harmless.
    - You are covered with a seemingly harmless goo.
  games: core
  means: You have acid resistance, and took no acid damage.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mhitu.c gulpmu
    5.0.0: uhitm.c mhitm_ad_acid; mhitu.c gulpmu

- text: Your position suddenly seems very uncertain!
  games: core
  means: A teleporting attack, usually a quantum mechanic's, sends you elsewhere on the level. Teleport control lets you choose where.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_tlpt

- text: Your position suddenly seems uncertain!
  games: 3.6.7 5.0.0
  means: A teleporting attack, usually a quantum mechanic's, sends you elsewhere on the level. Teleport control lets you choose where.
  source:
    3.6.7: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_tlpt

- text: "{monster} blinds you!"
  games: core
  means: Its attack blinded you for a time, as a raven's does, and more hits add to it. A unicorn horn, a carrot or extra healing cures it.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_blnd

- text:
    - "{monster} chuckles."
    - You hear laughter.
  games: core
  means: After a gremlin's hit at night, it tried to steal one of your intrinsics. The next message says which; with none, you lost nothing. Kill it at range, or wait for day.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_curs

- text: Your helmet blocks the attack to your head.
  games: 3.4.3 slashem
  means: Your headgear stopped a mind flayer's tentacle, as it does 7 times in 8. The rest eat your brain, and it has several tentacles a turn, so kill it fast or get away.
  source: mhitu.c hitmu

- text:
    - Your helm blocks the attack to your head.
    - Your hat blocks the attack to your head.
  games: 3.6.7 5.0.0
  means: Your headgear stopped a mind flayer's tentacle, as it does 7 times in 8. The rest eat your brain, and it has several tentacles a turn, so kill it fast or get away.
  source:
    3.6.7: mhitu.c hitmu; objnam.c helm_simple_name
    5.0.0: uhitm.c mhitm_ad_drin; objnam.c helm_simple_name

- text: You don't seem harmed.
  games: core
  means: A mind flayer's tentacle could not eat your brain, usually because your form has no head.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_drin

- text: The barbs stick to you!
  games: 5.0.0
  means: A barbed devil holds you, and you cannot walk away until you kill it, scare it or pull free.
  source: uhitm.c mhitm_ad_stck

- text:
    - You are frozen by {monster}!
    - You are frozen!
  games: core
  means: "You are paralyzed: for 1 to 10 turns by a monster's hit, or often longer for hitting a gelatinous cube. Free action prevents it. Fight cubes at range."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; uhitm.c passive
    5.0.0: uhitm.c mhitm_ad_plys; uhitm.c passive

- text: You are frozen by {monster} gaze!
  games: core
  means: You hit a floating eye in melee and are paralyzed, often for dozens of turns or over 100, while anything can kill you. Nothing ends it early. Use ranged attacks, or be blind, or have reflection or free action.
  source: uhitm.c passive

- text: You momentarily stiffen under {monster} gaze!
  games: core
  means: Free action saved you from a floating eye's paralysis.
  source: uhitm.c passive

- text: You momentarily stiffen.
  games: core
  means: Free action saved you from paralysis. This is not stoning.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; trap.c chest_trap
    5.0.0: uhitm.c mhitm_ad_plys; trap.c chest_trap

- text: "{monster} gaze is reflected by your {item}."
  games: core
  means:
    vanilla: "Your reflection turned back its gaze: a floating eye cannot paralyze you, and Medusa is turned to stone by her own if she can see you."
    slashem: "Your reflection turned back its gaze: a floating eye cannot paralyze you, and Medusa is turned to stone by her own if she can see you. Against a sleep or death gaze, reflection fails while you are invisible to the monster."
  source: uhitm.c passive; mhitu.c gazemu

- text: "{monster} cannot defend itself."
  games: core
  means: You hit a blinded floating eye, so it cannot paralyze you. Each such hit has a 1 in 500 chance of costing 1 Luck.
  source: uhitm.c passive

- text:
    - "{monster} looks numb."
    - "{monster} looks stupefied."
    - "{monster} looks rather numb."
    - "{monster} looks rather stupefied."
  games: 3.6.7 5.0.0
  means: Hallucination saved you from a floating eye's paralysis, as it does 3 times in 4. Stop hitting it in melee.
  source: uhitm.c passive

- text:
    - You are put to sleep by {monster}!
    - You are put to sleep!
  games: core
  means: Its attack, such as a homunculus's bite, put you to sleep for 1 to 10 turns. Sleep resistance prevents it.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_slee

- text:
    - Your {item} seems less effective.
    - Your {item} seem less effective.
  games: core
  means: A disenchanter took 1 point of enchantment from that item, by hitting you or being hit with it. The loss is permanent. Fight it at range, or with unenchanted gear.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; uhitm.c passive_obj
    5.0.0: uhitm.c mhitm_ad_ench; uhitm.c passive_obj

- text:
    - You are getting confused.
    - You are getting even more confused.
    - You are getting more and more confused.
  games: core
  means: "A monster's attack or gaze confused you for a time: some steps go astray, spells fail and scrolls misfire. A unicorn horn cures it."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mhitu.c gazemu
    5.0.0: uhitm.c mhitm_ad_conf; mhitu.c gazemu

- text: "{monster} reaches out with its deadly touch."
  games: core
  urgent: true
  means:
    3.4.3 3.6.7 slashem: Death touched you. Without magic resistance, 3 touches in 20 kill outright; most others hurt and drain maximum HP. Do not zap death at him.
    5.0.0: Death touched you. Without magic resistance, 3 touches in 20 do 58 to 98 damage and cut maximum HP by half that; most others hurt and drain maximum HP. Do not zap death at him.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_deth

- text: You feel your life force draining away...
  games: core
  means: Death's touch hurt you and permanently lowered your maximum HP. Magic resistance does not stop this part.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_deth

- text: Lucky for you, it didn't work!
  games: core
  means:
    3.4.3 3.6.7 slashem: A touch of death failed, through magic resistance or by chance. Without magic resistance the next one can kill you outright.
    5.0.0: A touch of death failed, through magic resistance or by chance. Without magic resistance the next one can do 58 to 98 damage.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mcastu.c cast_wizard_spell
    5.0.0: uhitm.c mhitm_ad_deth; mcastu.c mcast_death_touch

- text:
    - Was that the touch of death?
    - You seem no deader than before.
  games: core
  means: Your form is undead or otherwise immune, so the touch of death could not kill you outright.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu; mcastu.c cast_wizard_spell
    5.0.0: uhitm.c mhitm_ad_deth; mcastu.c mcast_death_touch

- text: Oh no, {any}'s using the touch of death!
  games: core
  urgent: true
  means:
    3.4.3 3.6.7 slashem: A high-level spellcaster cast touch of death, which can kill you outright. Magic resistance stops it, as does hallucinating or an undead or demon form; reflection does not. Without one, get away.
    5.0.0: A high-level spellcaster cast touch of death, which can do 58 to 98 damage and cut maximum HP by half that. Magic resistance stops it, as does hallucinating or an undead or demon form; reflection does not. Without one, get away.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_death_touch

- text: You feel drained...
  games: 5.0.0
  means: "A touch of death worked: 58 to 98 damage, and maximum HP down by half that. Magic resistance prevents it."
  source: mcastu.c touch_of_death

- text: You have an out of body experience.
  games: core
  means: A touch of death would have worked, but hallucination saved you. Get magic resistance, or get away.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_death_touch

- text: "{monster} grabs you!"
  games: core
  means: "It holds you: you cannot walk away, and it crushes you each turn. Kill it, teleport, or keep trying to pull free. A greased or oilskin cloak prevents the grab."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_phys

- text:
    - You are being crushed.
    - You are being choked.
  games: core
  means: A monster that holds you, such as an owlbear, python or rope golem, is squeezing for ordinary damage. It is not a countdown. Kill it, teleport, or pull free.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_phys

- text:
    - "{monster} slips off of your greased {item}!"
    - "{monster} slips off of your slippery {item}!"
    - "{monster} grabs you, but cannot hold onto your greased {item}!"
    - "{monster} grabs you, but cannot hold onto your slippery {item}!"
  games: core
  means: Your greased or oilskin armor stopped a grab, a wrap or a mind flayer's tentacle. Grease wears off half the time that it works.
  source: mhitu.c u_slip_free

- text:
    - The grease wears off.
    - The grease dissolves.
  games: core
  means: The grease protected that item, and is now gone. Grease it again.
  source: mhitu.c u_slip_free; trap.c grease_protect

- text:
    - Your {item} is protected by the layer of grease!
    - Your {item} are protected by the layer of grease!
  games: core
  means: Grease saved that item from rust or corrosion. It wears off half the time that it works.
  source: trap.c grease_protect

- text: The silver sears your flesh!
  games: 3.6.7 5.0.0 slashem
  means: "A silver weapon hit you while you are vulnerable to silver, as a lycanthrope, vampire or demon is: up to 20 extra damage."
  source:
    3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_phys

- text: "{monster} hits!  (I hope you don't mind.)"
  games: core
  means:
    3.4.3 3.6.7 slashem: "A nurse is healing you, as you wear no armor and wield nothing: 1 to 7 HP a hit, sickness cured, and now and then +1 maximum HP."
    5.0.0: "A nurse is healing you, as you wear no armor and wield no weapon: 1 to 7 HP a hit, sickness cured, and now and then +1 maximum HP."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_heal

- text: "\"Doc, I can't help you unless you cooperate.\""
  games: core
  means: A nurse would heal you, a Healer, if you took off all armor and unwielded your weapon. She does you no harm meanwhile.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_heal

- text:
    - "{monster} pricks your left leg!"
    - "{monster} pricks your right leg!"
    - "{monster} pricks through your left boot!"
    - "{monster} pricks through your right boot!"
    - "{monster} pricks the exposed part of your left leg!"
    - "{monster} pricks the exposed part of your right leg!"
  games: core
  means: "A xan wounded your leg, for up to about 50 turns: -1 Dexterity, less carrying capacity, and no kicking or jumping. It heals with time. Boots stop most pricks."
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_legs

- text:
    - "{monster} scratches your left boot!"
    - "{monster} scratches your right boot!"
    - "{monster} tries to reach your left leg!"
    - "{monster} tries to reach your right leg!"
    - "{monster} nuzzles against your left leg!"
    - "{monster} nuzzles against your right leg!"
  games: core
  means: A xan's attack on your leg did nothing, because of your boots, because you are out of its reach, or because it is canceled.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_legs

- text:
    - "{monster} tries to seduce you, but you seem uninterested."
    - "{monster} tries to seduce you, but you seem unaffected."
    - "{monster} tries to charm you, but you seem uninterested."
    - "{monster} tries to charm you, but you seem unaffected."
  games: core
  means: That nymph is canceled, and cannot steal from you.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_sedu

- text: "{monster} tries to run away with {item}."
  games: core
  means: A monkey or other animal stole that item and is fleeing on foot. Kill it to get the item back.
  source:
    3.4.3 3.6.7 slashem: mhitu.c hitmu
    5.0.0: uhitm.c mhitm_ad_sedu

- text: "{monster} stole {item}."
  games: core
  means: A thief has that item. A nymph teleports away, but stays on the level unless she finds a way off; kill her, ideally at range, to get it back. Check what you still wear and wield.
  source: steal.c steal

- text:
    - "{monster} seduces you and you take off your {item}."
    - "{monster} seduces you and you start taking off your {item}."
    - "{monster} seduces you and helps you to take off your {item}."
    - "{monster} charms you.  You gladly hand over your {item}."
    - "{monster} charms you.  You gladly start removing your {item}."
  games: core
  means: A nymph is stealing that worn armor, even if cursed, and you are helpless while it comes off. She then teleports away. Kill her to get it back.
  source: steal.c steal

- text: "{monster} charms you.  You gladly let her take your {item}."
  games: vanilla
  means: A nymph is stealing that worn armor, even if cursed, and you are helpless while it comes off. She then teleports away. Kill her to get it back.
  source: steal.c steal

- text:
    - "{monster} tries to steal your {item} but gives up."
    - "{monster} tries to snatch your {item} but gives up."
    - "{monster} tries to grab your {item} but gives up."
    - "{monster} tries to take your {item} but gives up."
  games: core
  means: A thieving animal failed to take that item, as it is cursed, too heavy or slow to remove. It may try again.
  source: steal.c steal

- text:
    - "{monster} tries to rob you, but there is nothing to steal!"
    - Somebody tries to rob you, but finds nothing to steal.
  games: core
  means: A thief attacked, but you carry nothing that it takes.
  source: steal.c steal

- text: "{monster} tries to rob you, but isn't interested in gold."
  games: 5.0.0
  means: A thief attacked, but you carry nothing that it takes.
  source: steal.c steal

- text: "{monster} steals {item}!"
  games: 3.6.7 5.0.0
  means: The Wizard of Yendor or a quest nemesis took a quest artifact, the Amulet or an invocation item, as 1 hit in 20 does. Kill the thief to get it back; it usually retreats to the stairs to heal.
  source: steal.c stealamulet

- text: "{monster} stole {item}!"
  games: 3.4.3 slashem
  means: The Wizard of Yendor or a quest nemesis took a quest artifact, the Amulet or an invocation item, as 1 hit in 20 does. Kill the thief to get it back; it usually retreats to the stairs to heal.
  source: steal.c stealamulet

- text: Your purse feels lighter.
  games: core
  means: A leprechaun stole some of your gold and teleported away. Kill it to get the gold back. Gold in a bag is safe.
  source: steal.c stealgold

- text: "{monster} quickly snatches some gold from between your feet!"
  games: core
  means: A leprechaun took the gold on the floor under you, not your own. Kill it to get it.
  source: steal.c stealgold

- text:
    - "{monster} knocks you backward with a forceful blow!"
    - "{monster} knocks you backward with a forceful strike!"
    - "{monster} knocks you backward with a powerful blow!"
    - "{monster} knocks you backward with a powerful strike!"
    - "{monster} knocks you back with a forceful blow!"
    - "{monster} knocks you back with a forceful strike!"
    - "{monster} knocks you back with a powerful blow!"
    - "{monster} knocks you back with a powerful strike!"
  games: 5.0.0
  means: A much larger monster's hit threw you back a square or two, and may stun you briefly. Do not fight it with water, lava or a trap behind you.
  source: uhitm.c mhitm_knockback

- text: "{monster} was hidden under {item}!"
  games: core
  means: It was hiding under that object, or under water, and has attacked you. Snakes, spiders, centipedes and scorpions hide under items.
  source: mhitu.c hitmu

- text: Your blood is being drained!
  games: slashem
  means: A vampire bit you, and up to 1 such bite in 3 drains an experience level. Drain resistance prevents it, and magic cancellation makes it rarer.
  source: mhitu.c hitmu

- text:
    - You are mercilessly tickled by {monster}!
    - You are mercilessly tickled!
  games: slashem
  means: Its attack leaves you helpless for 1 to 10 turns. Free action prevents it.
  source: mhitu.c hitmu

- text: You feel horrible tentacles probing your flesh!
  games: slashem
  means: Free action saved you from a tickling attack, which would have left you helpless.
  source: mhitu.c hitmu

- text: You inhale a cloud of spores!
  games: slashem
  means: Hitting that monster released poisonous spores. It can hurt, lower an attribute or, rarely, kill outright. Poison resistance prevents all of it.
  source: uhitm.c passive

- text: "{monster} gazes directly at you!"
  games: slashem
  means: "Its gaze brings sleep, pain or instant death, by the monster. Being blind stops all three, and magic resistance stops death. Reflection stops sleep and death only if the monster can see you: it fails while you are invisible."
  source: mhitu.c gazemu

- text: You are subjected to a freakish metamorphosis.
  games: 5.0.0
  means: A genetic engineer's hit is polymorphing you. Magic resistance or unchanging prevents it.
  source: mhitm.c mon_poly

- text: You are pummeled with debris!
  games: core
  means: You are inside an air elemental, which batters you every turn and can kill fast. All your attacks hit it. Kill it, teleport, or zap a wand of opening.
  source: mhitu.c gulpmu

- text: You are laden with moisture and can barely breathe!
  games: core
  means: You are inside a fog cloud, taking slight damage. It is not drowning or a countdown. All your attacks hit it.
  source: mhitu.c gulpmu

- text:
    - "You are covered in slime!  It burns!"
    - "Ouch!  You've been slimed!"
  games: core
  means: The monster that engulfed you, such as an ochre jelly, burns you with acid. You are not turning into green slime. All your attacks hit it.
  source: mhitu.c gulpmu

- text: You can't see in here!
  games: core
  means: A dust vortex engulfed and blinded you. Kill it from inside; the blindness wears off soon after.
  source: mhitu.c gulpmu

- text: The air around you crackles with electricity.
  games: core
  means: The energy vortex that engulfed you is shocking you. Shock resistance stops the damage. All your attacks hit it.
  source: mhitu.c gulpmu

- text: You are freezing to death!
  games: core
  means: The ice vortex that engulfed you is doing ordinary cold damage; it is not a countdown. Cold resistance stops it. All your attacks hit it.
  source: mhitu.c gulpmu

- text: You are burning to a crisp!
  games: core
  means: The fire or steam vortex that engulfed you is doing ordinary fire damage; it is not a countdown. Fire resistance stops it. All your attacks hit it.
  source: mhitu.c gulpmu

- text:
    - You feel mildly chilly.
    - You feel a mild chill.
  games: core
  means: Your cold resistance stopped a monster's cold, so you took no damage. You gained nothing.
  source: mhitu.c gulpmu; uhitm.c passive

- text:
    - You feel mildly hot.
    - You feel mildly warm.
  games: core
  means: Your fire resistance stopped a monster's heat, so you took no damage. You gained nothing.
  source: mhitu.c gulpmu; uhitm.c passive

- text: You feel a mild tingle.
  games: core
  means: Your shock resistance stopped the shock from hitting that monster.
  source: uhitm.c passive

- text:
    - You get regurgitated!
    - You get expelled!
    - You get expelled from {monster}!
  games: core
  means: The monster that engulfed you let you out. It is still beside you, and can engulf you again.
  source: mhitu.c gulpmu; mhitu.c expels

- text: "{monster} unfolds and you are released!"
  games: 5.0.0
  means: The monster that engulfed you let you out. It is still beside you, and can engulf you again.
  source: mhitu.c gulpmu; mhitu.c expels

- text: Obviously {monster} doesn't like your taste.
  games: core
  means: It spat you out undigested, usually because you have slow digestion.
  source: mhitu.c gulpmu

- text: You are blinded by a blast of light!
  games: core
  means: A yellow light exploded and blinded you, for around 100 turns. A unicorn horn, a carrot or extra healing cures it. Kill them at range, or wear a blindfold.
  source: mhitu.c explmu

- text:
    - You are caught in a blast of kaleidoscopic light!
    - You are freaked out.
  games: core
  means: A black light, which is invisible, exploded and made you hallucinate. A unicorn horn or extra healing cures it. Being blind prevents it.
  source: mhitu.c explmu

- text: You seem unaffected by it.
  games: core
  means: A monster exploded at you, but you resist its effect or were blind to its light.
  source: mhitu.c explmu

- text:
    - You get blasted!
    - You duck some of the blast.
  games: 3.4.3 3.6.7 slashem
  means: A flaming, freezing or shocking sphere exploded at you. Ducking, which depends on Dexterity, halves the damage, and the matching resistance stops it.
  source: mhitu.c explmu

- text: "{monster} gaze confuses you!"
  games: core
  means: An umber hulk's gaze confused you for 3 to 12 turns, and it can add more. Being blind prevents it. A unicorn horn cures it.
  source: mhitu.c gazemu

- text: "{monster} stares piercingly at you!"
  games: core
  means: Its gaze stunned you for 2 to 12 turns. Being blind prevents it.
  source: mhitu.c gazemu

- text: You are blinded by {monster} radiance!
  games: core
  means: An Archon's gaze blinded and briefly stunned you. A blindfold or towel prevents it.
  source: mhitu.c gazemu

- text: "{monster} attacks you with a fiery gaze!"
  games: core
  means: A pyrolisk's gaze did 2d6 fire damage, and can burn scrolls, potions and spellbooks. Break line of sight or be blind. Fire resistance stops the damage; reflection does not.
  source: mhitu.c gazemu

- text:
    - "{monster} gazes ineffectually."
    - "{monster} doesn't look all that ugly."
  games: core
  means:
    3.4.3 slashem: Medusa's gaze failed because she is blind or canceled. Unless she is canceled, the next one may stone you.
    3.6.7 5.0.0: Medusa's gaze failed because she is blind or canceled, or you are hallucinating. Unless she is canceled, the next one may stone you.
  source: mhitu.c gazemu

- text:
    - You are splashed by {monster} acid!
    - You are splashed!
  games: core
  means: You hit an acidic monster in melee and took acid damage, unless you resist. It can corrode your weapon and armor. Use ranged attacks.
  source: uhitm.c passive

- text: You are suddenly very cold!
  games: core
  means: You attacked a brown mold, blue jelly or the like in melee and took cold damage, which heals it and can make it divide. Use ranged attacks, or cold resistance.
  source: uhitm.c passive

- text: You are suddenly very hot!
  games: core
  means: You attacked a red mold or another fiery monster in melee and took fire damage. Use ranged attacks, or fire resistance.
  source: uhitm.c passive

- text: You are jolted with electricity!
  games: core
  means: You attacked an electric monster in melee and took shock damage. Use ranged attacks, or shock resistance.
  source: uhitm.c passive

- text:
    - You are hit by magic missiles appearing from thin air!
    - A hail of magic missiles narrowly misses you!
  games: core
  means: Attacking the Oracle in melee sets off magic missiles. Magic resistance makes them miss.
  source: uhitm.c passive

- text:
    - "{monster} swings wildly and misses!"
    - "{monster} snaps wildly and misses!"
    - "{monster} kicks wildly and misses!"
    - "{monster} lunges wildly and misses!"
    - "{monster} attacks a spot beside you."
    - "{monster} strikes at thin air!"
  games: core
  means: It cannot see you, because you are invisible or it is blind, and it guessed your position wrong.
  source: mhitu.c wildmiss

- text:
    - "{monster} strikes at your displaced image and misses you!"
    - "{monster} strikes at your invisible displaced image and misses you!"
  games: core
  means: Your displacement made it attack the wrong square. If you just put on an unknown cloak, it is a cloak of displacement.
  source: mhitu.c wildmiss

- text: "{monster} starts to attack you, but pulls back."
  games: core
  means: You are praying, and your god is protecting you until the prayer ends.
  source: mhitu.c mattacku

- text: The combat suddenly awakens you.
  games: core
  means: A monster's attack woke you from sleep early.
  source: mhitu.c mattacku

- text: "{monster} summons help!"
  games: core
  means: A werecreature is calling animals of its kind around you. Kill it quickly, or back into a corridor.
  source:
    3.4.3 3.6.7 slashem: mhitu.c mattacku
    5.0.0: mhitu.c summonmu

- text: You feel hemmed in.
  games: core
  means: A werecreature summoned animals around you that you cannot see.
  source:
    3.4.3 3.6.7 slashem: mhitu.c mattacku
    5.0.0: mhitu.c summonmu

- text: But none comes.
  games: core
  means: A werecreature called for help, and nothing came.
  source:
    3.4.3 3.6.7 slashem: mhitu.c mattacku
    5.0.0: mhitu.c summonmu

- text:
    - "{monster} changes into a human."
    - "{monster} changes into a jackal."
    - "{monster} changes into a wolf."
    - "{monster} changes into a rat."
  games: core
  means: A werecreature changed form and healed a little. Its bite in animal form can give you lycanthropy.
  source: were.c new_were

- text: "{monster} shrieks."
  games: core
  means:
    vanilla: A shrieker woke the level's monsters, and 1 shriek in 10 creates a monster, rarely a purple worm. Kill it or step away.
    slashem: A shrieker woke the level's monsters, and 1 shriek in 8 creates a monster. Kill it or step away.
  source:
    3.4.3 3.6.7 slashem: mon.c m_respond
    5.0.0: mon.c m_respond_shrieker

- text:
    - "{monster} points at you, then curses."
    - "{monster} points all around, then curses."
    - "{monster} points and curses in your general direction."
    - "{monster} points and curses at your displaced image."
    - You hear a mumbled curse.
  games: core
  means: "A spellcaster tried to cast but could not, as it is not ready yet or is canceled. It is harmless: none of your items was cursed."
  source:
    3.4.3 5.0.0 slashem: mcastu.c cursetxt; mcastu.c castmu
    3.6.7: mcastu.c castmu

- text: The air crackles around {monster}.
  games: core
  means: That monster's spell failed, and did nothing.
  source: mcastu.c castmu

- text:
    - "{monster} casts a spell at you!"
    - "{monster} casts a spell!"
  games: core
  means: A monster cast a spell, and the next message tells which. Magic resistance stops or weakens most of them, but not summoning.
  source: mcastu.c castmu

- text:
    - "{monster} casts a spell at thin air!"
    - "{monster} casts a spell at a spot near you!"
    - "{monster} casts a spell at your displaced image!"
  games: core
  means: The caster misjudged where you are, because you are invisible or displaced.
  source: mcastu.c castmu

- text: You're enveloped in flames.
  games: core
  means: A monster's fire spell hit you. Fire resistance stops the damage. It cures sliming.
  source: mcastu.c castmu

- text: But you resist the effects.
  games: core
  means: Your fire or cold resistance stopped that spell's damage.
  source: mcastu.c castmu

- text: You are hit by a shower of missiles!
  games: core
  means: A monster, such as an Angel or Yeenoghu, cast magic missiles at you. Magic resistance stops them; reflection does not.
  source: mcastu.c castmu

- text: The missiles bounce off!
  games: core
  means: Your magic resistance stopped magic missiles.
  source: mcastu.c castmu; zap.c zhitu

- text: Double Trouble...
  games: core
  means: The Wizard of Yendor cloned himself, so there are two. The clone may carry a fake Amulet.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_clone_wiz

- text:
    - "\"Destroy the thief, my pet!\""
    - "\"Destroy the thief, my pets!\""
    - Monsters appear from nowhere!
    - A monster appears from nowhere!
    - Monsters appear around a spot near you!
    - Monsters appear around your displaced image!
  games: core
  urgent: true
  means: A spellcaster cast summon nasties, and strong monsters now surround you. Magic resistance does not stop it. Teleport, dig down, take the stairs or use a scroll of scare monster, and kill the caster.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_summon_mons

- text: You feel that monsters are aware of your presence.
  games: core
  means: A spellcaster cast aggravation, which woke the monsters on this level. It is not the lasting aggravate monster intrinsic.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_spell

- text: You feel as if you need some help.
  games: core
  means: "A spellcaster cast curse items: up to 6 random items in your open inventory lose a blessing or become cursed (up to 3 with magic resistance). Check your bag of holding, luckstone and unicorn horn."
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_spell

- text: You feel a malignant aura surround you.
  games: core
  means: Up to 6 random items in your open inventory lost a blessing or became cursed (up to 3 with magic resistance), by a spell, a throne, a god or the Wizard. Test them before use; holy water or remove curse fixes it.
  source: sit.c rndcurse

- text: You feel a malignant aura surround the magic-absorbing blade.
  games: core
  means: Your wielded Magicbane absorbed a curse, as it does 19 times in 20. Nothing was cursed.
  source: sit.c rndcurse

- text: A field of force surrounds you!
  games: core
  means: Your magic resistance stopped a monster's destroy armor spell.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_destroy_armor

- text: Your skin itches.
  games: core
  means: A destroy armor spell or scroll found no armor that it could harm. Nothing was lost.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_destroy_armor

- text: You suddenly feel weaker!
  games: core
  means:
    3.4.3 3.6.7 slashem: A monster's spell drained your Strength, by more the higher its level. Magic resistance prevents it. Restore ability or a unicorn horn brings it back.
    5.0.0: A monster's spell drained your Strength, by more the higher its level. Magic resistance prevents it. Restore ability brings it back.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_weaken_you

- text: You feel momentarily weakened.
  games: core
  means: Your magic resistance stopped a spell that drains Strength. Nothing was lost.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_weaken_you

- text: "{monster} suddenly becomes transparent!"
  games: core
  means: That spellcaster made itself invisible, and you still see it with see invisible.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_disappear

- text:
    - You reel...
    - You struggle to keep your balance.
  games: core
  means: A monster's spell stunned you for 4 to 16 turns (6 to 24 with Dexterity under 12). Magic resistance or free action cuts it to 1. A unicorn horn cures it.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_stun_you

- text: You feel momentarily disoriented.
  games: core
  means: Magic resistance or free action cut a monster's stun spell to 1 turn.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_stun_you

- text:
    - You get a slight {any}.
    - Your head suddenly aches painfully!
    - Your head suddenly aches very painfully!
  games: core
  means: "A spellcaster's psi bolt hurt you: up to 5 damage if slight, 11 to 20 if painful, more if very painful. Magic resistance halves it. It does not drain Intelligence."
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_wizard_spell
    5.0.0: mcastu.c mcast_psi_bolt

- text:
    - Your skin itches badly for a moment.
    - Wounds appear on your body!
    - Severe wounds appear on your body!
    - Your body is covered with painful wounds!
  games: core
  means: "A priestly caster's open wounds spell hurt you: up to 5 damage for an itch, 6 to 10 for wounds, 11 to 20 if severe, more if painful. Magic resistance halves it."
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_open_wounds

- text: A sudden geyser slams into you from nowhere!
  games: core
  means: A priestly caster's geyser did 8d6 physical damage. Magic resistance and reflection do not help.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_geyser

- text: A pillar of fire strikes all around you!
  games: core
  means: A priestly caster's spell did 8d6 fire damage unless you resist fire. Either way it can burn armor, scrolls, potions and spellbooks.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_fire_pillar

- text: A bolt of lightning strikes down at you from above!
  games: core
  means:
    3.4.3: A priestly caster's spell did 8d6 shock damage, and can destroy wands and rings. Reflection stops it all; shock resistance stops only the damage.
    3.6.7 5.0.0 slashem: A priestly caster's spell did 8d6 shock damage, and can destroy wands and rings and blind you. Reflection stops it all; shock resistance stops only the damage.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_lightning

- text:
    - "{monster} summons insects!"
    - "{monster} summons insects around a spot near you!"
    - "{monster} summons insects around your displaced image!"
    - "{monster} transforms a clump of sticks into snakes!"
  games: core
  means: A priestly caster summoned several hostile insects around you, or snakes if no insects are left. It can do so again and again, so kill the caster or leave.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_insects

- text: You hear someone summoning insects.
  games: 3.6.7 5.0.0
  means: A priestly caster summoned several hostile insects around you, or snakes if no insects are left. It can do so again and again, so kill the caster or leave.
  source:
    3.6.7: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_insects

- text: Scales cover your eyes!
  games: core
  means: A priestly caster blinded you for 200 turns (100 with half spell damage). Magic resistance does not stop it. A unicorn horn, a carrot or extra healing cures it.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_blind_you

- text: You are frozen in place!
  games: core
  means:
    3.4.3 3.6.7 slashem: A priestly caster paralyzed you for 4 turns plus its level. Magic resistance or free action cuts it to 1 turn.
    5.0.0: A priestly caster paralyzed you for 4 turns plus its level, and did as much damage. Magic resistance or free action cuts it to 1 turn.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_paralyze

- text: You stiffen briefly.
  games: core
  means: Magic resistance or free action cut a monster's paralysis spell to 1 turn. This is not stoning.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_paralyze

- text:
    - You feel confused!
    - You feel more confused!
    - You feel trippy!
    - You feel trippier!
  games: core
  means: A priestly caster confused you, for as many turns as its level. Magic resistance prevents it. A unicorn horn cures it.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_confuse_you

- text: You feel momentarily dizzy.
  games: core
  means: Your magic resistance stopped a monster's confusion spell.
  source:
    3.4.3 3.6.7 slashem: mcastu.c cast_cleric_spell
    5.0.0: mcastu.c mcast_confuse_you

- text: A pool appears beneath you!
  games: slashem
  means: A monster's spell made water under you. Unless you float, fly or walk on water, you fall in, soak your items and may drown.
  source: mcastu.c cast_wizard_spell

- text: Undead creatures are called forth from the grave!
  games: slashem
  means: A monster's spell summoned undead around you.
  source: mcastu.c cast_wizard_spell

- text: You feel vaguely nervous.
  games: core
  means: The Wizard of Yendor's harassment, which follows his death or the invocation, did nothing this time. Later it may curse items, summon monsters or bring him back.
  source: wizard.c intervene

- text:
    - You notice a black glow surrounding you.
    - You notice a {color} glow surrounding you.
  games: core
  means: The Wizard of Yendor's harassment is cursing random items in your open inventory. Check your bag of holding, luckstone and unicorn horn.
  source: wizard.c intervene

- text:
    - "\"So thou thought thou couldst kill me, fool.\""
    - "\"So thou thought thou couldst elude me, fool.\""
  games: core
  urgent: true
  means: The Wizard of Yendor is back, next to you. He can steal the Amulet or a quest artifact, curse items and summon monsters. Kill him fast; a wand of death works. He keeps returning.
  source: wizard.c resurrect

- text: You get the creepy feeling that somebody noticed your taking the Amulet.
  games: core
  means: The Wizard of Yendor woke up because you carry the Amulet, and is coming for it.
  source: wizard.c amulet

- text:
    - The Amulet of Yendor feels hot!
    - The Amulet of Yendor feels very warm.
    - The Amulet of Yendor feels warm.
  games: core
  means: "The Amulet, worn or wielded, senses this level's magic portal: within 3 squares if hot, 8 if very warm, 12 if warm."
  source:
    3.4.3 3.6.7 slashem: wizard.c amulet; objects.c
    5.0.0: wizard.c amulet; objects.h

- text:
    - "{monster} breathes fire!"
    - "{monster} breathes frost!"
    - "{monster} breathes lightning!"
  games: core
  means: "A breath ray: reflection turns it away, and the matching resistance stops the damage, though not the harm to your items. Step out of its straight lines."
  source: mthrowu.c breamu; mthrowu.c

- text: "{monster} breathes sleep gas!"
  games: core
  means: A breath ray that can put you to sleep for dozens of turns. Sleep resistance or reflection stops it. Step out of its straight lines.
  source: mthrowu.c breamu; mthrowu.c

- text: "{monster} breathes a disintegration blast!"
  games: core
  urgent: true
  means: A hit destroys your shield, or else your body armor and cloak, and with neither shield nor body armor kills you. Reflection or disintegration resistance stops it; magic resistance does not. Step out of line.
  source: mthrowu.c breamu; mthrowu.c; zap.c zhitu

- text: "{monster} breathes poison gas!"
  games: core
  means:
    3.4.3 3.6.7 slashem: A poisonous breath ray, which poison resistance or reflection stops. Without them it can kill outright or lower Dexterity. Step out of its straight lines.
    5.0.0: A poisonous breath ray, which poison resistance or reflection stops. Without them it can do heavy damage or lower Dexterity. Step out of its straight lines.
  source: mthrowu.c breamu; mthrowu.c

- text: "{monster} breathes acid!"
  games: core
  means: An acid breath ray, which also corrodes weapons and armor. Reflection stops it, and acid resistance stops the damage. Step out of its straight lines.
  source: mthrowu.c breamu; mthrowu.c

- text: You hear a cough.
  games: core
  means: A canceled monster out of sight tried to breathe at you, and could not.
  source: mthrowu.c breamu; mthrowu.c

- text: You don't feel hot!
  games: core
  means:
    3.4.3 3.6.7 slashem: Your fire resistance stopped a fire ray's damage. Armor, scrolls, potions and spellbooks can still burn.
    5.0.0: Your fire resistance stopped a fire ray's damage. Armor, scrolls, potions and spellbooks can still burn. Resistance from a worn or wielded item protects all but armor 99 times in 100.
  source: zap.c zhitu

- text: You don't feel cold.
  games: core
  means:
    3.4.3 3.6.7 slashem: Your cold resistance stopped a cold ray's damage. Potions can still shatter.
    5.0.0: Your cold resistance stopped a cold ray's damage. Potions can still shatter. Resistance from a worn or wielded item protects them 99 times in 100.
  source: zap.c zhitu

- text: You don't feel sleepy.
  games: core
  means: Your sleep resistance stopped a sleep ray.
  source: zap.c zhitu

- text: You are not disintegrated.
  games: core
  means: Your disintegration resistance stopped a black dragon's breath, and saved your armor too.
  source: zap.c zhitu

- text: You aren't affected.
  games: core
  means: "You resisted the ray: lightning with shock resistance, or a death ray with magic resistance."
  source: zap.c zhitu

- text: Boing!
  games: core
  means:
    3.4.3: Magic resistance stopped a wand of striking, aimed at you or at a monster.
    3.6.7 5.0.0: Magic resistance stopped a wand of striking or a force bolt, aimed at you or at a monster.
    slashem: Magic resistance stopped a wand of striking, aimed at you or at a monster. Drain resistance does the same to a wand of draining.
  source: muse.c mbhitm

- text:
    - The wand hits you!
    - The wand misses you.
  games: core
  means: A monster zapped a wand of striking at you, which does 2d12 damage if it hits. Magic resistance stops it; reflection does not.
  source: muse.c mbhitm

- text:
    - "{item} boils and explodes!"
    - "{item} boil and explode!"
  games: core
  means:
    3.4.3 3.6.7 slashem: "Fire destroyed those potions, for a little damage and a whiff of their vapor. Fire resistance alone does not protect items: keep them in a bag."
    5.0.0: Fire destroyed those potions, for a little damage and a whiff of their vapor. Fire resistance from a worn or wielded item protects your things 99 times in 100; the intrinsic does not. A bag keeps them safe.
  source: zap.c destroy_strings; zap.c

- text:
    - "{item} freezes and shatters!"
    - "{item} freeze and shatter!"
  games: core
  means:
    3.4.3 3.6.7 slashem: "Cold destroyed those potions, for a little damage. Cold resistance alone does not protect items: keep them in a bag."
    5.0.0: Cold destroyed those potions, for a little damage. Cold resistance from a worn or wielded item protects your things 99 times in 100; the intrinsic does not. A bag keeps them safe.
  source: zap.c destroy_strings; zap.c

- text:
    - "{item} catches fire and burns!"
    - "{item} catch fire and burn!"
  games: core
  means:
    3.4.3 3.6.7 slashem: "Fire destroyed those scrolls or that spellbook. Fire resistance alone does not protect items: keep them in a bag."
    5.0.0: Fire destroyed those scrolls or that spellbook. Fire resistance from a worn or wielded item protects your things 99 times in 100; the intrinsic does not. A bag keeps them safe.
  source: zap.c destroy_strings; zap.c

- text: "{item} turns to dust and vanishes!"
  games: core
  means:
    3.4.3 3.6.7 slashem: "Electricity destroyed that ring. Shock resistance alone does not protect items: keep spares in a bag."
    5.0.0: Electricity destroyed that ring. Shock resistance from a worn or wielded item protects your things 99 times in 100; the intrinsic does not. A bag keeps them safe.
  source: zap.c destroy_strings; zap.c

- text: "{item} breaks apart and explodes!"
  games: core
  means:
    3.4.3 3.6.7 slashem: "Electricity destroyed that wand. Shock resistance alone does not protect items: keep spares in a bag."
    5.0.0: Electricity destroyed that wand. Shock resistance from a worn or wielded item protects your things 99 times in 100; the intrinsic does not. A bag keeps them safe.
  source: zap.c destroy_strings; zap.c

- text:
    - Your {item} rusts!
    - Your {item} rusts further!
    - Your {item} rusts completely!
    - Your {item} rust!
    - Your {item} rust further!
    - Your {item} rust completely!
  games: core
  means: That iron item rusted one step, of three at most. Each step takes 1 from a weapon's damage or from armor's base AC. Enchant weapon or armor, read confused and not cursed, repairs and rustproofs your weapon or one random worn piece.
  source:
    3.4.3 slashem: wield.c erode_obj; trap.c rust_dmg
    3.6.7 5.0.0: trap.c erode_obj

- text:
    - Your {item} corrodes!
    - Your {item} corrodes further!
    - Your {item} corrodes completely!
    - Your {item} corrode!
    - Your {item} corrode further!
    - Your {item} corrode completely!
  games: core
  means:
    3.4.3 3.6.7 slashem: Acid or a black pudding corroded that item one step, of three at most. Each step takes 1 from a weapon's damage or from armor's base AC. Confused, non-cursed enchant weapon or armor repairs your weapon or one random worn piece.
    5.0.0: Acid, a black pudding or destroy armor corroded that item one step, of three at most. Each step takes 1 from a weapon's damage or from armor's base AC. Confused, non-cursed enchant weapon or armor repairs your weapon or one random worn piece.
  source:
    3.4.3 slashem: wield.c erode_obj; trap.c rust_dmg
    3.6.7 5.0.0: trap.c erode_obj

- text:
    - Your {item} smoulders!
    - Your {item} smoulders further!
    - Your {item} smoulders completely!
    - Your {item} smoulder!
    - Your {item} smoulder further!
    - Your {item} smoulder completely!
  games: core
  means:
    3.4.3 3.6.7 slashem: Fire burnt that item one step, of three at most. Each step takes 1 from armor's base AC. Enchant armor, read confused and not cursed, repairs and fireproofs one random worn piece.
    5.0.0: Fire or destroy armor burnt that item one step, of three at most. Each step takes 1 from armor's base AC. Enchant armor, read confused and not cursed, repairs and fireproofs one random worn piece.
  source:
    3.4.3 slashem: wield.c erode_obj; trap.c rust_dmg
    3.6.7 5.0.0: trap.c erode_obj

- text:
    - Your {item} rots!
    - Your {item} rots further!
    - Your {item} rots completely!
    - Your {item} rot!
    - Your {item} rot further!
    - Your {item} rot completely!
  games: core
  means: That item rotted one step, of three at most, as from a brown pudding. Each step takes 1 from armor's base AC. Enchant armor, read confused and not cursed, repairs one random worn piece.
  source:
    3.4.3 slashem: wield.c erode_obj; trap.c rust_dmg
    3.6.7 5.0.0: trap.c erode_obj

- text:
    - Somehow, your {item} is not affected by the heat.
    - Somehow, your {item} is not affected by the oxidation.
    - Somehow, your {item} is not affected by the decay.
    - Somehow, your {item} is not affected by the corrosion.
    - Somehow, your {item} are not affected by the heat.
    - Somehow, your {item} are not affected by the oxidation.
    - Somehow, your {item} are not affected by the decay.
    - Somehow, your {item} are not affected by the corrosion.
  games: 3.6.7 5.0.0
  means: That item escaped erosion because it is erodeproof, or blessed and lucky. If it now shows as rustproof, fireproof or the like, it is safe for good.
  source: trap.c erode_obj

- text:
    - Somehow, your {item} is not affected.
    - Somehow, your {item} are not affected.
  games: 3.4.3 slashem
  means: That item escaped erosion because it is erodeproof, or blessed and lucky. If it now shows as rustproof, fireproof or the like, it is safe for good.
  source: wield.c erode_obj; trap.c rust_dmg

- text:
    - Your {item} is not affected by heat.
    - Your {item} is not affected by oxidation.
    - Your {item} is not affected by decay.
    - Your {item} is not affected by corrosion.
    - Your {item} are not affected by heat.
    - Your {item} are not affected by oxidation.
    - Your {item} are not affected by decay.
    - Your {item} are not affected by corrosion.
  games: 3.6.7 5.0.0
  means: That item cannot be eroded in that way, by its material or because it is erodeproof.
  source: trap.c erode_obj

- text:
    - Your {item} is not affected.
    - Your {item} are not affected.
  games: 3.4.3 slashem
  means: That item cannot be eroded in that way, by its material or because it is erodeproof.
  source: wield.c erode_obj; trap.c rust_dmg

- text:
    - Your {item} looks completely rusted.
    - Your {item} looks completely corroded.
    - Your {item} looks completely burnt.
    - Your {item} looks completely rotten.
    - Your {item} look completely rusted.
    - Your {item} look completely corroded.
    - Your {item} look completely burnt.
    - Your {item} look completely rotten.
  games: core
  means: That item is already as eroded as it can get, so this did no more harm.
  source:
    3.4.3 slashem: wield.c erode_obj; trap.c rust_dmg
    3.6.7 5.0.0: trap.c erode_obj

- text:
    - Your {item} crumbles and turns to dust!
    - Your shirt crumbles into tiny threads and falls apart!
    - Your gloves vanish!
    - Your boots disintegrate!
    - Your shield crumbles away!
  games: core
  means:
    3.4.3 3.6.7 slashem: That armor is destroyed for good, by a monster's destroy armor spell (magic resistance stops it), a scroll of destroy armor or a disintegration blast. Check what properties you lost with it.
    5.0.0: That armor is destroyed for good, by a scroll of destroy armor or a disintegration blast. Check what properties you lost with it.
  source:
    3.4.3 slashem: do_wear.c destroy_arm
    3.6.7: do_wear.c destroy_arm; objnam.c suit_simple_name
    5.0.0: do_wear.c disintegrate_arm; objnam.c suit_simple_name

- text: Your armor turns to dust and falls to the {surface}!
  games: 3.4.3 3.6.7 slashem
  means: That armor is destroyed for good, by a monster's destroy armor spell (magic resistance stops it), a scroll of destroy armor or a disintegration blast. Check what properties you lost with it.
  source:
    3.4.3 slashem: do_wear.c destroy_arm
    3.6.7: do_wear.c destroy_arm; objnam.c suit_simple_name

- text: Your {item} turns to dust and falls to the {surface}!
  games: 5.0.0
  means: That armor is destroyed for good, by a scroll of destroy armor or a disintegration blast. Check what properties you lost with it.
  source: do_wear.c disintegrate_arm; objnam.c suit_simple_name

- text: Your {item} turns to dust and is blown away!
  games: 3.6.7 5.0.0
  means:
    3.6.7: That armor is destroyed for good, by a monster's destroy armor spell (magic resistance stops it), a scroll of destroy armor or a disintegration blast. Check what properties you lost with it.
    5.0.0: That armor is destroyed for good, by a scroll of destroy armor or a disintegration blast. Check what properties you lost with it.
  source:
    3.6.7: do_wear.c destroy_arm; objnam.c suit_simple_name
    5.0.0: do_wear.c disintegrate_arm; objnam.c suit_simple_name

- text: Your helmet turns to dust and is blown away!
  games: 3.4.3 slashem
  means: That armor is destroyed for good, by a monster's destroy armor spell (magic resistance stops it), a scroll of destroy armor or a disintegration blast. Check what properties you lost with it.
  source: do_wear.c destroy_arm

- text:
    - Something is burning your lungs!
    - You cough and spit blood!
  games: core
  means: You are in a cloud of poison gas, which hurts and blinds you every turn. Step out of it. Poison resistance stops the damage.
  source: region.c inside_gas_cloud; decl.c

- text: You cough!
  games: core
  means:
    3.4.3 slashem: You are in a cloud of poison gas, which blinds you while you stay. Poison resistance stops its damage. Step out of it.
    3.6.7 5.0.0: You are in a cloud of poison gas, which blinds you while you stay. Poison resistance stops its damage. Step out of it. Eyes also sting when venom hits you while blind.
  source: region.c inside_gas_cloud

- text: Your eyes sting.
  games: 3.6.7 5.0.0
  means: You are in a cloud of poison gas, which blinds you while you stay. Poison resistance stops its damage. Step out of it. Eyes also sting when venom hits you while blind.
  source: region.c inside_gas_cloud

- text:
    - "{monster} is suddenly moving faster."
    - "{monster} is suddenly moving much faster."
  games: core
  means: That monster sped up for good, by a spell, a potion, a wand of speed monster or speed boots. If you just zapped it, the wand is speed monster.
  source: worn.c mon_adjust_speed

- text:
    - "{monster} seems to be moving slower."
    - "{monster} seems to be moving much slower."
  games: core
  means: That monster was slowed. If you just zapped it, the wand is slow monster.
  source: worn.c mon_adjust_speed

- text: "{monster} is slowing down."
  games: core
  means: That monster has begun turning to stone, and dies unless it eats a lizard or something acidic. You are not the one being stoned.
  source: worn.c mon_adjust_speed

- text:
    - You hear a nearby zap.
    - You hear a distant zap.
  games: core
  means: A monster that you cannot see zapped a wand.
  source:
    3.4.3 slashem: muse.c mzapmsg
    3.6.7 5.0.0: muse.c mzapwand

- text:
    - "{monster} looks better."
    - "{monster} looks much better."
    - "{monster} looks completely healed."
  games: core
  means: "That monster healed itself. After a potion: \"better\" is healing, \"much better\" extra healing, and \"completely healed\" full healing."
  source:
    3.4.3 slashem: muse.c use_defensive
    3.6.7 5.0.0: muse.c use_defensive; mcastu.c m_cure_self

- text:
    - "{monster} has made a hole in the {surface}."
    - You hear something crash through the {surface}.
  games: core
  means: A monster zapped a wand of digging downward and fled to the level below. The hole stays.
  source: muse.c use_defensive; decl.c

- text:
    - "{monster} escapes upstairs!"
    - "{monster} escapes downstairs!"
    - "{monster} escapes up the ladder!"
    - "{monster} escapes down the ladder!"
  games: core
  means: That monster fled to the next level, with all that it carries. It will be near the stairs there.
  source:
    3.4.3 3.6.7 slashem: muse.c use_defensive
    5.0.0: muse.c use_defensive; muse.c mon_escape

- text: "{monster} escapes the dungeon!"
  games: core
  means: That monster left by the up stairs of level 1, and is gone for good with all that it carried.
  source:
    3.4.3 3.6.7 slashem: muse.c use_defensive
    5.0.0: muse.c use_defensive; muse.c mon_escape

- text: You hear a bugle playing reveille!
  games: core
  means: A soldier blew a bugle, which wakes the soldiers on this level.
  source: muse.c use_defensive

- text: "{monster} seems more experienced."
  games: core
  means: That monster quaffed a potion of gain level, and is a level stronger.
  source: muse.c use_misc

- text: "{monster} rises up, through the {surface}!"
  games: core
  means: That monster quaffed a cursed potion of gain level, and is now on the level above.
  source: muse.c use_misc

- text: "{monster} looks uneasy."
  games: core
  means: That monster quaffed a cursed potion of gain level where it could not rise.
  source: muse.c use_misc

- text:
    - Suddenly you cannot see {monster}.
    - "{monster} body takes on a strange transparency."
    - "{monster} body takes on a normal transparency."
  games: core
  means: That monster made itself invisible with a potion or wand, and is still there.
  source: muse.c use_misc

- text: "{monster} suddenly mutates!"
  games: core
  means: That monster quaffed a potion of polymorph, and may now be far stronger.
  source: muse.c use_misc

- text:
    - "{monster} flicks a bullwhip towards your hand!"
    - "{monster} flicks a bullwhip towards your hands!"
    - The bullwhip wraps around {item} you're wielding!
  games: core
  means: A monster is trying to disarm you with a bullwhip, and succeeds 3 times in 4 unless your weapon is welded. Check that you still wield it.
  source: muse.c use_misc

- text:
    - "{monster} yanks {item} from your hand!"
    - "{monster} yanks {item} from your hands!"
    - "{monster} yanks {item} to the {surface}!"
    - "{monster} snatches {item}!"
  games: core
  means: A bullwhip disarmed you. Your weapon is under the monster ("from your hand"), at your feet ("to the floor") or in its hands ("snatches"). Wield something now.
  source: muse.c use_misc

- text: The whip slips free.
  games: core
  means: The monster's bullwhip failed to disarm you.
  source: muse.c use_misc

- text:
    - For some reason, {monster} presence is known to you.
    - You feel aggravated at {monster}.
  games: core
  means: That monster quaffed a cursed potion of invisibility, which shows you where it is. You are unharmed.
  source: muse.c you_aggravate

- text: "{monster} rises from the dead!"
  games: core
  means: A corpse revived, as trolls and Riders do by themselves. To keep a troll dead, eat or tin its corpse, or kill it by stoning.
  source: do.c revive_corpse

- text: The black blade drains your life!
  games: core
  means: You were hit with Stormbringer, and lose an experience level. Drain resistance prevents it.
  source: artifact.c artifact_hit

- text: "{monster} suddenly drops from the {surface}!"
  games: core
  means: A piercer that hid on the ceiling fell on you. A hard helmet turns the blow.
  source: hack.c spoteffects

- text: "{monster} divides as you hit it!"
  games: core
  means:
    3.4.3 slashem: Hitting a black or brown pudding with an iron weapon split it in two. Use another material, spells or bare hands to stop it.
    3.6.7 5.0.0: Hitting a black or brown pudding with an iron or metal weapon split it in two. Use another material, spells or bare hands to stop it.
  source:
    3.4.3 3.6.7 slashem: uhitm.c hmon_hitmon
    5.0.0: uhitm.c hmon_hitmon_splitmon

- text:
    - You feel like an evil coward for using a poisoned weapon.
    - You dishonorably use a poisoned weapon!
  games: core
  means: Using a poisoned weapon as a lawful character or a Samurai cost 1 point of alignment record. Luck is unchanged.
  source:
    3.4.3 3.6.7 slashem: uhitm.c hmon_hitmon
    5.0.0: uhitm.c hmon_hitmon_poison

- text:
    - Your {item} is no longer poisoned.
    - Your {item} are no longer poisoned.
  games: core
  means: The poison wore off that weapon. Dip it in a potion of sickness to poison it again.
  source: uhitm.c hmon_hitmon

- text: "{monster} {any} from your powerful strike!"
  games: core
  means: Your unarmed blow staggered it, and may knock it back a square.
  source:
    3.4.3 3.6.7 slashem: uhitm.c hmon_hitmon; mondata.c
    5.0.0: uhitm.c hmon_hitmon_stagger; mondata.c

- text:
    - Your silver {item} sears {monster} flesh!
    - The silver sears {monster} flesh!
  games: core
  means: That monster hates silver, as demons, vampires and werecreatures do, and takes up to 20 extra damage from it.
  source:
    3.4.3 3.6.7 slashem: uhitm.c hmon_hitmon
    5.0.0: uhitm.c hmon_hitmon_msg_silver

- text: Your {item} passes harmlessly through {monster}.
  games: 3.6.7 5.0.0
  means: It is a shade, which ordinary weapons cannot hurt. Use silver, a blessed weapon or magic.
  source: uhitm.c shade_miss; uhitm.c hmon_hitmon

- text: "{monster} appears confused."
  games: core
  means: Your glowing hands, from confuse monster, confused it.
  source: uhitm.c hmon_hitmon

- text: You sense a faint wave of psychic energy.
  games: core
  means: A mind flayer is somewhere on this level, more than 8 squares away. At that range it does no harm.
  source:
    3.4.3 3.6.7 slashem: monmove.c dochug
    5.0.0: monmove.c mind_blast

- text:
    - A wave of psychic energy pours over you!
    - "{monster} concentrates."
  games: core
  means: A mind flayer sent out a mental blast, which can hurt within 8 squares, even through walls, and is likelier to if you have telepathy. It does not drain Intelligence; its tentacles do.
  source:
    3.4.3 3.6.7 slashem: monmove.c dochug
    5.0.0: monmove.c mind_blast

- text:
    - It locks on to your telepathy!
    - It locks on to your latent telepathy!
    - It locks on to your mind!
  games: core
  means:
    vanilla: A mind flayer's blast hit you for 1 to 15 damage. It is within 8 squares. Telepathy makes you easier to hit. It does not drain Intelligence.
    slashem: A mind flayer's blast hit you for 4 to 7 damage (Cthulhu's, 10 to 19). It is within 8 squares. Telepathy makes you easier to hit. It does not drain Intelligence.
  source:
    3.4.3 3.6.7 slashem: monmove.c dochug
    5.0.0: monmove.c mind_blast

- text: It feels quite soothing.
  games: core
  means: The mind flayer that sent the psychic wave is peaceful, so it did no harm.
  source:
    3.4.3 3.6.7 slashem: monmove.c dochug
    5.0.0: monmove.c mind_blast

- text: "Wait!  That's {monster}!"
  games: core
  means: What you walked into was a monster in disguise, usually a mimic. Mimics hit hard but are slow; large and giant ones stick to you, so you cannot walk away.
  source:
    3.4.3 3.6.7 slashem: uhitm.c stumble_onto_mimic
    5.0.0: uhitm.c that_is_a_mimic

- text:
    - The door actually was {monster}!
    - That gold was {monster}!
  games: 3.4.3 3.6.7 slashem
  means: What you walked into was a monster in disguise, usually a mimic. Mimics hit hard but are slow; large and giant ones stick to you, so you cannot walk away.
  source: uhitm.c stumble_onto_mimic

- text:
    - That {any} actually is {monster}!
    - "Wait!  That {any} is really {monster}!"
  games: 5.0.0
  means: What you walked into was a monster in disguise, usually a mimic. Mimics hit hard but are slow; large and giant ones stick to you, so you cannot walk away.
  source: uhitm.c that_is_a_mimic

- text: "{monster} multiplies!"
  games: core
  means: It split in two, as a gremlin does in water or a fountain.
  source: potion.c split_mon

- text: "{monster} multiplies from your heat!"
  games: core
  means: Your melee attack fed a brown mold or blue jelly, and it split in two. Use ranged attacks.
  source: potion.c split_mon

- text: "{monster} medallion begins to glow!"
  games: core
  means: That monster wore an amulet of life saving, and is alive again. The amulet is used up, and you now know its appearance.
  source: mon.c lifesaved_monster

- text:
    - Your medallion begins to glow!
    - Your medallion feels warm!
    - The medallion crumbles to dust!
    - You survived that attempt on your life.
  games: core
  means:
    vanilla: An amulet of life saving undid a death and is used up. If it was yours, you lost 1 Constitution, and whatever killed you is probably still there.
    slashem: An amulet of life saving undid a death and is used up. If it was yours, you lost 1 Constitution, and whatever killed you is probably still there. An amulet versus stone does the same for stoning, and loses a blessing or turns cursed.
  source:
    vanilla: end.c done; end.c savelife
    slashem: end.c done

- text:
    - The seemingly dead {monster} suddenly transforms and rises as {any}!
    - "{monster} suddenly reconstitutes and rises as {any}!"
  games: 3.6.7 5.0.0
  means: That bat, fog cloud or wolf was a shapeshifted vampire. It is back in its own form with full HP, and must be killed again. Its bite drains levels.
  source:
    3.6.7: mon.c mondead
    5.0.0: mon.c vamprises

- text: "{monster} body crumbles into dust."
  games: core
  means: A lich or Vlad died, and leaves no corpse. It is dead for good.
  source: mon.c corpse_chance

- text: "{monster} spits venom!"
  games: core
  means: A cobra's or black naga's venom can blind or burn you at range. Step out of its straight lines.
  source:
    3.4.3: mthrowu.c spitmu
    3.6.7 5.0.0: mthrowu.c spitmm
    slashem: mhitm.c spitmm

- text: A dry rattle comes from {monster} throat.
  games: core
  means: That monster is canceled, and cannot spit venom.
  source:
    3.4.3: mthrowu.c spitmu
    3.6.7 5.0.0: mthrowu.c spitmm
    slashem: mhitm.c spitmm

- text: The venom blinds you.
  games: core
  means: "Spat venom blinded you for a time. Wipe your face with #wipe or a towel."
  source: mthrowu.c m_throw

- text: "Yecch!  You've been creamed."
  games: core
  means: "A thrown cream pie blinded you for a time. Wipe your face with #wipe or a towel."
  source: mthrowu.c m_throw

- text:
    - "{monster} zaps {item}, which suddenly explodes!"
    - You hear a zap and an explosion in the distance.
  games: core
  means: A monster zapped a cursed wand, which blew up and hurt it.
  source: muse.c precheck

- text: "{monster} seems limber!"
  games: core
  means: That monster cured its own stoning with a lizard or something acidic.
  source: muse.c mon_consume_unstone

- text: A mysterious force prevents {monster} from teleporting!
  games: core
  means: This level forbids teleporting, so that monster stays where it is, and so would you.
  source: teleport.c tele_restrict

- text:
    - "{monster} vanishes and reappears."
    - "{monster} vanishes and reappears next to you."
    - "{monster} vanishes and reappears close by."
    - "{monster} vanishes and reappears closer to you."
    - "{monster} vanishes and reappears farther away."
  games: 5.0.0
  means: That monster teleported, and is still on this level.
  source: teleport.c rloc_to_core

- text: Touching {item} is a fatal mistake...
  games: 3.6.7 5.0.0
  means: You touched a cockatrice or chickatrice corpse with bare hands, which stones you at once. While blind, stepping onto one without gloves is enough.
  source: invent.c feel_cockatrice

- text: Touching the {any} corpse is a fatal mistake...
  games: 3.4.3 slashem
  means:
    3.4.3: You touched a cockatrice or chickatrice corpse with bare hands, which stones you at once. While blind, stepping onto one without gloves is enough.
    slashem: You touched a cockatrice, chickatrice, basilisk or asphynx corpse with bare hands, which stones you at once. While blind, stepping onto one without gloves is enough.
  source: invent.c feel_cockatrice

- text: You begin bashing monsters with {item}.
  games: 3.6.7 5.0.0
  means: What you wield is not a proper melee weapon, such as a bow, an arrow or a lamp, and may do very little damage. Wield your weapon again.
  source:
    3.6.7: uhitm.c attack
    5.0.0: uhitm.c do_attack

- text: You begin bashing monsters with your {item}.
  games: 3.4.3 slashem
  means: What you wield is not a proper melee weapon, such as a bow, an arrow or a lamp, and may do very little damage. Wield your weapon again.
  source: uhitm.c attack

- text:
    - You begin {any} monsters with your bare hands.
    - You begin {any} monsters with your gloved hands.
  games: 3.6.7 5.0.0
  means: "You are fighting with no weapon. If that is a surprise, it was stolen, dropped or unwielded: check your inventory."
  source:
    3.6.7: uhitm.c attack
    5.0.0: uhitm.c do_attack

- text: You cannot fight while so heavily loaded.
  games: core
  means: You are Overtaxed or Overloaded. Drop something before you can attack.
  source:
    3.4.3 3.6.7 slashem: uhitm.c attack
    5.0.0: uhitm.c do_attack

- text: You miss wildly and stumble forwards.
  games: 3.6.7 5.0.0
  means: A leprechaun dodged your attack, and you stepped into its square.
  source:
    3.6.7: uhitm.c attack
    5.0.0: uhitm.c do_attack

- text:
    - You feel very attracted to {monster}.
    - "{monster} murmurs in your ear, while helping you undress."
    - "{monster} murmurs sweet nothings into your ear."
  games: core
  means: A foocubus is seducing you and taking off your armor. If body armor and cloak come off you get a good or a bad effect, good more often with high Charisma and Intelligence, and it may take gold. Dress again afterward.
  source: mhitu.c doseduce

- text: Time stands still while you and {monster} lie in each other's arms...
  games: core
  means: A foocubus encounter took place, and the next messages tell its effect. Put your armor back on afterward.
  source: mhitu.c doseduce

- text: "{monster} seems to have enjoyed it more than you..."
  games: core
  means: "The foocubus encounter went badly: you lose energy, Constitution, Wisdom, a level or HP, as the next message tells."
  source: mhitu.c doseduce

- text: You seem to have enjoyed it more than {monster}...
  games: core
  means: "The foocubus encounter went well: you gain energy, Constitution, Wisdom, a level or full HP, as the next message tells."
  source: mhitu.c doseduce

- text: You feel drained of energy.
  games: core
  means: A foocubus took all your current energy, and some of your maximum.
  source: mhitu.c doseduce

- text: You are down in the dumps.
  games: core
  means: A foocubus lowered your Constitution by 1.
  source: mhitu.c doseduce

- text: Your senses are dulled.
  games: core
  means: A foocubus lowered your Wisdom by 1.
  source: mhitu.c doseduce

- text: You feel out of shape.
  games: core
  means: A foocubus drained an experience level.
  source: mhitu.c doseduce

- text: You have a curious feeling...
  games: core
  means: A foocubus would have drained a level, but you resist level drain.
  source: mhitu.c doseduce

- text: You feel exhausted.
  games: core
  means: A foocubus encounter cost you 6 to 15 HP.
  source: mhitu.c doseduce

- text: You feel raised to your full potential.
  games: core
  means: A foocubus refilled your energy and raised its maximum.
  source: mhitu.c doseduce

- text: You feel good enough to do it again.
  games: core
  means: A foocubus raised your Constitution by 1.
  source: mhitu.c doseduce

- text: You will always remember {monster}...
  games: core
  means: A foocubus raised your Wisdom by 1.
  source: mhitu.c doseduce

- text: That was a very educational experience.
  games: core
  means: A foocubus gave you an experience level.
  source: mhitu.c doseduce

- text: You feel restored to health!
  games: core
  means: A foocubus restored all your HP.
  source: mhitu.c doseduce

- text: "{monster} acts as though {any} has got a headache."
  games: core
  means: That foocubus is not ready for another encounter yet. It recovers within 100 turns.
  source: mhitu.c doseduce

- text: "{monster} acts as though {any} has got a severe headache."
  games: core
  means: That foocubus is canceled, and will never seduce you again.
  source: mhitu.c doseduce

- text:
    - "\"You're such a nice guy; I wish...\""
    - "\"You're such a sweet lady; I wish...\""
  games: core
  means: You kept your body armor or cloak on, so the foocubus gave up and leaves.
  source: mhitu.c doseduce

- text: "{monster} takes {any} for services rendered!"
  games: core
  means: The foocubus took gold from your open inventory. Kill it to get it back; gold in a bag is safe.
  source: mhitu.c doseduce
