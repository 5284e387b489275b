# The farm scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#d3efff"
  floor: "#fdf8dd"
  lines: "#d69a3c"
  path: "#fff0c9"
  accent: "#d9362f"

middle: ground
material: blocks

backdrop:  # from the back to the front
  - {edge: hills, color: "#b5dd9a", at: horizon, height: 58%}
  - {edge: hills, color: "#f3dc7c", at: horizon, height: 32%}
  - {edge: hills, color: "#b9e07e", at: horizon, height: 10%}
  - {edge: hills, color: "#acd970", at: 50%, height: 26%}
  - {edge: hills, color: "#97cd5e", at: foot, height: 18%}

border:  # those of 100% or more stand at the back
  - {picture: apple-tree, size: 140%}
  - {picture: poplar, size: 150%}
  - {picture: oak, size: 135%}
  - {picture: shrub, size: 80%}
  - {picture: sunflowers, size: 72%}
  - {picture: tall-grass, size: 56%}
  - {picture: bush, size: 72%}

props:  # the earlier ones get the best places
  - {picture: windmill, where: horizon, size: 110%, most: 1}
  - {picture: sun, where: sky, size: 58%, most: 1}
  - {picture: cloud, where: sky, size: 68%, most: 2}
  - {picture: birds, where: sky, size: 40%, most: 1}
  - {picture: scarecrow, where: middle, size: 104%, most: 1}
  - {picture: hay-bales, where: middle, size: 74%, most: 1}
  - {picture: wheelbarrow, where: middle, size: 66%, most: 1}
  - {picture: cabbages, where: middle, size: 56%, most: 2}
  - {picture: daisies, where: middle, size: 32%, most: 2}

specks:
  - {shape: grass, color: "#77b44d", where: middle}
  - {shape: grass, color: "#68a843", where: foot}

heroes:
  - hero: {picture: tractor, size: 130%}
    goal: {picture: barn, size: 175%}
    caption:
      en: Drive the tractor to the barn.
      de: Fahre den Traktor zur Scheune.
      es: Conduce el tractor hasta el granero.
      fr: Conduis le tracteur jusqu’à la grange.
      it: Guida il trattore fino al fienile.
      lt: Nuvairuok traktorių į daržinę.
      nl: Rijd de tractor naar de schuur.
      pl: Dojedź traktorem do stodoły.
      pt: Leve o trator até o celeiro.
      sr: Довези трактор до амбара.
      uk: Проведи трактор до комори.
  - hero: {picture: cow, size: 120%}
    goal: {picture: haystack, size: 125%}
    caption:
      en: Lead the cow to the hay.
      de: Führe die Kuh zum Heu.
      es: Lleva a la vaca hasta el heno.
      fr: Conduis la vache jusqu’au foin.
      it: Porta la mucca fino al fieno.
      lt: Nuvesk karvę prie šieno.
      nl: Breng de koe naar het hooi.
      pl: Zaprowadź krowę do siana.
      pt: Leve a vaca até o feno.
      sr: Одведи краву до сена.
      uk: Проведи корову до сіна.
  - hero: {picture: rooster, size: 84%}
    goal: {picture: chick, size: 75%}
    caption:
      en: Help the rooster find the chick.
      de: Hilf dem Hahn, das Küken zu finden.
      es: Ayuda al gallo a encontrar al pollito.
      fr: Aide le coq à retrouver le poussin.
      it: Aiuta il gallo a trovare il pulcino.
      lt: Padėk gaidžiui rasti viščiuką.
      nl: Help de haan het kuiken te vinden.
      pl: Pomóż kogutowi znaleźć kurczątko.
      pt: Ajude o galo a encontrar o pintinho.
      sr: Помози петлу да пронађе пиле.
      uk: Допоможи півникові знайти курча.
  - hero: pig
    goal: {picture: apple, size: 72%}
    caption:
      en: Help the pig find the apple.
      de: Hilf dem Schwein, den Apfel zu finden.
      es: Ayuda al cerdito a encontrar la manzana.
      fr: Aide le cochon à trouver la pomme.
      it: Aiuta il maialino a trovare la mela.
      lt: Padėk paršeliui rasti obuolį.
      nl: Help het varken de appel te vinden.
      pl: Pomóż śwince znaleźć jabłko.
      pt: Ajude o porquinho a encontrar a maçã.
      sr: Помози прасету да пронађе јабуку.
      uk: Допоможи поросяті знайти яблуко.

picture_heroes:  # for picture mazes only
  - hero: {picture: bee, size: 82%, flies: true}
    goal: {picture: beehive, size: 110%}
    caption:
      en: Fly the bee home to the hive.
      de: Bring die Biene zum Bienenstock.
      es: Lleva a la abeja hasta la colmena.
      fr: Ramène l’abeille à la ruche.
      it: Riporta l’ape all’alveare.
      lt: Parvesk bitę į avilį.
      nl: Breng de bij naar de korf.
      pl: Zaprowadź pszczołę do ula.
      pt: Leve a abelha até a colmeia.
      sr: Одведи пчелу до кошнице.
      uk: Проведи бджілку до вулика.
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
