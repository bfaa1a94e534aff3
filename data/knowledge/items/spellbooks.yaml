- about: Book of the Dead
  games: core
  does: One of the three invocation items, guarded by the Wizard of Yendor. On the vibrating square, light the Candelabrum with 7 candles, ring the Bell, then read it at once to open the stairs to the Sanctum. None may be cursed.
  danger: Reading it while it is cursed, or on the vibrating square with the Bell unrung or the Candelabrum unlit, can raise hostile undead.
  blessed: Read elsewhere, it makes the undead in sight peaceful, and can tame adjacent ones of your alignment.
  cursed: It cannot be used for the invocation. Read elsewhere, it raises undead, and 1 time in 3 a master lich.
  tell: It is always the papyrus spellbook.
  notes:
    - The Bell must have been rung fewer than 5 turns before you finish reading.
    - It teaches no spell, cannot be blanked or put in a container, and does not break illiterate conduct.
    - 3.4.3 slashem: It cannot be read while blind.
      3.6.7 5.0.0: It can be read while blind.
  source: spell.c deadbook; read.c doread; pickup.c in_container; zap.c cancel_item

- about: novel
  games: 3.6.7 5.0.0
  does: A Discworld novel. Reading it shows a passage and teaches no spell. The first one that you read gives 20 experience points, and it breaks illiterate conduct.
  tell: It is always the paperback book.
  source: spell.c study_book

- about: spellbook of acid stream
  games: slashem
  does: The spell fires a bouncing ray of acid for 1d6 damage, plus 1d6 for every 2 of your experience levels. It can corrode the target's weapon and armor.
  danger: The ray can bounce back at you. Casting it at yourself does 12d6.
  notes:
    - Intelligence and skill add from -2 to +5 dice.
  source: spell.c spelleffects; zap.c weffects; zap.c zhitm; zap.c zapyourself; zap.c spell_damage_bonus

- about: spellbook of blank paper
  games: core
  does: Teaches nothing. A magic marker can write a spellbook on it, for 5 to just under 10 charges a level of the spell.
  tell: It is always the plain spellbook.
  notes:
    - Other spellbooks turn blank when wet, canceled or read too many times.
  source: spell.c study_book; spell.c learn; write.c dowrite; write.c cost; zap.c cancel_item

- about: spellbook of cancellation
  games: core
  does: "The spell is a beam like the wand's: it disables most of a monster's special attacks, and strips objects of enchantment, charges, blessings and curses. Skill does not change the effect."
  danger:
    3.4.3 3.6.7 5.0.0: Casting it at yourself cancels your whole open inventory.
    slashem: Casting it at yourself cancels your whole open inventory, or does so 1 time in 6 with magic resistance.
  notes:
    - Monsters can resist it.
    - Unlike the wand, the book is safe in a bag of holding.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c cancel_item; zap.c cancel_monst; pickup.c mbag_explodes

- about: spellbook of cause fear
  games: core
  does: The spell makes every monster in sight flee, unless it resists. It takes no direction. Skill does not change the effect.
  notes:
    - It affects your pets too.
  source: spell.c spelleffects; read.c seffect_scare_monster|seffects

- about: spellbook of chain lightning
  games: 5.0.0
  does: The spell sends lightning 2 squares in all directions for 2d6 shock damage, and it spreads on from each monster that it hits. It avoids pets and peacefuls, and does not bounce back at you.
  notes:
    - Each monster that it spreads from costs 1 more energy. Shock resistant monsters stop the chain.
    - It does nothing while you are engulfed.
    - High Intelligence adds a little damage, and low Intelligence takes some away. Skill does not change the damage.
  source: zap.c spell_damage_bonus; spell.c cast_chain_lightning; spell.c propagate_chain_lightning; zap.c zhitm

- about: spellbook of charm monster
  games: core
  does: The spell tames the monsters next to you, unless they resist, like a scroll of taming. It takes no direction. Humans, demons and most covetous monsters become peaceful at best.
  notes:
    - Monsters resist less often as your experience level rises. It calms an angry shopkeeper.
    - 5.0.0: At Skilled or better, it also adds 2 to the tameness of adjacent pets, up to 10.
    - slashem: In the black market it angers monsters instead.
  source: spell.c spelleffects; read.c maybe_tame; dog.c tamedog; zap.c resist

