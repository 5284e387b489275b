# The dinosaurs scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#ffe8c2"
  floor: "#fbf6dc"
  lines: "#a8998a"
  path: "#fff3d6"
  accent: "#e0452f"

middle: ground
material: stones

backdrop:  # from the back to the front
  - {edge: mountains, color: "#ecc09c", at: horizon, height: 62%}
  - {edge: bushes, color: "#a9c56c", at: horizon, height: 20%}
  - {edge: hills, color: "#d3e08a", at: horizon, height: 12%}
  - {edge: hills, color: "#c6d97a", at: 50%, height: 26%}
  - {edge: hills, color: "#aecb66", at: foot, height: 20%}

border:  # those of 100% or more stand at the back
  - {picture: tree-fern, size: 140%}
  - {picture: palm, size: 150%}
  - {picture: jungle-tree, size: 150%}
  - {picture: banana-plant, size: 120%}
  - {picture: horsetails, size: 84%}
  - {picture: cycad, size: 86%}
  - {picture: fern, size: 80%}
  - {picture: boulders, size: 76%}
  - {picture: elephant-ears, size: 74%}
  - {picture: spiky-plant, size: 58%}

props:  # the earlier ones get the best places
  - {picture: volcano, where: horizon, size: 150%, most: 1}
  - {picture: pterosaur, where: sky, size: 54%, most: 1}
  - {picture: sun, where: sky, size: 54%, most: 1}
  - {picture: long-cloud, where: sky, size: 76%, most: 2}
  - {picture: fossil, where: middle, size: 46%, most: 1}
  - {picture: sprouts, where: middle, size: 36%, most: 2}
  - {picture: rock, where: middle, size: 42%, most: 2}
  - {picture: toadstools, where: middle, size: 32%, most: 1}

specks:
  - {shape: grass, color: "#93b350", where: middle}
  - {shape: grass, color: "#8fb04f", where: foot}

heroes:
  - hero: {picture: t-rex, size: 110%}
    goal: {picture: dinosaur-nest, size: 105%}
    caption:
      en: Help the T. rex find her eggs.
      de: Hilf dem T-Rex, seine Eier zu finden.
      es: Ayuda al tiranosaurio a encontrar su nido.
      fr: Aide le tyrannosaure à retrouver ses œufs.
      it: Aiuta il tirannosauro a trovare le sue uova.
      lt: Padėk tiranozaurui rasti lizdą.
      nl: Help de T. rex haar eieren te vinden.
      pl: Pomóż tyranozaurowi znaleźć gniazdo.
      pt: Ajude o tiranossauro a encontrar o ninho.
      sr: Помози тираносаурусу да пронађе гнездо.
      uk: Допоможи тиранозаврові знайти гніздо.
  - hero: {picture: stegosaurus, size: 130%}
    goal: {picture: melon}
    caption:
      en: Lead the stegosaurus to its lunch.
      de: Führe den Stegosaurus zu seinem Futter.
      es: Lleva al estegosaurio hasta su comida.
      fr: Conduis le stégosaure jusqu’à son repas.
      it: Porta lo stegosauro al suo pranzo.
      lt: Nuvesk stegozaurą papietauti.
      nl: Breng de stegosaurus naar zijn eten.
      pl: Zaprowadź stegozaura na obiad.
      pt: Leve o estegossauro até o almoço.
      sr: Одведи стегосауруса до ручка.
      uk: Проведи стегозавра до обіду.
  - hero: {picture: long-neck, size: 120%}
    goal: {picture: palm, size: 195%}
    caption:
      en: Lead the dinosaur to the palm tree.
      de: Führe den Dinosaurier zur Palme.
      es: Lleva al dinosaurio hasta la palmera.
      fr: Conduis le dinosaure jusqu’au palmier.
      it: Porta il dinosauro fino alla palma.
      lt: Nuvesk dinozaurą prie palmės.
      nl: Breng de dinosaurus naar de palmboom.
      pl: Zaprowadź dinozaura do palmy.
      pt: Leve o dinossauro até a palmeira.
      sr: Одведи диносауруса до палме.
      uk: Проведи динозавра до пальми.
  - hero: {picture: triceratops, size: 125%}
    goal: {picture: pond, size: 175%, flat: true}
    caption:
      en: Take the triceratops for a drink.
      de: Bring den Triceratops zum Wasser.
      es: Lleva al triceratops a beber.
      fr: Emmène le tricératops boire.
      it: Porta il triceratopo a bere.
      lt: Nuvesk triceratopsą atsigerti.
      nl: Breng de triceratops naar het water.
      pl: Zaprowadź triceratopsa do wodopoju.
      pt: Leve o tricerátops para beber água.
      sr: Одведи трицератопса до воде.
      uk: Проведи трицератопса до води.

picture_heroes:  # for picture mazes only
  - hero: {picture: flying-pterosaur, size: 120%, flies: true}
    goal: {picture: dinosaur-nest, size: 105%}
    caption:
      en: Fly the pterosaur to its nest.
      de: Bring den Flugsaurier zu seinem Nest.
      es: Lleva al pterosaurio hasta su nido.
      fr: Ramène le ptérosaure à son nid.
      it: Riporta lo pterosauro al suo nido.
      lt: Parvesk pterozaurą į lizdą.
      nl: Breng de pterosaurus naar zijn nest.
      pl: Zaprowadź pterozaura do gniazda.
      pt: Leve o pterossauro até o ninho.
      sr: Одведи птеросауруса до гнезда.
      uk: Проведи птерозавра до гнізда.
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
