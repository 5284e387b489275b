# The halloween scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#4b3384"
  floor: "#fbf1e0"
  lines: "#7a4fc0"
  path: "#ffeccb"
  accent: "#f5761a"

middle: ground

backdrop:  # from the back to the front
  - {edge: hills, color: "#634aa3", at: horizon, height: 56%}
  - {edge: firs, color: "#37246a", at: horizon, height: 34%}
  - {edge: hills, color: "#b9a5e0", at: horizon, height: 12%}
  - {edge: hills, color: "#ad97d9", at: 50%, height: 28%}
  - {edge: bushes, color: "#9880cb", at: foot, height: 16%}

props:  # the earlier ones get the best places
  - {picture: 🌕, where: sky, size: 58%, most: 1}
  - {picture: 🦇, where: sky, size: 34%, most: 3}
  - {picture: bare-tree, where: horizon, size: 88%, most: 2}
  - {picture: bare-tree, where: middle, size: 76%, most: 2}
  - {picture: 🎃, where: middle, size: 42%, most: 4}
  - {picture: headstone, where: middle, size: 44%, most: 3}
  - {picture: 🍄, where: middle, size: 26%, most: 2}
  - {picture: 🕷, where: middle, size: 24%, most: 1, flat: true}
  - {picture: 🎃, where: foot, size: 48%, most: 2}
  - {picture: 🕯, where: foot, size: 32%, most: 2}

specks:
  - {shape: sparkles, color: "#ffe9a8", where: sky}
  - {shape: grass, color: "#7d63b8", where: middle}
  - {shape: grass, color: "#6d54aa", where: foot}

heroes:
  - hero: {picture: 👻, flies: true}
    goal: 🎃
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
  - hero: kitten
    goal: {picture: candy, size: 90%}
    without: [🍬]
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
  - hero: {picture: 🦇, flies: true}
    goal: {picture: 🏚, size: 120%}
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
  - hero: 🦉
    goal: {picture: bare-tree, size: 120%}
    caption:
      en: Take the owl home to the tree.
      de: Bring die Eule heim zum Baum.
      es: Lleva al búho hasta el árbol.
      fr: Ramène le hibou à son arbre.
      it: Riporta il gufo al suo albero.
      lt: Parvesk pelėdą į medį.
      nl: Breng de uil naar de boom.
      pl: Odprowadź sowę do drzewa.
      pt: Leve a coruja até a árvore.
      sr: Одведи сову до дрвета.
      uk: Проведи сову до дерева.
