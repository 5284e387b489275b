# The jungle scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#d2f3ee"
  floor: "#fff6d9"
  lines: "#2f9e54"
  path: "#ffeec2"
  accent: "#f26522"

middle: ground
material: hedge

backdrop:  # from the back to the front
  - {edge: bushes, color: "#a9dfae", at: horizon, height: 70%}
  - {edge: bushes, color: "#74c488", at: horizon, height: 34%}
  - {edge: hills, color: "#a4d96c", at: horizon, height: 10%}
  - {edge: hills, color: "#96d160", at: 50%, height: 26%}
  - {edge: bushes, color: "#6fbd55", at: foot, height: 20%}

border:  # those of 100% or more stand at the back
  - {picture: jungle-tree, size: 160%}
  - {picture: palm, size: 150%}
  - {picture: banana-plant, size: 120%}
  - {picture: monstera, size: 88%}
  - {picture: elephant-ears, size: 82%}
  - {picture: hibiscus, size: 76%}
  - {picture: fern, size: 80%}
  - {picture: spiky-plant, size: 62%}

props:  # the earlier ones get the best places
  - {picture: temple, where: horizon, size: 104%, most: 1}
  - {picture: long-cloud, where: sky, size: 70%, most: 1}
  - {picture: birds, where: sky, size: 40%, most: 1}
  - {picture: toadstools, where: middle, size: 36%, most: 1}
  - {picture: toucan, where: middle, size: 56%, most: 1}
  - {picture: frog, where: middle, size: 34%, most: 1}
  - {picture: sprouts, where: middle, size: 34%, most: 2}
  - {picture: rock, where: middle, size: 40%, most: 1}

specks:
  - {shape: grass, color: "#5fae48", where: middle}
  - {shape: grass, color: "#4a9c40", where: foot}

heroes:
  - hero: monkey
    goal: {picture: banana, size: 104%}
    caption:
      en: Help the monkey reach the banana.
      de: Hilf dem Affen, die Banane zu erreichen.
      es: Ayuda al mono a llegar al plátano.
      fr: Aide le singe à atteindre la banane.
      it: Aiuta la scimmia a raggiungere la banana.
      lt: Padėk beždžionėlei pasiekti bananą.
      nl: Help de aap naar de banaan.
      pl: Pomóż małpce dotrzeć do banana.
      pt: Ajude o macaco a chegar à banana.
      sr: Помози мајмуну да стигне до банане.
      uk: Допоможи мавпочці дістатися банана.
  - hero: {picture: elephant, size: 130%}
    goal: {picture: pond, size: 175%, flat: true}
    caption:
      en: Lead the elephant to the water.
      de: Führe den Elefanten zum Wasser.
      es: Lleva al elefante hasta el agua.
      fr: Conduis l’éléphant jusqu’à l’eau.
      it: Porta l’elefante fino all’acqua.
      lt: Nuvesk dramblį prie vandens.
      nl: Breng de olifant naar het water.
      pl: Zaprowadź słonia do wody.
      pt: Leve o elefante até a água.
      sr: Одведи слона до воде.
      uk: Проведи слона до води.
  - hero: {picture: parrot, size: 105%, flies: true}
    goal: pineapple
    caption:
      en: Help the parrot find the pineapple.
      de: Hilf dem Papagei, die Ananas zu finden.
      es: Ayuda al loro a encontrar la piña.
      fr: Aide le perroquet à trouver l’ananas.
      it: Aiuta il pappagallo a trovare l’ananas.
      lt: Padėk papūgai rasti ananasą.
      nl: Help de papegaai de ananas te vinden.
      pl: Pomóż papudze znaleźć ananasa.
      pt: Ajude o papagaio a encontrar o abacaxi.
      sr: Помози папагају да пронађе ананас.
      uk: Допоможи папузі знайти ананас.
  - hero: {picture: tiger, size: 115%}
    goal: {picture: leopard, size: 115%}
    caption:
      en: Help the tiger find the leopard.
      de: Hilf dem Tiger, den Leoparden zu finden.
      es: Ayuda al tigre a encontrar al leopardo.
      fr: Aide le tigre à retrouver le léopard.
      it: Aiuta la tigre a trovare il leopardo.
      lt: Padėk tigrui rasti leopardą.
      nl: Help de tijger het luipaard te vinden.
      pl: Pomóż tygrysowi znaleźć lamparta.
      pt: Ajude o tigre a encontrar o leopardo.
      sr: Помози тигру да пронађе леопарда.
      uk: Допоможи тигрові знайти леопарда.

picture_heroes:  # for picture mazes only
  - hero: {picture: dragonfly, size: 105%, flies: true}
    goal: {picture: tulip, size: 110%}
    caption:
      en: Fly the dragonfly to the flower.
      de: Bring die Libelle zur Blume.
      es: Lleva a la libélula hasta la flor.
      fr: Conduis la libellule jusqu’à la fleur.
      it: Porta la libellula al fiore.
      lt: Nuvesk laumžirgį prie gėlės.
      nl: Breng de libel naar de bloem.
      pl: Zaprowadź ważkę do kwiatka.
      pt: Leve a libélula até a flor.
      sr: Одведи вилиног коњица до цвета.
      uk: Проведи бабку до квітки.
