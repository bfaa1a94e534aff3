- title: Advancing a skill
  aliases:
    - enhance
    - "#enhance"
  games: core
  lead: 'Skills never rise by themselves. When you feel "more confident" in your skills, use #enhance and pick one. It takes both enough practice and enough free skill slots.'
  facts:
    - "In the list, * marks a skill that only lacks slots, and # one that is at your role's limit."
  asks:
    - how do i level up my weapon skill
    - what does enhance do
    - i feel more confident in my weapon skills now what
    - how do i see my skills
    - why cant i enhance my skill
    - how do i become skilled
  source: weapon.c enhance_weapon_skill; weapon.c can_advance

- title: Training a weapon skill
  aliases:
    - skill practice
    - hits needed
  games: core
  lead: A skill takes 20 hits in all for Basic, 80 for Skilled, 180 for Expert, 320 for Master and 500 for Grand Master. A weapon hit counts only if its damage roll is over 1.
  facts:
    - A skill that starts at Basic is credited with the first 20. Thrown and fired hits count too.
  asks:
    - how many hits to get skilled
    - how do i train a weapon skill
    - how many hits for expert
    - do misses train my skill
    - does throwing daggers train dagger skill
    - how long to reach grand master
  source: skills.h practice_needed_to_advance; weapon.c use_skill; uhitm.c hmon_hitmon

- title: Skill slots
  aliases:
    - skill points
  games: core
  lead:
    vanilla: You gain one skill slot with each experience level. A weapon or two-weapon skill costs 1 slot for Basic, 2 more for Skilled and 3 more for Expert. Spell schools, riding and unarmed combat cost 1, 1 and 2.
    slashem: You gain one skill slot with each experience level. A weapon skill or spell school costs 1 slot for Basic, 2 more for Skilled and 3 more for Expert. Riding, two-weapon and unarmed combat cost 1, 1 and 2.
  facts:
    - 3.6.7 5.0.0: Being crowned gives one more slot.
    - Master and Grand Master in unarmed combat cost 2 and 3.
  asks:
    - how do skill slots work
    - how many skill slots do i get
    - how many slots does expert cost
    - how do i get more skill points
    - what does could be more dangerous mean for skills
    - how many slots for a spell school
  source: weapon.c slots_required; attrib.c adjabil

- title: Undoing a skill
  aliases:
    - respec
    - losing skills
  games: core
  lead: You cannot choose to take a skill back. Losing an experience level removes a free slot, or if you have none, undoes your latest advance; the practice is kept, so you can spend the slot anew.
  facts:
    - 5.0.0: Amnesia, from the scroll or a mind flayer, also drains skills.
  asks:
    - can i respec my skills
    - can i get skill slots back
    - i enhanced the wrong skill
    - do i lose skills when level drained
    - how do i unlearn a skill
    - can skills go down
  source: weapon.c lose_weapon_skill; attrib.c adjabil

- title: Weapon skill bonuses
  aliases:
    - unskilled penalty
  games: core
  lead:
    vanilla: "Weapon skill adds to hit and damage: Unskilled or restricted -4 and -2, Basic nothing, Skilled +2 and +1, Expert +3 and +2."
    slashem: "Weapon skill adds to hit and damage: Unskilled or restricted -4 and -2, Basic nothing, Skilled +1 and +1, Expert +2 and +2, Master +3 and +3, Grand Master +4 and +4."
  asks:
    - what does weapon skill do
    - what is the penalty for unskilled
    - how much damage does expert add
    - to hit bonus for skilled
    - is it bad to use a weapon im unskilled in
    - difference between basic and expert
  source: weapon.c weapon_hit_bonus; weapon.c weapon_dam_bonus

