# The easter scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#fff2c6"
  floor: "#fffaf0"
  lines: "#6cbb58"
  path: "#fff6e0"
  accent: "#9b59d6"

middle: ground
material: hedge

backdrop:  # from the back to the front
  - {edge: hills, color: "#f9d3e2", at: horizon, height: 54%}
  - {edge: bushes, color: "#a5dc98", at: horizon, height: 24%}
  - {edge: hills, color: "#c8eda0", at: horizon, height: 12%}
  - {edge: hills, color: "#bce791", at: 50%, height: 28%}
  - {edge: bushes, color: "#a3dc7c", at: foot, height: 16%}

border:  # those of 100% or more stand at the back
  - {picture: blossom-tree, size: 145%}
  - {picture: birch, size: 135%}
  - {picture: willow, size: 135%}
  - {picture: shrub, size: 82%}
  - {picture: flowering-bush, size: 78%}
  - {picture: bush, size: 74%}
  - {picture: daffodils, size: 52%}
  - {picture: meadow-flowers, size: 48%}
  - {picture: tall-grass, size: 56%}

props:  # the earlier ones get the best places
  - {picture: sun, where: sky, size: 62%, most: 1}
  - {picture: cloud, where: sky, size: 68%, most: 2}
  - {picture: birds, where: sky, size: 40%, most: 1}
  - {picture: blue-egg, where: middle, size: 38%, most: 2}
  - {picture: tulips, where: middle, size: 44%, most: 2}
  - {picture: green-egg, where: middle, size: 36%, most: 2}
  - {picture: daisies, where: middle, size: 36%, most: 2}
  - {picture: snail, where: middle, size: 30%, most: 1}

specks:
  - {shape: grass, color: "#83c25c", where: middle}
  - {shape: grass, color: "#72b64f", where: foot}

heroes:
  - hero: bunny
    goal: {picture: pink-egg, size: 90%}
    caption:
      en: Help the bunny find the egg.
      de: Hilf dem Osterhasen, das Ei zu finden.
      es: Ayuda al conejito a encontrar el huevo.
      fr: Aide le lapin à trouver l’œuf.
      it: Aiuta il coniglietto a trovare l’uovo.
      lt: Padėk zuikiui rasti margutį.
      nl: Help de paashaas het ei te vinden.
      pl: Pomóż zajączkowi znaleźć pisankę.
      pt: Ajude o coelhinho a encontrar o ovo.
      sr: Помози зеки да пронађе јаје.
      uk: Допоможи зайчикові знайти писанку.
  - hero: {picture: chick, size: 72%}
    goal: basket
    caption:
      en: Lead the chick to the basket.
      de: Führe das Küken zum Korb.
      es: Lleva al pollito hasta la cesta.
      fr: Conduis le poussin jusqu’au panier.
      it: Porta il pulcino fino al cestino.
      lt: Nuvesk viščiuką prie krepšelio.
      nl: Breng het kuiken naar de mand.
      pl: Zaprowadź kurczątko do koszyka.
      pt: Leve o pintinho até a cesta.
      sr: Одведи пиле до корпе.
      uk: Проведи курча до кошика.
  - hero: lamb
    goal: tulip
    caption:
      en: Help the lamb find the tulip.
      de: Hilf dem Lamm, die Tulpe zu finden.
      es: Ayuda al cordero a encontrar el tulipán.
      fr: Aide l’agneau à trouver la tulipe.
      it: Aiuta l’agnello a trovare il tulipano.
      lt: Padėk ėriukui rasti tulpę.
      nl: Help het lam de tulp te vinden.
      pl: Pomóż barankowi znaleźć tulipana.
      pt: Ajude o cordeiro a encontrar a tulipa.
      sr: Помози јагњету да пронађе лалу.
      uk: Допоможи ягняті знайти тюльпан.
  - hero: duck
    goal: nest
    caption:
      en: Take the duck back to the nest.
      de: Bring die Ente zurück zum Nest.
      es: Lleva al pato hasta el nido.
      fr: Ramène le canard à son nid.
      it: Riporta l’anatra al nido.
      lt: Parvesk antį į lizdą.
      nl: Breng de eend naar het nest.
      pl: Odprowadź kaczkę do gniazda.
      pt: Leve o pato até o ninho.
      sr: Одведи патку до гнезда.
      uk: Проведи качку до гнізда.

picture_heroes:  # for picture mazes only
  - hero: {picture: little-butterfly, size: 92%, flies: true}
    goal: {picture: pink-egg, size: 90%}
    caption:
      en: Help the butterfly find the egg.
      de: Hilf dem Schmetterling, das Ei zu finden.
      es: Ayuda a la mariposa a encontrar el huevo.
      fr: Aide le papillon à trouver l’œuf.
      it: Aiuta la farfalla a trovare l’uovo.
      lt: Padėk drugeliui rasti margutį.
      nl: Help de vlinder het ei te vinden.
      pl: Pomóż motylowi znaleźć pisankę.
      pt: Ajude a borboleta a achar o ovo.
      sr: Помози лептиру да пронађе јаје.
      uk: Допоможи метеликові знайти писанку.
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
