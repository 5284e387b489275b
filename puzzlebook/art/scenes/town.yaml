# The town scene. Sizes and heights are shares of a hero's size.
# Every key is in the manual, under "Your own scene".
colors:
  sky: "#d6eeff"
  floor: "#f6f5fb"
  lines: "#e2725b"
  path: "#eceaf3"
  accent: "#2d7de0"

middle: ground

backdrop:  # from the back to the front
  - {edge: rooftops, color: "#b7d0ec", at: horizon, height: 74%}
  - {edge: bushes, color: "#84c779", at: horizon, height: 18%}
  - {edge: hills, color: "#bde48f", at: horizon, height: 6%}
  - {edge: hills, color: "#b1de80", at: 50%, height: 22%}
  - {edge: hills, color: "#9dd36d", at: foot, height: 12%}

props:  # the earlier ones get the best places
  - {picture: 🏢, where: horizon, size: 80%, most: 1}
  - {picture: cottage, where: horizon, size: 64%, most: 2}
  - {picture: shop, where: horizon, size: 60%, most: 1}
  - {picture: ☀, where: sky, size: 54%, most: 1}
  - {picture: cloud, where: sky, size: 64%, most: 2}
  - {picture: 🎈, where: sky, size: 34%, most: 1}
  - {picture: oak, where: middle, size: 72%, most: 3}
  - {picture: cottage, where: middle, size: 66%, most: 2}
  - {picture: lamp, where: middle, size: 62%, most: 3}
  - {picture: ⛲, where: middle, size: 52%, most: 1}
  - {picture: bush, where: middle, size: 46%, most: 3}
  - {picture: 🌷, where: foot, size: 34%, most: 3}

specks:
  - {shape: grass, color: "#7cba55", where: middle}
  - {shape: grass, color: "#6cae49", where: foot}

heroes:
  - hero: {picture: 🚌, size: 110%}
    goal: {picture: 🏫, size: 120%}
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
  - hero: puppy
    goal: {picture: bone, size: 85%}
    without: [🦴]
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
  - hero: {picture: 🚒, size: 110%}
    goal: {picture: kitten, size: 85%}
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
  - hero: {picture: 🚗, size: 110%}
    goal: {picture: cottage, size: 115%}
    without: [🏠]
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
