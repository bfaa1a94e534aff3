- title: Archeologist's skills
  games: core
  lead: An Archeologist can reach Expert in {role:Archeologist.expert}.
  facts:
    - Skilled at most in {role:Archeologist.skilled}.
    - Basic at most in {role:Archeologist.basic}. The rest are restricted.
  asks:
    - archeologist skill caps
    - which weapon skills can an archeologist train
    - can an archeologist reach expert in <item>
    - can an archeologist get skilled in a spell school
    - max <item> skill of an archeologist
  source: u_init.c Skill_A

- title: Barbarian's skills
  games: core
  lead: A Barbarian can reach Expert in {role:Barbarian.expert}.
  facts:
    - Skilled at most in {role:Barbarian.skilled}.
    - Basic at most in {role:Barbarian.basic}. The rest are restricted.
  asks:
    - barbarian skill caps
    - which weapon skills can a barbarian train
    - can a barbarian reach expert in <item>
    - can a barbarian get skilled in a spell school
    - max <item> skill of a barbarian
  source: u_init.c Skill_B

- title: Caveman's skills
  games: core
  lead: A Caveman can reach Expert in {role:Caveman.expert}.
  facts:
    - Skilled at most in {role:Caveman.skilled}.
    - Basic at most in {role:Caveman.basic}. The rest are restricted.
  asks:
    - caveman skill caps
    - which weapon skills can a caveman train
    - can a caveman reach expert in <item>
    - can a caveman get skilled in a spell school
    - max <item> skill of a caveman
  source: u_init.c Skill_C

- title: Healer's skills
  games: core
  lead: A Healer can reach Expert in {role:Healer.expert}.
  facts:
    - Skilled at most in {role:Healer.skilled}.
    - Basic at most in {role:Healer.basic}. The rest are restricted.
  asks:
    - healer skill caps
    - which weapon skills can a healer train
    - can a healer reach expert in <item>
    - can a healer get skilled in a spell school
    - max <item> skill of a healer
  source: u_init.c Skill_H

- title: Knight's skills
  games: core
  lead: A Knight can reach Expert in {role:Knight.expert}.
  facts:
    - Skilled at most in {role:Knight.skilled}.
    - Basic at most in {role:Knight.basic}. The rest are restricted.
  asks:
    - knight skill caps
    - which weapon skills can a knight train
    - can a knight reach expert in <item>
    - can a knight get skilled in a spell school
    - max <item> skill of a knight
  source: u_init.c Skill_K

- title: Monk's skills
  games: core
  lead: A Monk can reach Expert in {role:Monk.expert}.
  facts:
    - Skilled at most in {role:Monk.skilled}.
    - Basic at most in {role:Monk.basic}. The rest are restricted.
  asks:
    - monk skill caps
    - which weapon skills can a monk train
    - can a monk reach expert in <item>
    - can a monk get skilled in a spell school
    - max <item> skill of a monk
  source: u_init.c Skill_Mon

- title: Priest's skills
  games: core
  lead: A Priest can reach Expert in {role:Priest.expert}.
  facts:
    - Skilled at most in {role:Priest.skilled}.
    - Basic at most in {role:Priest.basic}. The rest are restricted.
  asks:
    - priest skill caps
    - which weapon skills can a priest train
    - can a priest reach expert in <item>
    - can a priest get skilled in a spell school
    - max <item> skill of a priest
  source: u_init.c Skill_P

- title: Ranger's skills
  games: core
  lead: A Ranger can reach Expert in {role:Ranger.expert}.
  facts:
    - Skilled at most in {role:Ranger.skilled}.
    - Basic at most in {role:Ranger.basic}. The rest are restricted.
  asks:
    - ranger skill caps
    - which weapon skills can a ranger train
    - can a ranger reach expert in <item>
    - can a ranger get skilled in a spell school
    - max <item> skill of a ranger
  source: u_init.c Skill_Ran

- title: Rogue's skills
  games: core
  lead: A Rogue can reach Expert in {role:Rogue.expert}.
  facts:
    - Skilled at most in {role:Rogue.skilled}.
    - Basic at most in {role:Rogue.basic}. The rest are restricted.
  asks:
    - rogue skill caps
    - which weapon skills can a rogue train
    - can a rogue reach expert in <item>
    - can a rogue get skilled in a spell school
    - max <item> skill of a rogue
  source: u_init.c Skill_R