- about: spellbook of clairvoyance
  games: core
  does: The spell maps the area around you, about 9 squares to each side and 5 up and down. It takes no direction.
  notes:
    - 3.6.7 5.0.0: It also shows the objects and monsters there, in more detail at Skilled or better.
    - A cornuthaum blocks it, unless you are a Wizard.
  source: spell.c spelleffects; detect.c do_vicinity_map

- about: spellbook of command undead
  games: slashem
  does: The spell tames the undead next to you, unless they resist. It takes no direction, and does not affect other monsters. Skill does not change the effect.
  notes:
    - In the black market it angers them instead.
  source: spell.c spelleffects; read.c seffects; read.c maybe_tame

- about: spellbook of cone of cold
  games: core
  does:
    3.4.3 3.6.7 5.0.0: The spell fires a bouncing ray of cold for 1d6 damage, plus 1d6 for every 2 of your experience levels. At Skilled or better, it instead makes 2 to 9 small explosions around a spot that you choose.
    slashem: The spell fires a bouncing ray of cold for 1d6 damage, plus 1d6 for every 2 of your experience levels. It freezes water and lava.
  danger:
    3.4.3 3.6.7 5.0.0: The ray can bounce back at you, and the explosions scatter and can catch you. Both can shatter your potions.
    slashem: The ray can bounce back at you and shatter your potions.
  notes:
    - 3.4.3 3.6.7 5.0.0: Each explosion covers 3 by 3 squares and does about half your experience level plus 1. The spot must be in sight, within 10 squares.
    - 3.4.3 3.6.7 5.0.0: High Intelligence adds a little damage, and low Intelligence takes some away.
      slashem: Intelligence and skill add from -2 to +5 dice.
  source: spell.c spelleffects; zap.c weffects; zap.c zhitm; zap.c zapyourself; zap.c spell_damage_bonus

- about: spellbook of confuse monster
  games: core
  does:
    3.4.3 3.6.7 slashem: The spell makes your hands glow, so that your next melee hit confuses the monster unless it resists. At Skilled or better it lasts for 2 to 9 hits. It takes no direction.
    5.0.0: The spell makes your hands glow, so that your next 1 or 2 melee hits confuse monsters unless they resist. At Skilled or better it lasts for 2 to 9 hits. It takes no direction.
  notes:
    - If you are polymorphed into anything but an @, it confuses you.
  source: spell.c spelleffects; read.c seffect_confuse_monster|seffects

- about: spellbook of create familiar
  games: core
  does: "The spell creates a pet next to you: 1 time in 3 your role's kind of starting pet, and otherwise a random monster. It takes no direction."
  notes:
    - 5.0.0: Higher skill allows stronger monsters.
  source:
    3.4.3 3.6.7 slashem: spell.c spelleffects; dog.c make_familiar
    5.0.0: spell.c spelleffects; dog.c make_familiar; dog.c pick_familiar_pm

- about: spellbook of create monster
  games: core
  does: The spell creates a random monster next to you, which is not tame. It takes no direction.
  notes:
    - 3.4.3 3.6.7 5.0.0: It adds 1 to 4 more monsters 1 time in 73.
      slashem: Below Skilled, it adds 1 to 4 more monsters 1 time in 73.
  source: spell.c spelleffects; read.c seffect_create_monster|seffects

- about: spellbook of cure blindness
  games: core
  does: The spell cures your blindness. It takes no direction. Skill does not change the effect.
  notes:
    - 3.6.7 5.0.0: It also cures deafness, and clears cream from your face.
  source: spell.c spelleffects; potion.c healup

- about: spellbook of cure sickness
  games: core
  does: The spell cures your food poisoning, illness and sliming. It takes no direction, and does not cure stoning or lycanthropy.
  notes:
    - 3.6.7 5.0.0: It also stops vomiting.
  source: spell.c spelleffects; potion.c healup

- about: spellbook of detect food
  games: core
  does: The spell shows all food on the level. At Skilled or better, it also warns you once before you eat something dangerous. It takes no direction.
  notes:
    - It is the only spell that costs no nutrition for anyone, and can be cast when you are too hungry for others.
  source: spell.c spelleffects; detect.c food_detect

- about: spellbook of detect monsters
  games: core
  does: The spell shows every monster on the level, once. At Skilled or better, you keep sensing them for 21 to 60 turns. It takes no direction.
  source: spell.c spelleffects; potion.c peffect_monster_detection|peffects