- title: Restricted skills
  aliases:
    - unrestricting a skill
  games: core
  lead:
    vanilla: "A skill missing from #enhance is restricted: you can use the weapon at -4 to hit and -2 damage, but never train it. An artifact given by your god unrestricts its skill, up to Basic. A wished or found one does not."
    slashem: "A skill missing from #enhance is restricted: you use the weapon at -4 to hit and -2 damage. An artifact given by your god unrestricts its skill, up to Basic. A wished or found one does not."
  facts:
    - Crowning unrestricts long sword for lawfuls and neutrals, and broadsword for chaotics.
  asks:
    - what is a restricted skill
    - why isnt my weapon in the enhance list
    - how do i unrestrict a skill
    - does a sacrifice gift unrestrict the skill
    - can i use a weapon im restricted in
    - does wishing for an artifact unrestrict it
  source: weapon.c unrestrict_weapon_skill; weapon.c weapon_hit_bonus; pray.c gcrownu; pray.c dosacrifice

- title: Two-weapon skill
  aliases:
    - twoweapon penalty
    - dual wielding
  games: vanilla
  lead: Fighting with two weapons, each gets -9 to hit and -3 damage at Unskilled, -7 and -1 at Basic, -5 and 0 at Skilled, and -3 and +1 at Expert. The lower of your two-weapon and weapon skills counts.
  facts:
    - Hits train only the two-weapon skill.
  asks:
    - what is the twoweapon penalty
    - is dual wielding worth it
    - how does two weapon skill work
    - why do i miss so much with two weapons
    - twoweapon to hit at skilled
    - does twoweaponing train my weapon skill
    - is dual wielding worth it as a <role>
    - is twoweapon any good
  source: weapon.c weapon_hit_bonus; weapon.c weapon_dam_bonus; weapon.c uwep_skill_type

- title: Who can fight with two weapons
  aliases:
    - "#twoweapon"
  games: vanilla
  lead: Rogues and Samurai reach Expert in two weapons; Knights, Tourists and Valkyries Skilled; Archeologists and Barbarians Basic. Both must be one-handed, with no shield, and the second cannot be an artifact or cursed.
  facts:
    - "Wield one, swap (x), wield the other, then #twoweapon."
  asks:
    - which roles can twoweapon
    - how do i dual wield
    - can wizards use two weapons
    - can i twoweapon with a shield
    - can i offhand an artifact
    - why cant i twoweapon
    - can you dual wield as a valkyrie
  source: wield.c can_twoweapon; u_init.c Skill_S

- title: Unarmed skill
  aliases:
    - martial arts
    - bare hands
  games: vanilla
  lead: From Basic to Grand Master, martial arts (Monks and Samurai) adds 3, 4, 6, 7 and 9 damage, and 3 to 7 to hit. Bare-handed combat adds only 1, 1, 2, 2 and 3 damage, and 1 to 3 to hit.
  facts:
    - 5.0.0: Above Basic, an unarmed attack has a chance of a second blow.
  asks:
    - how much damage does martial arts add
    - what does grand master do
    - is bare handed combat any good
    - which roles get martial arts
    - martial arts to hit bonus
    - bare hands vs martial arts
  source: weapon.c weapon_hit_bonus; weapon.c weapon_dam_bonus; skills.h martial_bonus

- title: Riding skill
  aliases:
    - training riding
  games: core
  lead: Riding gains one point of practice for about every 100 moves in the saddle, so Basic takes some 2,000. Mounted, you have -2 to hit at Unskilled and -1 at Basic, and +1 damage at Skilled and +2 at Expert.
  facts:
    - Below Basic you cannot pick things up from the saddle.
  asks:
    - how do i train riding
    - what does riding skill do
    - how long to get basic riding
    - why cant i pick things up while riding
    - is there a to hit penalty when mounted
    - riding skill bonuses
  source: steed.c exercise_steed; weapon.c weapon_hit_bonus; weapon.c weapon_dam_bonus; engrave.c can_reach_floor