- title: Samurai's skills
  games: core
  lead: A Samurai can reach Expert in {role:Samurai.expert}.
  facts:
    - Skilled at most in {role:Samurai.skilled}.
    - Basic at most in {role:Samurai.basic}. The rest are restricted.
  asks:
    - samurai skill caps
    - which weapon skills can a samurai train
    - can a samurai reach expert in <item>
    - can a samurai get skilled in a spell school
    - max <item> skill of a samurai
  source: u_init.c Skill_S

- title: Tourist's skills
  games: core
  lead: A Tourist can reach Expert in {role:Tourist.expert}.
  facts:
    - Skilled at most in {role:Tourist.skilled}.
    - Basic at most in {role:Tourist.basic}. The rest are restricted.
  asks:
    - tourist skill caps
    - which weapon skills can a tourist train
    - can a tourist reach expert in <item>
    - can a tourist get skilled in a spell school
    - max <item> skill of a tourist
  source: u_init.c Skill_T

- title: Valkyrie's skills
  games: core
  lead: A Valkyrie can reach Expert in {role:Valkyrie.expert}.
  facts:
    - Skilled at most in {role:Valkyrie.skilled}.
    - Basic at most in {role:Valkyrie.basic}. The rest are restricted.
  asks:
    - valkyrie skill caps
    - which weapon skills can a valkyrie train
    - can a valkyrie reach expert in <item>
    - can a valkyrie get skilled in a spell school
    - max <item> skill of a valkyrie
  source: u_init.c Skill_V

- title: Wizard's skills
  games: core
  lead: A Wizard can reach Expert in {role:Wizard.expert}.
  facts:
    - Skilled at most in {role:Wizard.skilled}.
    - Basic at most in {role:Wizard.basic}. The rest are restricted.
  asks:
    - wizard skill caps
    - which weapon skills can a wizard train
    - can a wizard reach expert in <item>
    - can a wizard get skilled in a spell school
    - max <item> skill of a wizard
  source: u_init.c Skill_W

- title: Flame Mage's skills
  games: slashem
  lead: A Flame Mage can reach Expert in {role:Flame Mage.expert}.
  facts:
    - Skilled at most in {role:Flame Mage.skilled}.
    - Basic at most in {role:Flame Mage.basic}. The rest are restricted.
  asks:
    - flame mage skill caps
    - which weapon skills can a flame mage train
    - can a flame mage reach expert in <item>
    - can a flame mage get skilled in a spell school
    - max <item> skill of a flame mage
  source: u_init.c Skill_F

- title: Ice Mage's skills
  games: slashem
  lead: An Ice Mage can reach Expert in {role:Ice Mage.expert}.
  facts:
    - Skilled at most in {role:Ice Mage.skilled}.
    - Basic at most in {role:Ice Mage.basic}. The rest are restricted.
  asks:
    - ice mage skill caps
    - which weapon skills can an ice mage train
    - can an ice mage reach expert in <item>
    - can an ice mage get skilled in a spell school
    - max <item> skill of an ice mage
  source: u_init.c Skill_I

- title: Necromancer's skills
  games: slashem
  lead: A Necromancer can reach Expert in {role:Necromancer.expert}.
  facts:
    - Skilled at most in {role:Necromancer.skilled}.
    - Basic at most in {role:Necromancer.basic}. The rest are restricted.
  asks:
    - necromancer skill caps
    - which weapon skills can a necromancer train
    - can a necromancer reach expert in <item>
    - can a necromancer get skilled in a spell school
    - max <item> skill of a necromancer
  source: u_init.c Skill_N

- title: Undead Slayer's skills
  games: slashem
  lead: An Undead Slayer can reach Expert in {role:Undead Slayer.expert}.
  facts:
    - Skilled at most in {role:Undead Slayer.skilled}.
    - Basic at most in {role:Undead Slayer.basic}. The rest are restricted.
  asks:
    - undead slayer skill caps
    - which weapon skills can an undead slayer train
    - can an undead slayer reach expert in <item>
    - can an undead slayer get skilled in a spell school
    - max <item> skill of an undead slayer
  source: u_init.c Skill_U

- title: Yeoman's skills
  games: slashem
  lead: A Yeoman can reach Expert in {role:Yeoman.expert}.
  facts:
    - Skilled at most in {role:Yeoman.skilled}.
    - Basic at most in {role:Yeoman.basic}. The rest are restricted.
  asks:
    - yeoman skill caps
    - which weapon skills can a yeoman train
    - can a yeoman reach expert in <item>
    - can a yeoman get skilled in a spell school
    - max <item> skill of a yeoman
  source: u_init.c Skill_Y