- about: spellbook of detect treasure
  games: core
  does: The spell shows every object on the level, like a potion of object detection. At Skilled or better, it also shows their appearances. It takes no direction.
  source: spell.c spelleffects; detect.c object_detect

- about: spellbook of detect unseen
  games: core
  does:
    3.4.3 3.6.7 5.0.0: The spell reveals secret doors, secret corridors, traps, and hidden or invisible monsters in line of sight within 8 squares. It takes no direction. Skill does not change the effect.
    slashem: The spell reveals secret doors, secret corridors, traps, and hidden or invisible monsters in line of sight within 6 squares. It takes no direction. Skill does not change the effect.
  source: spell.c spelleffects; zap.c zapnodir; detect.c findit; detect.c findone

- about: spellbook of dig
  games: core
  does: "The spell digs like the wand: a tunnel through rock, walls and doors in the direction that you choose, or a hole to a lower level if cast down. On maze levels it digs one wall a cast."
  notes:
    - Cast from inside an engulfer, it frees you, unless that is a vortex or air elemental.
    - Skill does not change the effect.
  source: spell.c spelleffects; dig.c zap_dig

- about: spellbook of drain life
  games: core
  does: The spell is a beam that drains a level and some hit points from a monster, and a point of enchantment or a charge from objects on the floor. It does not heal you. Undead and other drain resistant monsters are immune.
  danger: Casting it at yourself costs an experience level.
  notes:
    - A monster that resists keeps its level, and takes less damage.
    - 3.4.3 3.6.7 5.0.0: High Intelligence adds a little damage, and low Intelligence takes some away. Skill does not change the damage.
      slashem: Intelligence and skill adjust the damage by -2 to +5.
  source: zap.c spell_damage_bonus; spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c drain_item

- about: spellbook of enchant armor
  games: slashem
  does: The spell acts as an uncursed scroll of enchant armor, adding +1 to a random worn piece, but works only 1 time in 14 at Unskilled, 12 at Basic, 10 at Skilled and 8 at Expert.
  danger: Like the scroll, it usually evaporates armor above +3, or above +5 for elven armor.
  source: spell.c spelleffects; read.c seffects

- about: spellbook of enchant weapon
  games: slashem
  does: The spell acts as an uncursed scroll of enchant weapon, adding +1 to your wielded weapon, but works only 1 time in 14 at Unskilled, 12 at Basic, 10 at Skilled and 8 at Expert.
  danger: Like the scroll, it evaporates a weapon above +{rule:weapon-limit} 2 times in 3.
  source: spell.c spelleffects; read.c seffects; wield.c chwepon

- about: spellbook of endure cold
  games: slashem
  does: The spell gives you cold resistance for 500 to 1,499 turns. It does nothing if you already have that as a permanent intrinsic.
  notes:
    - Intelligence and skill adjust the time by -200 to +500 turns, and casting again adds to it.
  source: spell.c spelleffects; zap.c spell_damage_bonus

- about: spellbook of endure heat
  games: slashem
  does: The spell gives you fire resistance for 500 to 1,499 turns. It does nothing if you already have that as a permanent intrinsic.
  notes:
    - Intelligence and skill adjust the time by -200 to +500 turns, and casting again adds to it.
  source: spell.c spelleffects; zap.c spell_damage_bonus

- about: spellbook of enlighten
  games: slashem
  does: The spell shows your hidden attributes, such as resistances, Luck and whether you can safely pray. It takes no direction.
  source: spell.c spelleffects

- about: spellbook of extra healing
  games: core
  does:
    3.4.3 3.6.7 5.0.0: "The spell heals 6d8 HP and cures blindness. It is a beam: aim it at yourself with the . key, or at a pet."
    slashem: "The spell heals 3d8+6 HP. It is a beam: aim it at yourself with the . key, or at a pet."
  notes:
    - Unlike the potion, it does not raise maximum HP or cure sickness. It harms Pestilence.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself

- about: spellbook of finger of death
  games: core
  does: The spell fires a bouncing death ray that kills outright. Undead and other nonliving monsters, demons and anything with magic resistance are immune, and reflection turns it back.
  danger: A rebound kills you unless you have magic resistance or reflection. Casting it at yourself kills you even with both.
  notes:
    - The ray can miss; skill and Dexterity help it hit. It heals Death.
  source: spell.c spelleffects; zap.c weffects; zap.c zhitm; zap.c zapyourself; zap.c spell_damage_bonus; zap.c spell_hit_bonus