- title: Training a spell school
  aliases:
    - spell skill practice
  games: core
  lead: "Each successful cast gives its school practice equal to the spell's level. Basic takes 20 in all, Skilled 80 and Expert 180; then use #enhance. Failed casts and reading books give none."
  asks:
    - how do i train spell skills
    - how many casts to get skilled in attack spells
    - do failed casts train the school
    - do higher level spells train faster
    - how do i raise my divination skill
    - how to get expert in a spell school
  source: spell.c spelleffects; skills.h practice_needed_to_advance

- title: What spell skill does
  aliases:
    - spell schools
  games: core
  lead:
    vanilla: Each rank in a school cuts its spells' failure rate as much as 18 experience levels would. At Skilled, remove curse, detect monsters, haste self and levitation act as blessed, and fireball and cone of cold become aimed blasts.
    slashem: Each rank in a school cuts its spells' failure rate as much as 18 experience levels would. At Skilled, spells such as remove curse, detect monsters, haste self and levitation act as blessed.
  facts:
    - vanilla: The schools are attack, healing, divination, enchantment, clerical, escape and matter.
  asks:
    - what does spell skill do
    - does enhancing a school lower fail rate
    - what are the spell schools
    - what changes at skilled for spells
    - is it worth enhancing spell schools
    - why did fireball change at skilled
  source: spell.c percent_success; spell.c spelleffects

- title: Archeologist's intrinsics
  aliases:
    - Archeologist abilities
  games: core
  lead:
    3.4.3 3.6.7 slashem: Archeologists start with speed and stealth, and gain automatic searching at level 10.
    5.0.0: Archeologists start with automatic searching, and gain stealth at level 5 and speed at level 10.
  asks:
    - what intrinsics do archeologists get
    - what does an archeologist start with for resistances
    - when do archeologists get speed
    - archeologist abilities by level
    - what does my arc gain from leveling up
    - does an archeologist have innate speed
  source: attrib.c adjabil

- title: Barbarian's intrinsics
  aliases:
    - Barbarian abilities
  games: core
  lead: Barbarians start with poison resistance, and gain speed at level 7 and stealth at level 15.
  asks:
    - what intrinsics do barbarians get
    - what does a barbarian start with for resistances
    - when do barbarians get speed
    - barbarian abilities by level
    - what does my barb gain from leveling up
    - does a barbarian have innate speed
  source: attrib.c adjabil

- title: Caveman's intrinsics
  aliases:
    - Caveman abilities
  games: core
  lead: Cavemen start with no intrinsics, and gain speed at level 7 and warning at level 15.
  asks:
    - what intrinsics do cavemen get
    - what does a caveman start with for resistances
    - when do cavemen get speed
    - caveman abilities by level
    - what does my caveman gain from leveling up
    - does a caveman have innate speed
  source: attrib.c adjabil

- title: Healer's intrinsics
  aliases:
    - Healer abilities
  games: core
  lead: Healers start with poison resistance, and gain warning at level 15.
  asks:
    - what intrinsics do healers get
    - what does a healer start with for resistances
    - when do healers get poison resistance
    - healer abilities by level
    - what does my healer gain from leveling up
    - does a healer have innate poison resistance
  source: attrib.c adjabil

- title: Knight's intrinsics
  aliases:
    - Knight abilities
  games: core
  lead: "Knights start able to #jump like a chess knight, and gain speed at level 7."
  asks:
    - what intrinsics do knights get
    - what does a knight start with for resistances
    - when do knights get speed
    - knight abilities by level
    - what does my knight gain from leveling up
    - does a knight have innate speed
  source: attrib.c adjabil; u_init.c u_init|u_init_role

- title: Monk's intrinsics
  aliases:
    - Monk abilities
  games: core
  lead:
    vanilla: Monks start with speed, sleep resistance and see invisible. They gain poison resistance at level 3, stealth at 5, warning at 7, searching at 9, fire resistance at 11, cold at 13, shock at 15, and teleport control at 17.
    slashem: Monks start with speed, sleep resistance and see invisible. They gain poison resistance at level 3, stealth at 5, warning at 7, searching at 9, and teleport control at 17.
  asks:
    - what intrinsics do monks get
    - what does a monk start with for resistances
    - when do monks get poison resistance
    - monk abilities by level
    - what does my monk gain from leveling up
    - does a monk have innate poison resistance
  source: attrib.c adjabil

