# The starter subjects, after the IPTC Media Topics (CC BY 4.0), with model-labelled seed words.
# Every pack has the same ids. The `domains` stage grows the seeds on the recipe's texts.
subjects:
  t1 Arte y espectáculos:
    d1 Cine: película cine actor actriz cineasta guion Hollywood Óscar rodaje filme estreno taquilla
      largometraje protagonizar cinematográfico
    d2 Televisión y radio: televisión televisivo episodio telenovela Netflix HBO presentador
      presentadora telespectador radio pódcast televisa Telecinco reality concursante serie capítulo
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
    d9 Famosos: celebridad paparazzi farándula Kardashian romance noviazgo chisme diva fan glamur
      famosa influencer espectáculo
    d10 Prensa y periodismo: periodismo periodista periódico periodístico prensa redacción revista
      desinformación censura bulo columnista
  t2 Conflictos, guerra y paz:
    d11 Guerra: guerra batalla tropa ejército invasión ofensiva bombardeo tregua asedio rebelde
      soldado artillería combate Gaza milicia guerrilla genocidio masacre israelí palestino Hamás
      Hezbolá
    d12 Terrorismo: terrorismo terrorista atentado bomba yihadista Qaeda rehén extremista ETA
      talibán explosivo
    d13 Fuerzas armadas y armamento: arma armamento misil ojiva submarino fragata militar Pentágono
      OTAN blindado
    d14 Armas de fuego: pistola fusil escopeta revólver rifle munición calibre cartucho
  t3 Delitos y justicia:
    d15 Sucesos y policía: policía asesinato homicidio sospechoso detenido robo apuñalar tiroteo
      secuestro violación asesino asesinar ladrón cadáver policial feminicidio delincuente arrestar
      agresor homicida crimen procuraduría
    d16 Tribunales y derecho: tribunal juez juicio sentencia fiscal abogado acusado condena prisión
      cárcel judicial jurídico juzgado magistrado penal
    d17 Fraude y corrupción: fraude corrupción soborno malversación blanqueo estafa cohecho corrupto
      desfalco prevaricación
    d18 Drogas y crimen organizado: cocaína heroína cannabis marihuana fentanilo cártel mafia
      narcotráfico narcotraficante narco droga sicario contrabando
  t4 Catástrofes y accidentes:
    d19 Desastres naturales: terremoto sismo tsunami inundación erupción seísmo evacuar damnificado
      catástrofe epicentro alud riada
    d20 Accidentes e incendios: accidente colisión descarrilar bombero incendio herido rescate
      naufragio atropello siniestro ambulancia estrellar
  t5 Economía y empresa:
    d21 Economía: economía inflación recesión PIB economista económico déficit FMI monetario
      crecimiento IPC desaceleración
    d22 Empresas: empresa compañía facturación fusión accionista startup filial empresario
      multinacional quiebra beneficio empresarial emprendedor negocio corporativo
    d23 Mercados financieros: bolsa bursátil inversor Ibex Nasdaq dividendo bono cotización cotizar
      divisa inversión inversionista dólar
    d24 Banca y finanzas personales: banco banca préstamo crédito deuda ahorro hipoteca bancario
      hipotecario aseguradora prestamista
    d25 Criptomonedas: bitcoin bitcóin criptomoneda cripto blockchain ethereum NFT Binance token
      criptoactivo monedero criptodivisa
    d26 Vivienda: vivienda alquiler inquilino casero inmobiliario hipoteca desahucio inmueble Airbnb
      arrendamiento
    d27 Comercio e industria: exportación importación arancel comercio fábrica industria acero OMC
      minería tonelada industrial exportar minero
    d28 Consumo: supermercado tienda consumidor descuento rebaja compra publicidad marketing cliente
      Mercadona reembolso precio oferta comprar
    d29 Energía: petróleo OPEP barril gasoducto refinería electricidad reactor renovable eólico
      fotovoltaico carbón energético gasolina petrolero
    d30 Agricultura y pesca: agricultor agricultura cultivo cosecha trigo ganado ganadero
      fertilizante regadío pesca agrícola pesticida pesquero
  t6 Educación:
    d31 Escuela: escuela colegio profesor alumno aula educación educativo escolar examen docente
      bachillerato enseñanza
    d32 Universidad: universidad universitario campus matrícula facultad beca rector máster
      doctorado estudiante licenciatura académico
  t7 Medio ambiente y naturaleza:
    d33 Cambio climático: climático calentamiento emisión invernadero carbono CO2 IPCC
      descarbonización deshielo glaciar
    d34 Contaminación y conservación: contaminación residuo reciclaje plástico vertedero ambiental
      medioambiental biodiversidad deforestación ecosistema ecologista basura
    d35 Animales: especie animal ave mamífero pez insecto depredador hábitat fauna reptil ballena
      hembra nido
    d36 Plantas: planta flor hoja árbol arbusto semilla botánico pétalo hongo bosque polen tallo
  t8 Salud:
    d37 Enfermedades y tratamientos: enfermedad cáncer síntoma tratamiento paciente diagnóstico
      terapia tumor diabetes cirugía medicamento fármaco síndrome clínico dolor padecer cardíaco
      medicina infarto alergia
    d38 Epidemias y vacunas: virus vacuna pandemia epidemia covid COVID-19 coronavirus brote
      contagio infección gripe confinamiento cuarentena vacunación VIH mascarilla
    d39 Sanidad: hospital médico enfermero enfermera sanidad sanitario ambulatorio farmacia salud
      hospitalario
    d40 Salud mental: ansiedad depresión psiquiátrico psicólogo psicológico mental adicción autismo
      esquizofrenia insomnio psicología estrés
    d41 Ejercicio y nutrición: gimnasio fitness cardio yoga dieta caloría nutrición vitamina
      obesidad adelgazar pesa músculo nutricionista
  t9 Trabajo:
    d42 Empleo: empleo empleado salario sueldo desempleo paro despido laboral teletrabajo trabajador
      contratación currículum oficina
    d43 Sindicatos y huelgas: sindicato huelga sindical patronal piquete UGT CCOO huelguista
      sindicalista
    d44 Pensiones y ayudas: pensión jubilación pensionista jubilado subsidio prestación pobreza
  t10 Estilo de vida y ocio:
    d45 Cocina: receta cocina cocinar horno salsa harina mantequilla cebolla ajo plato queso
      restaurante chef sartén freír gastronomía cocer huevo azúcar chocolate tarta cucharada
      ingrediente ensalada hervir pan
    d46 Bebidas: vino cerveza whisky cóctel bodega viñedo café té bebida uva licor
    d47 Viajes y turismo: turista turismo turístico hotel vacación vacaciones playa crucero viajero
      alojamiento equipaje excursión
    d48 Moda y belleza: moda ropa vestido prenda pasarela maquillaje cosmético perfume diseñador
      falda tela zapato
    d49 Hogar y jardín: mueble jardinería jardín bricolaje fontanería sofá decoración maceta regar
      podar electrodoméstico lavadora grifo
    d50 Mascotas: perro gato cachorro mascota veterinario canino correa perrera felino
    d51 Videojuegos: videojuego gamer jugabilidad consola videoconsola PlayStation Xbox Nintendo
      multijugador Minecraft Fortnite Sega
    d52 Juegos y pasatiempos: ajedrez póquer rompecabezas naipe casino lotería baraja juguete
      crucigrama tablero pasatiempo
    d53 Fiestas y tradiciones: Navidad carnaval Halloween fiesta festividad romería procesión
      folclore festejo verbena taurino
  t11 Política:
    d54 Elecciones y partidos: elección voto candidato votante urna electoral candidatura comicios
      presidencial referéndum escaño PSOE PP PRI militante político política oposición coalición
      izquierda campaña partidista presidencia aspirante Morena Podemos Vox
    d55 Gobierno y parlamento: gobierno parlamento ministro senado congreso diputado senador
      legislatura presidente constitución gobernador parlamentario alcalde decreto mandatario
      gabinete funcionario secretario reforma federal legislador ejecutivo presidencia
    d56 Relaciones internacionales: diplomático embajador embajada tratado cumbre canciller ONU
      bilateral diplomacia UE Brexit exteriores
    d57 Impuestos y presupuestos: impuesto presupuesto contribuyente tributario hacienda IVA IRPF
      presupuestario recaudación fiscalidad gravamen arancelario SAT
    d58 Protestas y derechos: protesta manifestante manifestación disturbio activista disidente
      represión Amnistía dictadura antidisturbios
  t12 Religión y creencias:
    d59 Cristianismo: iglesia cristiano Jesucristo Cristo papa obispo católico Biblia evangelio
      sacerdote Vaticano cristianismo misa fe pecado oración parroquia arzobispo pontífice bíblico
      rezar
    d60 Religiones del mundo: religión judaísmo rabino sinagoga budismo hinduismo Buda religioso
      ateo
    d61 Islam: islam musulmán Corán mezquita islámico Ramadán imán Alá Mahoma
    d62 Mitos y esoterismo: mitología mito diosa Zeus deidad astrología horóscopo zodiaco brujería
      tarot ovni
    d63 Filosofía: filosofía filósofo ética metafísica Kant Platón Aristóteles epistemología
      filosófico
  t13 Ciencia:
    d64 Espacio y astronomía: planeta galaxia órbita NASA telescopio astrónomo espacial astronauta
      asteroide cohete Marte satélite SpaceX lunar luna cometa sonda astronomía universo
    d65 Física: partícula cuántico electrón relatividad magnético fotón física onda termodinámica
      electromagnético
    d66 Química: química químico molécula ácido óxido hidrógeno disolvente catalizador ion átomo
    d67 Biología: gen ADN célula proteína genético genoma enzima biología bacteria cromosoma neurona
    d68 Ciencias de la Tierra: geología geológico fósil mineral tectónico sedimento dinosaurio
      volcánico Jurásico paleontólogo roca
    d69 Matemáticas: matemática teorema ecuación álgebra geometría matemático polinomio probabilidad
      vectorial
    d70 Investigación científica: científico investigador laboratorio experimento ciencia hallazgo
      Nobel estudio descubrimiento
  t14 Tecnología:
    d71 Programación y software: software programación programador compilador Python Unix GitHub
      informático archivo interfaz código compilar servidor depurar API JavaScript Java repositorio
    d72 Sistemas operativos: Windows Microsoft Linux Ubuntu macOS Debian instalador reiniciar
      carpeta controlador desinstalar directorio
    d73 Ordenadores: ordenador computadora procesador CPU portátil hardware chip Intel USB Nvidia PC
      Mac RAM SSD teclado módem impresora BIOS
    d74 Electrónica: circuito voltaje condensador transistor amplificador semiconductor electrónica
      cable diodo voltio Arduino
    d75 Imagen digital: píxel JPEG GIF Photoshop renderizado 3D gráfico OpenGL PNG
    d76 Móviles y dispositivos: smartphone iPhone Android móvil teléfono tableta Samsung app
      Bluetooth 5G auricular telefonía pantalla
    d77 Internet y redes sociales: internet web Facebook Twitter Instagram TikTok YouTube Google
      influencer hashtag blog navegador WhatsApp internauta
    d78 Inteligencia artificial: IA chatbot ChatGPT OpenAI LLM neuronal generativo robot robótica
      deepfake algoritmo
    d79 Ciberseguridad y privacidad: hacker malware ransomware phishing ciberataque cifrado
      contraseña ciberseguridad privacidad ciberdelincuente criptografía descifrar espionaje hackeo
      hackear
  t15 Sociedad:
    d80 Familia y pareja: crianza matrimonio divorcio boda guardería embarazo bebé maternidad
      cónyuge custodia paternidad
    d81 Migración: inmigrante migrante refugiado asilo inmigración deportación visado migratorio
      patera extranjería
    d82 Igualdad y discriminación: racismo discriminación feminismo feminista gay LGBT transexual
      igualdad machismo aborto homosexual racista
    d83 Lenguas: lengua idioma dialecto gramática vocal lingüístico alfabeto verbo pronunciación
      hablante
  t16 Deporte:
    d84 Fútbol: fútbol gol delantero portero centrocampista FIFA UEFA liga futbolista Messi Barça
      penalti entrenador jugador club balón árbitro Champions afición estadio goleador fichaje
      mundial futbol Ronaldo cancha
    d85 Baloncesto: baloncesto NBA canasta pívot Lakers ACB básquetbol
    d86 Tenis: tenis tenista Wimbledon raqueta ATP WTA Djokovic Nadal Garros pádel
    d87 Béisbol y críquet: béisbol bateador jonrón pelotero MLB Yankees críquet pitcher beisbolista
      Dodgers
    d88 Rugby y fútbol americano: rugby NFL quarterback touchdown melé Bowl
    d89 Deportes de invierno: esquí esquiador patinaje patinador snowboard eslalon
    d90 Hockey sobre hielo: hockey NHL
    d91 Atletismo y Juegos Olímpicos: olímpico atleta atletismo maratón medalla velocista nadador
      natación gimnasia triatlón deportista
    d92 Ciclismo: ciclismo ciclista pelotón bicicleta Tour maillot contrarreloj
    d93 Automovilismo: automovilismo escudería F1 MotoGP Ferrari McLaren Verstappen rally
      motociclismo
    d94 Deportes de combate: boxeo boxeador púgil luchador UFC judo kárate nocaut WWE
    d95 Otros deportes: deporte golf golfista voleibol balonmano torneo campeonato regata deportivo
      jugador competición campeón
  t17 El tiempo:
    d96 Tiempo y temporales: meteorológico lluvia tormenta huracán nevada borrasca precipitación
      viento tornado ciclón sequía nuboso chubasco
  t18 Transporte:
    d97 Coches: coche automóvil vehículo neumático freno Toyota Tesla Volkswagen concesionario
      autopista conductor auto motor Ford diésel volante automovilístico automovilista
    d98 Motos: moto motocicleta motorista motero ciclomotor scooter Harley Yamaha Kawasaki Ducati
    d99 Aviación: aerolínea avión aeropuerto vuelo Boeing Airbus aviación aeronave aéreo
    d100 Tren y transporte público: ferrocarril tren ferroviario tranvía locomotora autobús Renfe
      cercanías andén
    d101 Barcos y puertos: barco buque puerto naviera ferri astillero marítimo portuario embarcación
  t19 Historia:
    d102 Antigüedad y arqueología: arqueología arqueólogo arqueológico yacimiento Neolítico faraón
      prehistórico romano civilización excavación
    d103 Monarquías e imperios: rey emperador dinastía trono reinado imperio reina duque medieval
      monarquía príncipe reino
  t20 Lugares:
    d104 Ciudades y regiones: municipio localidad habitante población provincia comarca censo
      distrito
    d105 Ríos, montañas y mares: río montaña lago isla afluente península cordillera océano
      archipiélago desierto
