# The town scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#d6eeff"
  floor: "#fff8e8"
  lines: "#e2725b"
  path: "#f1eef5"
  accent: "#2d7de0"

middle: ground
material: blocks

backdrop:  # from the back to the front
  - {edge: rooftops, color: "#b7d0ec", at: horizon, height: 90%}
  - {edge: bushes, color: "#84c779", at: horizon, height: 18%}
  - {edge: hills, color: "#bfe590", at: horizon, height: 3%}
  - {edge: hills, color: "#b3df83", at: 50%, height: 20%}
  - {edge: hills, color: "#9dd36d", at: foot, height: 12%}

border:  # those of 100% or more stand at the back
  - {picture: street-tree, size: 125%}
  - {picture: poplar, size: 140%}
  - {picture: birch, size: 130%}
  - {picture: blossom-tree, size: 125%}
  - {picture: flowering-bush, size: 72%}
  - {picture: flower-bed, size: 64%}
  - {picture: bush, size: 66%}
  - {picture: shrub, size: 72%}

props:  # the earlier ones get the best places
  - {picture: clock-tower, where: horizon, size: 100%, most: 1}
  - {picture: townhouse, where: horizon, size: 84%, most: 1}
  - {picture: blue-house, where: horizon, size: 72%, most: 1}
  - {picture: shop, where: horizon, size: 74%, most: 1}
  - {picture: sun, where: sky, size: 54%, most: 1}
  - {picture: hot-air-balloon, where: sky, size: 52%, most: 1}
  - {picture: cloud, where: sky, size: 64%, most: 2}
  - {picture: fountain, where: middle, size: 72%, most: 1}
  - {picture: lamp, where: middle, size: 84%, most: 1}
  - {picture: bench, where: middle, size: 62%, most: 1}
  - {picture: daisies, where: foot, size: 30%, most: 2}

specks:
  - {shape: grass, color: "#7fbd58", where: middle}
  - {shape: grass, color: "#6cae49", where: foot}

heroes:
  - hero: {picture: bus, size: 135%}
    goal: {picture: school, size: 170%}
    caption:
      en: Drive the bus to school.
      de: Fahre den Bus zur Schule.
      es: Conduce el autobús hasta la escuela.
      fr: Conduis le bus jusqu’à l’école.
      it: Guida l’autobus fino a scuola.
      lt: Nuvairuok autobusą į mokyklą.
      nl: Rijd de bus naar school.
      pl: Dojedź autobusem do szkoły.
      pt: Leve o ônibus até a escola.
      sr: Довези аутобус до школе.
      uk: Проведи автобус до школи.
  - hero: {picture: puppy, size: 80%}
    goal: {picture: bone, size: 108%}
    caption:
      en: Lead the puppy to the bone.
      de: Führe den Welpen zum Knochen.
      es: Lleva al perrito hasta el hueso.
      fr: Conduis le chiot jusqu’à l’os.
      it: Porta il cagnolino fino all’osso.
      lt: Nuvesk šuniuką prie kaulo.
      nl: Breng de puppy naar het bot.
      pl: Zaprowadź pieska do kości.
      pt: Leve o cachorrinho até o osso.
      sr: Одведи куцу до коске.
      uk: Проведи цуценя до кісточки.
  - hero: {picture: fire-engine, size: 130%}
    goal: {picture: kitten, size: 80%}
    caption:
      en: Drive the fire engine to the lost kitten.
      de: Fahre die Feuerwehr zum Kätzchen.
      es: Lleva el camión de bomberos hasta el gatito.
      fr: Conduis les pompiers jusqu’au chaton.
      it: Porta i pompieri dal gattino.
      lt: Nuvairuok gaisrinę pas kačiuką.
      nl: Rijd de brandweerauto naar het katje.
      pl: Dojedź wozem strażackim do kotka.
      pt: Leve os bombeiros até o gatinho.
      sr: Довези ватрогасце до мачета.
      uk: Проведи пожежну машину до кошеняти.
  - hero: {picture: car, size: 115%}
    goal: {picture: cottage, size: 175%}
    caption:
      en: Drive the car home.
      de: Fahre das Auto nach Hause.
      es: Conduce el coche hasta casa.
      fr: Conduis la voiture jusqu’à la maison.
      it: Guida l’auto fino a casa.
      lt: Parvairuok automobilį namo.
      nl: Rijd de auto naar huis.
      pl: Dojedź samochodem do domu.
      pt: Leve o carro para casa.
      sr: Довези ауто до куће.
      uk: Проведи машину додому.

picture_heroes:  # for picture mazes only
  - hero: {picture: bluebird, flies: true}
    goal: {picture: birdhouse, size: 125%}
    without: [🐱]
    caption:
      en: Fly the bird to the birdhouse.
      de: Bring den Vogel zum Vogelhaus.
      es: Lleva al pájaro hasta su casita.
      fr: Conduis l’oiseau jusqu’au nichoir.
      it: Porta l’uccellino alla sua casetta.
      lt: Nuvesk paukštelį į inkilą.
      nl: Breng de vogel naar het vogelhuisje.
      pl: Zaprowadź ptaszka do budki.
      pt: Leve o passarinho até a casinha.
      sr: Одведи птичицу до кућице.
      uk: Проведи пташку до шпаківні.
  - hero: {picture: little-butterfly, size: 92%, flies: true}
    goal: {picture: flowerpot, size: 105%}
    caption:
      en: Fly the butterfly to the flowerpot.
      de: Bring den Schmetterling zum Blumentopf.
      es: Lleva a la mariposa hasta la maceta.
      fr: Conduis le papillon jusqu’au pot de fleurs.
      it: Porta la farfalla al vaso di fiori.
      lt: Nuvesk drugelį prie vazono.
      nl: Breng de vlinder naar de bloempot.
      pl: Zaprowadź motyla do doniczki.
      pt: Leve a borboleta até o vaso.
      sr: Одведи лептира до саксије.
      uk: Проведи метелика до вазона.