- title: Priest's intrinsics
  aliases:
    - Priest abilities
  games: core
  lead: Priests always know whether an item is blessed or cursed, and gain warning at level 15 and fire resistance at level 20.
  asks:
    - what intrinsics do priests get
    - what does a priest start with for resistances
    - when do priests get fire resistance
    - priest abilities by level
    - what does my priest gain from leveling up
    - does a priest have innate fire resistance
  source: attrib.c adjabil; objnam.c xname|xname_flags

- title: Ranger's intrinsics
  aliases:
    - Ranger abilities
  games: core
  lead: Rangers start with automatic searching, and gain stealth at level 7 and see invisible at level 15.
  asks:
    - what intrinsics do rangers get
    - what does a ranger start with for resistances
    - when do rangers get see invisible
    - ranger abilities by level
    - what does my ranger gain from leveling up
    - does a ranger have innate see invisible
  source: attrib.c adjabil

- title: Rogue's intrinsics
  aliases:
    - Rogue abilities
  games: core
  lead: Rogues start with stealth, and gain automatic searching at level 10.
  asks:
    - what intrinsics do rogues get
    - what does a rogue start with for resistances
    - when do rogues get searching
    - rogue abilities by level
    - what does my rogue gain from leveling up
    - does a rogue have innate searching
  source: attrib.c adjabil

- title: Samurai's intrinsics
  aliases:
    - Samurai abilities
  games: core
  lead: Samurai start with speed, and gain stealth at level 15.
  asks:
    - what intrinsics do samurai get
    - what does a samurai start with for resistances
    - when do samurai get stealth
    - samurai abilities by level
    - what does my samurai gain from leveling up
    - does a samurai have innate stealth
  source: attrib.c adjabil

- title: Tourist's intrinsics
  aliases:
    - Tourist abilities
  games: core
  lead: Tourists start with no intrinsics, and gain automatic searching at level 10 and poison resistance at level 20.
  asks:
    - what intrinsics do tourists get
    - what does a tourist start with for resistances
    - when do tourists get poison resistance
    - tourist abilities by level
    - what does my tourist gain from leveling up
    - does a tourist have innate poison resistance
  source: attrib.c adjabil

- title: Valkyrie's intrinsics
  aliases:
    - Valkyrie abilities
  games: core
  lead:
    3.4.3 3.6.7 slashem: Valkyries start with cold resistance and stealth, and gain speed at level 7.
    5.0.0: Valkyries start with cold resistance, and gain stealth at level 3 and speed at level 7.
  asks:
    - what intrinsics do valkyries get
    - what does a valkyrie start with for resistances
    - when do valkyries get speed
    - valkyrie abilities by level
    - what does my valk gain from leveling up
    - does a valkyrie have innate speed
  source: attrib.c adjabil

- title: Wizard's intrinsics
  aliases:
    - Wizard abilities
  games: core
  lead: Wizards start with no intrinsics, and gain warning at level 15 and teleport control at level 17.
  asks:
    - what intrinsics do wizards get
    - what does a wizard start with for resistances
    - when do wizards get teleport control
    - wizard abilities by level
    - what does my wiz gain from leveling up
    - does a wizard have innate teleport control
  source: attrib.c adjabil

- title: Flame Mage's intrinsics
  aliases:
    - Flame Mage abilities
  games: slashem
  lead: Flame Mages start with fire resistance, and gain cold resistance at level 13.
  asks:
    - what intrinsics do flame mages get
    - what does a flame mage start with for resistances
    - when do flame mages get cold resistance
    - flame mage abilities by level
    - what does my flame mage gain from leveling up
    - does a flame mage have innate cold resistance
  source: attrib.c adjabil

