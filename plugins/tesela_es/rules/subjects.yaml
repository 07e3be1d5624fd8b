# The starter subjects, after the IPTC Media Topics (CC BY 4.0), with model-labelled seed words.
# Every pack has the same ids. The `domains` stage grows the seeds on the recipe's texts.
subjects:
  t1 Arte y espectáculos:
    d1 Cine: película cine actor actriz cineasta guion Hollywood Óscar rodaje filme estreno taquilla
      largometraje protagonizar cinematográfico
    d2 Televisión y radio: televisión televisivo episodio telenovela Netflix HBO presentador
      presentadora telespectador radio pódcast televisa Telecinco reality concursante
    d3 Música: música canción álbum cantante concierto guitarra rock pop jazz reguetón orquesta
      compositor sinfonía ópera Spotify Grammy piano músico cantar
    d4 Literatura: novela novelista poema poeta poesía literatura literario escritor escritora
      cuento libro narrativa editorial Cervantes
    d5 Artes plásticas: pintura pintor escultura escultor museo galería exposición lienzo retrato
      fotógrafo arte óleo Picasso pictórico
    d6 Teatro y danza: teatro teatral dramaturgo ballet danza bailarín coreógrafo humorista circo
      escénico baile comedia
    d7 Arquitectura: arquitectura arquitecto fachada catedral palacio castillo monumento gótico
      barroco cúpula rascacielos bóveda románico
    d8 Cómic y animación: cómic manga anime historieta superhéroe Marvel Batman cosplay animación
      dibujante Pixar viñeta
    d9 Famosos: famoso celebridad paparazzi farándula Kardashian romance novio noviazgo chisme diva
      fan glamur
    d10 Prensa y periodismo: periodismo periodista periódico periodístico prensa redacción revista
      desinformación censura bulo columnista
  t2 Conflictos, guerra y paz:
    d11 Guerra: guerra batalla tropa ejército invasión ofensiva bombardeo tregua asedio rebelde
      soldado artillería combate Gaza milicia guerrilla genocidio
    d12 Terrorismo: terrorismo terrorista atentado bomba yihadista Qaeda rehén extremista ETA
      talibán explosivo
    d13 Fuerzas armadas y armamento: arma armamento misil ojiva submarino fragata militar Pentágono
      OTAN fusil munición pistola calibre blindado
  t3 Delitos y justicia:
    d14 Sucesos y policía: policía asesinato homicidio sospechoso detenido robo apuñalar tiroteo
      secuestro violación asesino asesinar ladrón cadáver policial feminicidio
    d15 Tribunales y derecho: tribunal juez juicio sentencia fiscal abogado acusado condena prisión
      cárcel judicial jurídico juzgado magistrado penal
    d16 Fraude y corrupción: fraude corrupción soborno malversación blanqueo estafa cohecho corrupto
      desfalco prevaricación
    d17 Drogas y crimen organizado: cocaína heroína cannabis marihuana fentanilo cártel mafia
      narcotráfico narcotraficante narco droga sicario contrabando
  t4 Catástrofes y accidentes:
    d18 Desastres naturales: terremoto sismo tsunami inundación erupción seísmo evacuar damnificado
      catástrofe epicentro alud riada
    d19 Accidentes e incendios: accidente colisión descarrilar bombero incendio herido rescate
      naufragio atropello siniestro ambulancia estrellar
  t5 Economía y empresa:
    d20 Economía: economía inflación recesión PIB economista económico déficit FMI monetario
      crecimiento IPC desaceleración
    d21 Empresas: empresa compañía facturación fusión accionista startup filial empresario
      multinacional quiebra beneficio empresarial emprendedor
    d22 Mercados financieros: bolsa bursátil inversor Ibex Nasdaq dividendo bono cotización cotizar
      divisa inversión inversionista dólar
    d23 Banca y finanzas personales: banco banca préstamo crédito deuda ahorro hipoteca bancario
      hipotecario aseguradora prestamista
    d24 Criptomonedas: bitcoin bitcóin criptomoneda cripto blockchain ethereum NFT Binance token
      criptoactivo
    d25 Vivienda: vivienda alquiler inquilino casero inmobiliario hipoteca desahucio inmueble Airbnb
      arrendamiento
    d26 Comercio e industria: exportación importación arancel comercio fábrica industria acero OMC
      minería tonelada industrial exportar minero
    d27 Consumo: supermercado tienda consumidor descuento rebaja compra publicidad marketing cliente
      Mercadona reembolso precio
    d28 Energía: petróleo OPEP barril gasoducto refinería electricidad reactor renovable eólico
      fotovoltaico carbón energético gasolina petrolero
    d29 Agricultura y pesca: agricultor agricultura cultivo cosecha trigo ganado ganadero
      fertilizante regadío pesca agrícola pesticida pesquero
  t6 Educación:
    d30 Escuela: escuela colegio profesor alumno aula educación educativo escolar examen docente
      bachillerato enseñanza
    d31 Universidad: universidad universitario campus matrícula facultad beca rector máster
      doctorado estudiante licenciatura académico
  t7 Medio ambiente y naturaleza:
    d32 Cambio climático: climático calentamiento emisión invernadero carbono CO2 IPCC
      descarbonización deshielo glaciar
    d33 Contaminación y conservación: contaminación residuo reciclaje plástico vertedero ambiental
      medioambiental biodiversidad deforestación ecosistema ecologista basura
    d34 Animales: especie animal ave mamífero pez insecto depredador hábitat fauna reptil ballena
      hembra nido
    d35 Plantas: planta flor hoja árbol arbusto semilla botánico pétalo hongo bosque polen tallo
  t8 Salud:
    d36 Enfermedades y tratamientos: enfermedad cáncer síntoma tratamiento paciente diagnóstico
      terapia tumor diabetes cirugía medicamento fármaco síndrome clínico dolor
    d37 Epidemias y vacunas: virus vacuna pandemia epidemia covid COVID-19 coronavirus brote
      contagio infección gripe confinamiento cuarentena vacunación VIH mascarilla
    d38 Sanidad: hospital médico enfermero enfermera sanidad sanitario ambulatorio farmacia salud
      hospitalario
    d39 Salud mental: ansiedad depresión psiquiátrico psicólogo psicológico mental adicción autismo
      esquizofrenia insomnio psicología estrés
    d40 Ejercicio y nutrición: gimnasio fitness cardio yoga dieta caloría nutrición vitamina
      obesidad adelgazar pesa músculo nutricionista
  t9 Trabajo:
    d41 Empleo: empleo empleado salario sueldo desempleo paro despido laboral teletrabajo trabajador
      contratación currículum oficina
    d42 Sindicatos y huelgas: sindicato huelga sindical patronal piquete UGT CCOO huelguista
      sindicalista
    d43 Pensiones y ayudas: pensión jubilación pensionista jubilado subsidio prestación pobreza
  t10 Estilo de vida y ocio:
    d44 Cocina: receta cocina cocinar horno salsa harina mantequilla cebolla ajo plato queso
      restaurante chef sartén freír gastronomía cocer
    d45 Bebidas: vino cerveza whisky cóctel bodega viñedo café té bebida uva licor
    d46 Viajes y turismo: turista turismo turístico hotel vacación vacaciones playa crucero viajero
      alojamiento equipaje excursión
    d47 Moda y belleza: moda ropa vestido prenda pasarela maquillaje cosmético perfume diseñador
      falda tela zapato
    d48 Hogar y jardín: mueble jardinería jardín bricolaje fontanería sofá decoración maceta regar
      podar electrodoméstico lavadora grifo
    d49 Mascotas: perro gato cachorro mascota veterinario canino correa perrera felino
    d50 Videojuegos: videojuego gamer jugabilidad consola videoconsola PlayStation Xbox Nintendo
      multijugador Minecraft Fortnite Sega
    d51 Juegos y pasatiempos: ajedrez póquer rompecabezas naipe casino lotería baraja juguete
      crucigrama tablero pasatiempo
    d52 Fiestas y tradiciones: Navidad carnaval Halloween fiesta festividad romería procesión
      folclore festejo verbena taurino
  t11 Política:
    d53 Elecciones y partidos: elección voto candidato votante urna electoral candidatura comicios
      presidencial referéndum escaño PSOE PP PRI militante
    d54 Gobierno y parlamento: gobierno parlamento ministro senado congreso diputado senador
      legislatura presidente constitución gobernador parlamentario alcalde decreto
    d55 Relaciones internacionales: diplomático embajador embajada tratado cumbre canciller ONU
      bilateral diplomacia UE Brexit exteriores
    d56 Impuestos y presupuestos: impuesto presupuesto contribuyente tributario hacienda IVA IRPF
      presupuestario recaudación
    d57 Protestas y derechos: protesta manifestante manifestación disturbio activista disidente
      represión Amnistía dictadura antidisturbios
  t12 Religión y creencias:
    d58 Cristianismo: iglesia cristiano Jesucristo Cristo papa obispo católico Biblia evangelio
      sacerdote Vaticano cristianismo misa
    d59 Religiones del mundo: religión islam musulmán Corán mezquita judaísmo rabino sinagoga
      budismo hinduismo Buda religioso ateo
    d60 Mitos y esoterismo: mitología mito diosa Zeus deidad astrología horóscopo zodiaco brujería
      tarot ovni
    d61 Filosofía: filosofía filósofo ética metafísica Kant Platón Aristóteles epistemología
      filosófico
  t13 Ciencia:
    d62 Espacio y astronomía: planeta galaxia órbita NASA telescopio astrónomo espacial astronauta
      asteroide cohete Marte satélite SpaceX lunar
    d63 Física: partícula cuántico electrón relatividad magnético fotón física onda termodinámica
      electromagnético
    d64 Química: química químico molécula ácido óxido hidrógeno disolvente catalizador ion átomo
    d65 Biología: gen ADN célula proteína genético genoma enzima biología bacteria cromosoma neurona
    d66 Ciencias de la Tierra: geología geológico fósil mineral tectónico sedimento dinosaurio
      volcánico Jurásico paleontólogo roca
    d67 Matemáticas: matemática teorema ecuación álgebra geometría matemático polinomio probabilidad
      vectorial
    d68 Investigación científica: científico investigador laboratorio experimento ciencia hallazgo
      Nobel
  t14 Tecnología:
    d69 Programas informáticos: software programación Linux Windows programador compilador Python
      Unix GitHub informático archivo interfaz
    d70 Ordenadores y electrónica: ordenador computadora procesador CPU portátil hardware chip Intel
      semiconductor voltaje USB Nvidia transistor
    d71 Móviles y dispositivos: smartphone iPhone Android móvil teléfono tableta Samsung app
      Bluetooth 5G auricular telefonía pantalla
    d72 Internet y redes sociales: internet web Facebook Twitter Instagram TikTok YouTube Google
      influencer hashtag blog navegador WhatsApp internauta
    d73 Inteligencia artificial: IA chatbot ChatGPT OpenAI LLM neuronal generativo robot robótica
      deepfake algoritmo
    d74 Ciberseguridad y privacidad: hacker malware ransomware phishing ciberataque cifrado
      contraseña ciberseguridad privacidad ciberdelincuente criptografía
  t15 Sociedad:
    d75 Familia y pareja: crianza matrimonio divorcio boda guardería embarazo bebé maternidad
      cónyuge custodia paternidad
    d76 Migración: inmigrante migrante refugiado asilo inmigración deportación visado migratorio
      patera extranjería
    d77 Igualdad y discriminación: racismo discriminación feminismo feminista gay LGBT transexual
      igualdad machismo aborto homosexual racista
    d78 Lenguas: lengua idioma dialecto gramática vocal lingüístico alfabeto verbo pronunciación
      hablante
  t16 Deporte:
    d79 Fútbol: fútbol gol delantero portero centrocampista FIFA UEFA liga futbolista Messi Barça
      penalti entrenador
    d80 Baloncesto: baloncesto NBA canasta pívot Lakers ACB básquetbol
    d81 Tenis: tenis tenista Wimbledon raqueta ATP WTA Djokovic Nadal Garros pádel
    d82 Béisbol y críquet: béisbol bateador jonrón pelotero MLB Yankees críquet pitcher
    d83 Rugby y fútbol americano: rugby NFL quarterback touchdown melé Bowl
    d84 Deportes de invierno: esquí esquiador patinaje patinador snowboard eslalon hockey NHL
    d85 Atletismo y Juegos Olímpicos: olímpico atleta atletismo maratón medalla velocista nadador
      natación gimnasia triatlón deportista
    d86 Ciclismo: ciclismo ciclista pelotón bicicleta Tour maillot contrarreloj
    d87 Automovilismo: automovilismo escudería F1 MotoGP Ferrari McLaren Verstappen rally
      motociclismo
    d88 Deportes de combate: boxeo boxeador púgil luchador UFC judo kárate nocaut WWE
    d89 Otros deportes: deporte golf golfista voleibol balonmano torneo campeonato regata deportivo
  t17 El tiempo:
    d90 Tiempo y temporales: meteorológico lluvia tormenta huracán nevada borrasca precipitación
      viento tornado ciclón sequía nuboso chubasco
  t18 Transporte:
    d91 Coches y motos: coche automóvil vehículo moto motocicleta neumático freno Toyota Tesla
      Volkswagen concesionario autopista conductor
    d92 Aviación: aerolínea avión aeropuerto vuelo Boeing Airbus aviación aeronave aéreo
    d93 Tren y transporte público: ferrocarril tren ferroviario tranvía locomotora autobús Renfe
      cercanías andén
    d94 Barcos y puertos: barco buque puerto naviera ferri astillero marítimo portuario embarcación
  t19 Historia:
    d95 Antigüedad y arqueología: arqueología arqueólogo arqueológico yacimiento Neolítico faraón
      prehistórico romano civilización excavación
    d96 Monarquías e imperios: rey emperador dinastía trono reinado imperio reina duque medieval
      monarquía príncipe reino
  t20 Lugares:
    d97 Ciudades y regiones: municipio localidad habitante población provincia comarca censo
      distrito
    d98 Ríos, montañas y mares: río montaña lago isla afluente península cordillera océano
      archipiélago desierto