- about: spellbook of fireball
  games: core
  does:
    3.4.3 3.6.7 5.0.0: The spell shoots a fireball that explodes at the first monster or wall, for 12d6 damage over 3 by 3 squares. At Skilled or better, it instead makes 2 to 9 small explosions around a spot that you choose.
    slashem: The spell shoots a fireball that explodes at the first monster or wall, for 12d6 fire damage over 3 by 3 squares. Reflection does not stop it.
  danger: The blast hits you too if you are next to it, and can burn your scrolls, potions and spellbooks.
  notes:
    - 3.4.3 3.6.7 5.0.0: Each small explosion covers 3 by 3 squares and does about half your experience level plus 1. The spot must be in sight, within 10 squares.
  source: spell.c spelleffects; zap.c dobuzz|buzz; explode.c explode

- about: spellbook of flame sphere
  games: slashem
  does: The spell summons a tame flaming sphere with 1 HP, which explodes in fire when it attacks. You get 2 at Skilled and 3 at Expert. It takes no direction.
  source: spell.c spelleffects; dog.c make_helper

- about: spellbook of force bolt
  games: core
  does: The spell is a beam that hits monsters in a line for 2d12 damage, and breaks doors, boulders, statues and fragile objects such as potions. Magic resistance stops it; reflection does not.
  danger: It shatters potions on the floor, in shops too, and destroys a drawbridge. Breaking a boulder in Sokoban costs 1 Luck.
  notes:
    - 3.4.3 3.6.7 5.0.0: High Intelligence adds a little damage, and low Intelligence takes some away. Skill does not change the damage.
      slashem: Intelligence and skill adjust the damage by -2 to +5.
  source: zap.c spell_damage_bonus; spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself; lock.c doorlock; zap.c bhit

- about: spellbook of freeze sphere
  games: slashem
  does: The spell summons a tame freezing sphere with 1 HP, which explodes in cold when it attacks. You get 2 at Skilled and 3 at Expert. It takes no direction.
  source: spell.c spelleffects; dog.c make_helper

- about: spellbook of haste self
  games: core
  does: The spell makes you very fast for 100 to 109 turns, or 160 to 169 at Skilled or better. Casting it again adds to the time. It takes no direction.
  source: spell.c spelleffects; potion.c peffect_speed|peffects

- about: spellbook of healing
  games: core
  does:
    3.4.3 3.6.7 5.0.0: "The spell heals 6d4 HP. It is a beam: aim it at yourself with the . key, or at a pet."
    slashem: "The spell heals 1d10+4 HP. It is a beam: aim it at yourself with the . key, or at a pet."
  notes:
    - 3.6.7 5.0.0: At Skilled or better, it also cures blindness.
    - Unlike the potion, it does not raise maximum HP. It harms Pestilence.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself

- about: spellbook of identify
  games: core
  does:
    3.4.3 slashem: The spell identifies your whole pack 1 time in 5, and otherwise 1 to 4 items. Skill does not change the effect.
    3.6.7 5.0.0: "The spell acts as an uncursed scroll of identify, which is usually good for one item. At Skilled or better it acts as a blessed one: your whole pack 1 time in 5, and otherwise 1 to 4 items."
  source: spell.c spelleffects; read.c seffect_identify|seffects

- about: spellbook of insulate
  games: slashem
  does: The spell gives you shock resistance for 500 to 1,499 turns. It does nothing if you already have that as a permanent intrinsic.
  notes:
    - Intelligence and skill adjust the time by -200 to +500 turns, and casting again adds to it.
  source: spell.c spelleffects; zap.c spell_damage_bonus

- about: spellbook of invisibility
  games: core
  does:
    3.4.3 3.6.7: The spell makes you invisible for 31 to 45 turns. It takes no direction, and is never permanent, whatever your skill.
    5.0.0: The spell makes you invisible for 100+6d100 turns. It takes no direction, and is never permanent, whatever your skill.
    slashem: The spell makes you invisible for 31 to 45 turns, or permanently at Skilled or better. It takes no direction.
  notes:
    - A worn mummy wrapping blocks it.
  source: spell.c spelleffects; potion.c peffect_invisibility|peffects