- title: Ice Mage's intrinsics
  aliases:
    - Ice Mage abilities
  games: slashem
  lead: Ice Mages start with cold resistance, and gain fire resistance at level 13.
  asks:
    - what intrinsics do ice mages get
    - what does an ice mage start with for resistances
    - when do ice mages get fire resistance
    - ice mage abilities by level
    - what does my ice mage gain from leveling up
    - does an ice mage have innate fire resistance
  source: attrib.c adjabil

- title: Necromancer's intrinsics
  aliases:
    - Necromancer abilities
  games: slashem
  lead: Necromancers start with drain resistance and sickness resistance, and gain warning of undead at level 3.
  asks:
    - what intrinsics do necromancers get
    - what does a necromancer start with for resistances
    - when do necromancers get drain resistance
    - necromancer abilities by level
    - what does my necro gain from leveling up
    - does a necromancer have innate drain resistance
  source: attrib.c adjabil

- title: Undead Slayer's intrinsics
  aliases:
    - Undead Slayer abilities
  games: slashem
  lead: Undead Slayers start with stealth, drain resistance, sickness resistance and warning of undead, and gain speed at level 7 and poison resistance at level 9.
  asks:
    - what intrinsics do undead slayers get
    - what does an undead slayer start with for resistances
    - when do undead slayers get speed
    - undead slayer abilities by level
    - what does my undead slayer gain from leveling up
    - does an undead slayer have innate speed
  source: attrib.c adjabil

- title: Yeoman's intrinsics
  aliases:
    - Yeoman abilities
  games: slashem
  lead: Yeomen start with no intrinsics, and gain speed at level 7 and swimming at level 15.
  asks:
    - what intrinsics do yeomen get
    - what does a yeoman start with for resistances
    - when do yeomen get swimming
    - yeoman abilities by level
    - what does my yeoman gain from leveling up
    - does a yeoman have innate swimming
  source: attrib.c adjabil

- title: Elves' intrinsics
  aliases:
    - elf abilities
  games: core
  lead: Elves have infravision from the start, and gain sleep resistance at level 4.
  asks:
    - what intrinsics do elves get
    - when do elves get sleep resistance
    - does an elf have infravision
    - what is the benefit of playing an elf
    - elf racial abilities
    - are elves immune to sleep
  source: attrib.c adjabil

- title: Orcs' intrinsics
  aliases:
    - orc abilities
  games: core
  lead: Orcs have poison resistance and infravision from the start. They can also eat their own kind, dogs and cats without penalty.
  asks:
    - what intrinsics do orcs get
    - do orcs start with poison resistance
    - does an orc have infravision
    - what is the benefit of playing an orc
    - orc racial abilities
    - is my orc immune to poison
  source: attrib.c adjabil; eat.c CANNIBAL_ALLOWED

- title: Dwarves', gnomes' and humans' intrinsics
  aliases:
    - dwarf abilities
    - gnome abilities
    - human abilities
  games: core
  lead:
    vanilla: Dwarves and gnomes have infravision, and gain nothing else from their race. Humans have no racial intrinsics.
    slashem: Dwarves have infravision and automatic searching. Gnomes have infravision, and gain stealth at level 5. Humans have no racial intrinsics.
  asks:
    - what intrinsics do dwarves get
    - what intrinsics do gnomes get
    - do humans get any intrinsics
    - does a dwarf have infravision
    - gnome racial abilities
    - do dwarves have poison resistance
  source: attrib.c adjabil

- title: Hobbits', lycanthropes' and doppelgangers' gains
  aliases:
    - hobbit abilities
    - lycanthrope abilities
    - doppelganger abilities
  games: slashem
  lead: Hobbits start with stealth and gain speed at level 7. Lycanthropes start with regeneration. Doppelgangers gain polymorph control at level 9.
  asks:
    - what intrinsics do hobbits get
    - when do doppelgangers get polymorph control
    - do lycanthropes regenerate
    - when does a hobbit get speed
    - doppelganger racial intrinsics
    - lycanthrope racial intrinsics
  source: attrib.c adjabil
