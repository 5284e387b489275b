# The meadow scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#c9ecff"
  floor: "#fff7df"
  lines: "#58b14a"
  path: "#fff1cf"
  accent: "#e8483f"

middle: ground
material: hedge

backdrop:  # from the back to the front
  - {edge: hills, color: "#a5d9c0", at: horizon, height: 55%}
  - {edge: bushes, color: "#7cc56e", at: horizon, height: 26%}
  - {edge: hills, color: "#b4e182", at: horizon, height: 12%}
  - {edge: hills, color: "#a8db74", at: 55%, height: 28%}
  - {edge: bushes, color: "#8fcf63", at: foot, height: 16%}

border:  # those of 100% or more stand at the back
  - {picture: oak, size: 150%}
  - {picture: birch, size: 140%}
  - {picture: pine, size: 130%}
  - {picture: bush, size: 80%}
  - {picture: shrub, size: 86%}
  - {picture: flowering-bush, size: 76%}
  - {picture: tall-grass, size: 60%}
  - {picture: poppies, size: 46%}
  - {picture: meadow-flowers, size: 50%}

props:  # the earlier ones get the best places
  - {picture: sun, where: sky, size: 62%, most: 1}
  - {picture: cloud, where: sky, size: 70%, most: 2}
  - {picture: birds, where: sky, size: 40%, most: 1}
  - {picture: long-cloud, where: sky, size: 80%, most: 1}
  - {picture: log, where: middle, size: 62%, most: 1}
  - {picture: toadstools, where: middle, size: 40%, most: 2}
  - {picture: daisies, where: middle, size: 36%, most: 2}
  - {picture: snail, where: middle, size: 30%, most: 1}
  - {picture: rock, where: middle, size: 42%, most: 1}

specks:
  - {shape: grass, color: "#6fb54c", where: middle}
  - {shape: grass, color: "#5da63f", where: foot}

heroes:
  - hero: bunny
    goal: {picture: carrot, size: 118%}
    caption:
      en: Help the rabbit hop to the carrot.
      de: Hilf dem Hasen, zur Karotte zu hoppeln.
      es: Ayuda al conejo a llegar a la zanahoria.
      fr: Aide le lapin à rejoindre la carotte.
      it: Aiuta il coniglio a raggiungere la carota.
      lt: Padėk triušiui nušuoliuoti iki morkos.
      nl: Help het konijn naar de wortel.
      pl: Pomóż królikowi dokicać do marchewki.
      pt: Ajude o coelho a chegar à cenoura.
      sr: Помози зеки да доскакуће до шаргарепе.
      uk: Допоможи кроликові дострибати до моркви.
  - hero: {picture: bee, size: 82%, flies: true}
    goal: {picture: sunflower, size: 115%}
    without: [sun]
    caption:
      en: Fly the bee to the sunflower.
      de: Bring die Biene zur Sonnenblume.
      es: Lleva a la abeja hasta el girasol.
      fr: Conduis l’abeille jusqu’au tournesol.
      it: Porta l’ape fino al girasole.
      lt: Nuvesk bitę prie saulėgrąžos.
      nl: Breng de bij naar de zonnebloem.
      pl: Zaprowadź pszczołę do słonecznika.
      pt: Leve a abelha até o girassol.
      sr: Одведи пчелу до сунцокрета.
      uk: Проведи бджілку до соняшника.
  - hero: hedgehog
    goal: {picture: apple, size: 76%}
    caption:
      en: Help the hedgehog find the apple.
      de: Hilf dem Igel, den Apfel zu finden.
      es: Ayuda al erizo a encontrar la manzana.
      fr: Aide le hérisson à trouver la pomme.
      it: Aiuta il riccio a trovare la mela.
      lt: Padėk ežiukui rasti obuolį.
      nl: Help de egel de appel te vinden.
      pl: Pomóż jeżowi znaleźć jabłko.
      pt: Ajude o ouriço a encontrar a maçã.
      sr: Помози јежу да пронађе јабуку.
      uk: Допоможи їжачкові знайти яблуко.
  - hero: squirrel
    goal: {picture: acorn, size: 90%}
    caption:
      en: Help the squirrel find the nut.
      de: Hilf dem Eichhörnchen, die Nuss zu finden.
      es: Ayuda a la ardilla a encontrar la castaña.
      fr: Aide l’écureuil à trouver la châtaigne.
      it: Aiuta lo scoiattolo a trovare la castagna.
      lt: Padėk voverei rasti riešutą.
      nl: Help de eekhoorn de noot te vinden.
      pl: Pomóż wiewiórce znaleźć orzech.
      pt: Ajude o esquilo a encontrar a castanha.
      sr: Помози веверици да пронађе кестен.
      uk: Допоможи білочці знайти горішок.

picture_heroes:  # for picture mazes only
  - hero: {picture: bluebird, flies: true}
    goal: {picture: nest-on-stump, size: 120%}
    without: [🐱]
    caption:
      en: Help the bird fly to its nest.
      de: Hilf dem Vogel, zum Nest zu fliegen.
      es: Ayuda al pájaro a volar hasta el nido.
      fr: Aide l’oiseau à rejoindre son nid.
      it: Aiuta l’uccellino a volare al nido.
      lt: Padėk paukšteliui nuskristi į lizdą.
      nl: Help de vogel naar het nest.
      pl: Pomóż ptaszkowi dolecieć do gniazda.
      pt: Ajude o passarinho a voar até o ninho.
      sr: Помози птичици да долети до гнезда.
      uk: Допоможи пташці долетіти до гнізда.
