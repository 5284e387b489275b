# The halloween scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#4b3384"
  floor: "#fbf1e0"
  lines: "#7a4fc0"
  path: "#ffeccb"
  accent: "#f5761a"

middle: ground
material: hedge

backdrop:  # from the back to the front
  - {edge: hills, color: "#6d54ac", at: horizon, height: 90%}
  - {edge: firs, color: "#8e76c6", at: horizon, height: 34%}
  - {edge: hills, color: "#b9a5e0", at: horizon, height: 12%}
  - {edge: hills, color: "#ad97d9", at: 50%, height: 28%}
  - {edge: bushes, color: "#9880cb", at: foot, height: 16%}

border:  # those of 100% or more stand at the back
  - {picture: autumn-tree, size: 145%}
  - {picture: dark-fir, size: 145%}
  - {picture: bramble, size: 80%}
  - {picture: dusky-bush, size: 78%}
  - {picture: pumpkins, size: 56%}
  - {picture: dry-grass, size: 58%}

props:  # the earlier ones get the best places
  - {picture: full-moon, where: sky, size: 66%, most: 1}
  - {picture: haunted-house, where: horizon, size: 84%, most: 1}
  - {picture: bats, where: sky, size: 48%, most: 1}
  - {picture: jack-o-lantern, where: middle, size: 46%, most: 1}
  - {picture: cauldron, where: middle, size: 50%, most: 1}
  - {picture: headstone, where: middle, size: 44%, most: 2}
  - {picture: pumpkins, where: foot, size: 42%, most: 1}
  - {picture: glow-caps, where: middle, size: 32%, most: 2}

specks:
  - {shape: sparkles, color: "#ffe9a8", where: sky}
  - {shape: grass, color: "#7d63b8", where: middle}
  - {shape: grass, color: "#6d54aa", where: foot}

heroes:
  - hero: {picture: ghost, flies: true}
    goal: jack-o-lantern
    caption:
      en: Help the ghost find the pumpkin.
      de: Hilf dem Gespenst, den Kürbis zu finden.
      es: Ayuda al fantasma a encontrar la calabaza.
      fr: Aide le fantôme à trouver la citrouille.
      it: Aiuta il fantasma a trovare la zucca.
      lt: Padėk vaiduokliui rasti moliūgą.
      nl: Help het spook de pompoen te vinden.
      pl: Pomóż duszkowi znaleźć dynię.
      pt: Ajude o fantasma a encontrar a abóbora.
      sr: Помози духу да пронађе бундеву.
      uk: Допоможи привидові знайти гарбуз.
  - hero: black-cat
    goal: {picture: candy}
    caption:
      en: Lead the cat to the candy.
      de: Führe die Katze zum Bonbon.
      es: Lleva al gato hasta el caramelo.
      fr: Conduis le chat jusqu’au bonbon.
      it: Porta il gatto fino alla caramella.
      lt: Nuvesk katiną prie saldainio.
      nl: Breng de kat naar het snoepje.
      pl: Zaprowadź kota do cukierka.
      pt: Leve o gato até o doce.
      sr: Одведи мачку до бомбоне.
      uk: Проведи кота до цукерки.
  - hero: {picture: bat, size: 110%, flies: true}
    goal: {picture: haunted-house, size: 185%}
    caption:
      en: Fly the bat to the old house.
      de: Bring die Fledermaus zum alten Haus.
      es: Lleva al murciélago hasta la casa vieja.
      fr: Conduis la chauve-souris à la vieille maison.
      it: Porta il pipistrello alla vecchia casa.
      lt: Nuvesk šikšnosparnį į seną namą.
      nl: Breng de vleermuis naar het oude huis.
      pl: Zaprowadź nietoperza do starego domu.
      pt: Leve o morcego até a casa velha.
      sr: Одведи слепог миша до старе куће.
      uk: Проведи кажана до старого будинку.
  - hero: {picture: owl, size: 78%}
    goal: {picture: bare-tree, size: 190%}
    caption:
      en: Take the owl to the hollow tree.
      de: Bring die Eule zum hohlen Baum.
      es: Lleva al búho hasta el árbol hueco.
      fr: Ramène le hibou à l’arbre creux.
      it: Riporta il gufo all’albero cavo.
      lt: Parvesk pelėdą į medžio drevę.
      nl: Breng de uil naar de holle boom.
      pl: Odprowadź sowę do dziupli.
      pt: Leve a coruja até a árvore oca.
      sr: Одведи сову до шупљег дрвета.
      uk: Проведи сову до дупла.

picture_heroes:  # for picture mazes only
  - hero: {picture: bat, size: 110%, flies: true}
    goal: cauldron
    caption:
      en: Fly the bat to the cauldron.
      de: Bring die Fledermaus zum Kessel.
      es: Lleva al murciélago hasta el caldero.
      fr: Conduis la chauve-souris jusqu’au chaudron.
      it: Porta il pipistrello al calderone.
      lt: Nuvesk šikšnosparnį prie katilo.
      nl: Breng de vleermuis naar de ketel.
      pl: Zaprowadź nietoperza do kociołka.
      pt: Leve o morcego até o caldeirão.
      sr: Одведи слепог миша до котла.
      uk: Проведи кажана до казана.