- about: spellbook of jumping
  games: core
  does: "The spell makes you jump once to a square in sight that you choose: up to 3 squares in a straight line, a little farther with each skill level, and 4 at Expert."
  notes:
    - It gets you out of a pit, web or bear trap. It fails while you are levitating, held, engulfed or in water.
  source: spell.c spelleffects; apply.c jump

- about: spellbook of knock
  games: core
  does: The spell is a beam that unlocks doors and boxes, reveals secret doors and lowers a drawbridge, like a wand of opening. It also makes an engulfer release you.
  notes:
    - 3.4.3 slashem: Cast at the chain, it removes an iron ball.
      3.6.7 5.0.0: Cast at yourself, it removes an iron ball, and frees you from a bear trap or web.
    - 5.0.0: It knocks a monster smaller than a human back 1 or 2 squares.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself; lock.c doorlock; zap.c bhit

- about: spellbook of levitation
  games: core
  does: The spell makes you levitate for 10 to 149 turns. At Skilled or better it lasts 250 to 299 turns, and you can land at will with >.
  danger: If it runs out over water or lava, you fall in.
  source: spell.c spelleffects; potion.c peffect_levitation|peffects

- about: spellbook of light
  games: core
  does: The spell permanently lights the area in line of sight within 5 squares. It takes no direction. Skill does not change the effect.
  source: spell.c spelleffects; zap.c zapnodir; read.c litroom

- about: spellbook of lightning
  games: slashem
  does: The spell fires a bouncing bolt of lightning for 1d6 damage, plus 1d6 for every 2 of your experience levels. It blinds the monsters that it hits.
  danger: The flash can blind you, and the bolt can bounce back and destroy your wands and rings.
  notes:
    - Intelligence and skill add from -2 to +5 dice.
  source: spell.c spelleffects; zap.c weffects; zap.c zhitm; zap.c zapyourself; zap.c spell_damage_bonus

- about: spellbook of magic mapping
  games: core
  does: The spell maps the whole level, without revealing secret doors. On a level that cannot be mapped, it confuses you for 1 to 30 turns instead.
  notes:
    - slashem: At Skilled or better, it also detects objects.
  source: spell.c spelleffects; read.c seffect_magic_mapping|seffects

- about: spellbook of magic missile
  games: core
  does: The spell fires a bouncing ray for 1d6 damage, plus 1d6 for every 2 of your experience levels. Magic resistance stops it, and reflection turns it back.
  danger: The ray can bounce back at you, unless you have magic resistance or reflection.
  notes:
    - 3.4.3 3.6.7 5.0.0: High Intelligence adds a little damage, and low Intelligence takes some away.
      slashem: Intelligence and skill add from -2 to +5 dice.
    - Skill and Dexterity help it hit. A Knight who carries the Magic Mirror of Merlin does double damage.
  source: spell.c spelleffects; zap.c weffects; zap.c zhitm; zap.c zapyourself; zap.c spell_damage_bonus; zap.c spell_hit_bonus

- about: spellbook of passwall
  games: slashem
  does: The spell lets you walk through walls and rock for 50 to 149 turns. It takes no direction.
  danger: If it runs out while you are inside rock, you can be stuck there.
  notes:
    - Some walls resist it, such as Sokoban's.
  source: spell.c spelleffects; hack.c test_move

- about: spellbook of poison blast
  games: slashem
  does: The spell fires a bouncing ray of poison gas for 1d6 damage, plus 1d6 for every 2 of your experience levels. Poison resistant monsters are immune.
  danger: If it bounces back, it poisons you, which can kill outright without poison resistance.
  notes:
    - Intelligence and skill add from -2 to +5 dice.
  source: spell.c spelleffects; zap.c weffects; zap.c zhitm; zap.c zapyourself; zap.c spell_damage_bonus; zap.c zhitu

- about: spellbook of polymorph
  games: core
  does: "The spell is a beam like the wand's: it turns monsters into random monsters, and objects on the floor into others of their class. Cast at yourself, it polymorphs you."
  danger: A monster or pet can become something far worse, or die of system shock. Polymorphing yourself can burst your armor.
  notes:
    - slashem: "The change is temporary: objects revert after 500 to 999 turns unless dipped in restore ability, and monsters after 1,000 to 1,999."
    - Monsters with magic resistance are immune, and others can resist.
    - Skill does not change the effect.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself

- about: spellbook of protection
  games: core
  does: "The spell improves your AC for a while: by 1 at experience level 1, 2 from level 2, 3 from 4, 4 from 8 and 5 from 16. One point wears off every 10 turns, or every 20 at Expert."
  notes:
    - Casting it again adds more, but less each time, and less when your AC is already good.
    - 3.6.7 5.0.0: While it lasts, your magic cancellation is at least 1.
  source:
    3.4.3 slashem: spell.c cast_protection
    3.6.7 5.0.0: spell.c cast_protection; mhitu.c magic_negation

- about: spellbook of remove curse
  games: core
  does: The spell uncurses what you are wearing and wielding. At Skilled or better, it uncurses your whole open inventory. It also ends punishment.
  source: spell.c spelleffects; read.c seffect_remove_curse|seffects

- about: spellbook of resist poison
  games: slashem
  does: The spell gives you poison resistance for 500 to 1,499 turns. It does nothing if you already have that as a permanent intrinsic.
  notes:
    - Intelligence and skill adjust the time by -200 to +500 turns, and casting again adds to it.
  source: spell.c spelleffects; zap.c spell_damage_bonus

- about: spellbook of resist sleep
  games: slashem
  does: The spell gives you sleep resistance for 500 to 1,499 turns. It does nothing if you already have that as a permanent intrinsic.
  notes:
    - Intelligence and skill adjust the time by -200 to +500 turns, and casting again adds to it.
  source: spell.c spelleffects; zap.c spell_damage_bonus

- about: spellbook of restore ability
  games: core
  does: The spell restores one lowered attribute to its former peak, or all of them at Skilled or better. It does not restore lost experience levels.
  source: spell.c spelleffects; potion.c peffect_restore_ability|peffects

- about: spellbook of sleep
  games: core
  does: The spell fires a bouncing ray that puts monsters to sleep for 1d25 turns, plus 1d25 for every 2 of your experience levels, unless they resist.
  danger: The ray can bounce back and put you to sleep, unless you have sleep resistance or reflection.
  notes:
    - slashem: Intelligence and skill add from -2 to +5 dice.
  source: spell.c spelleffects; zap.c weffects; zap.c zhitm; zap.c zapyourself; zap.c spell_damage_bonus

- about: spellbook of slow monster
  games: core
  does: The spell is a beam that slows a monster for good, unless it resists. Cast at yourself, it takes away intrinsic speed.
  notes:
    - Cast from inside a vortex or air elemental, it frees you.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself

- about: spellbook of stone to flesh
  games: core
  does: The spell cures stoning when cast at yourself. As a beam, it brings statues to life, and turns boulders, rocks and gems into meat, and a stone golem into a flesh golem.
  danger: Cast at yourself, it also turns the stone things that you carry into meat, such as a luckstone, gems, and gemstone rings or a marble wand.
  notes:
    - It can bring back a petrified pet from its statue.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself

- about: spellbook of summon undead
  games: slashem
  does: The spell creates a zombie, mummy, vampire, ghost or wraith next to you. A Necromancer tames it unless it resists. For anyone else it is hostile, unless they know command undead, which is then cast automatically.
  source: spell.c spelleffects; read.c seffects

- about: spellbook of teleport away
  games: core
  does: The spell is a beam that sends monsters and objects to random spots on the level, like a wand of teleportation. Cast at yourself, it teleports you, except on a no-teleport level.
  notes:
    - 3.4.3 3.6.7 slashem: A priest in a temple resists, and a Rider usually lands next to you.
      5.0.0: A priest in a temple resists, and a Rider or any monster with teleport control lands next to you 12 times in 13.
  source: spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself; teleport.c u_teleport_mon

- about: spellbook of turn undead
  games: core
  does: The spell is a beam that revives corpses, and does 1d8 damage to undead and makes them flee unless they resist, like a wand of undead turning.
  danger: Cast at yourself, it revives the corpses that you carry.
  notes:
    - 3.4.3 3.6.7 5.0.0: High Intelligence adds a little damage, and low Intelligence takes some away. Skill does not change the damage.
      slashem: Intelligence and skill adjust the damage by -2 to +5.
  source: zap.c spell_damage_bonus; spell.c spelleffects; zap.c bhitm; zap.c bhito; zap.c zapyourself

- about: spellbook of wizard lock
  games: core
  does: The spell is a beam that closes and locks doors, and locks boxes. It also mends a broken door, makes a new one in an empty doorway, and raises a drawbridge.
  source: spell.c spelleffects; lock.c doorlock; lock.c boxlock; zap.c bhit
