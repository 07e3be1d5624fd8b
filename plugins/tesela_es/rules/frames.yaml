# How each kind of name is used, with _ in its place. The sentences are model-labelled.

frames:
  person:
    - Hola _, espero que estés bien.
    - Hola, _, ¿cómo va todo?
    - Querida _, gracias por tu carta.
    - Buenos días, _.
    - _ enviará el acta el viernes.
    - Pregúntale a _ por los turnos.
    - _ sonrió y negó con la cabeza.
    - Ayer comí con _.
    - Gracias, _, me has ayudado mucho.
    - _ nació en un pueblo pequeño.
    - Mi amiga _ se casa en junio.
    - _ marcó dos goles en la segunda parte.
    - _ dijo a la prensa que dimitirá.
    - Le pedimos a _ que cuidara a los niños.
    - _ escribió la novela en el exilio.
    - _ fue detenido el lunes.
    - _ interpreta al detective.
    - Voté a _ la última vez.
    - _ pintó este retrato.
    - ¿Has llamado ya a _?
    - _ ganó su tercer título.
    - _ cantó ante miles de personas.
  firm:
    - _ subió un tres por ciento en la apertura.
    - Los inversores vendieron su participación en _.
    - _ anunció beneficios récord este trimestre.
    - Las acciones de _ cayeron en bolsa.
    - _ despedirá a mil empleados.
    - Trabaja en _ como ingeniera.
    - _ presentó un nuevo móvil.
    - _ compró a su rival por dos mil millones.
    - _ llamó a revisión a miles de coches.
    - El regulador multó a _ por abuso de posición.
    - _ se declaró en quiebra.
    - _ vuelve a subir sus tarifas.
    - Lo pedí a _ la semana pasada.
    - _ abrió tres tiendas nuevas.
    - _ canceló cientos de vuelos.
    - _ construirá una fábrica.
    - El _ cerrará cien sucursales.
    - _ entregó tarde el paquete.
    - _ vende muebles por internet.
    - El consejero delegado de _ dimitió.
    - _ fabrica chips para portátiles.
    - _ lanzará el servicio en primavera.
    - El _ subió las comisiones a sus clientes.
  team:
    - El _ ganó 3-1 el sábado.
    - Fichó por el _ en verano.
    - El _ descendió a segunda.
    - El _ ganó la liga.
    - El _ destituyó a su entrenador.
    - Juega en el _ de centrocampista.
    - _ perdió la final en los penaltis.
    - El _ empató en casa.
    - _ marcó dos goles tras el descanso y eliminó a su rival.
    - _ se clasificó para semifinales.
    - Se enfrentan al _ el domingo.
    - El _ es líder de la tabla.
    - Le marcó al _ en el derbi.
    - El _ remontó el partido.
    - Soy del _ desde niño.
    - _ eliminó a la campeona del torneo.
    - _ goleó a la anfitriona.
    - _ ganó el mundial de fútbol.
    - Los _ vencieron en la prórroga.
    - La selección cayó ante _ en cuartos.
  band:
    - _ publicó su tercer disco como banda.
    - Los _ están de gira.
    - Vimos a los _ en concierto.
    - El batería dejó _ en mayo.
    - _ se separaron tras dos discos.
    - Es el cantante de _.
    - Los _ tocaron en el festival.
    - El guitarrista de _ ha muerto.
  institution:
    - _ logró cuarenta escaños.
    - La _ publicó nuevas recomendaciones.
    - Estudió derecho en la _.
    - _ convocó una huelga general.
    - El _ subió los tipos de interés.
    - _ reivindicó el atentado.
    - _ votó en contra de los presupuestos.
    - La _ abrió un expediente.
  town:
    - Nos mudamos a _ el año pasado.
    - Los alquileres en _ no paran de subir.
    - El tren a _ llegó tarde.
    - Me crié en _.
    - El alcalde de _ dimitió.
    - Pasamos un fin de semana en _.
    - Las calles de _ estaban vacías.
    - El vuelo aterrizó en _ a mediodía.
  country:
    - _ limita con tres países.
    - El rey de _ llegó ayer.
    - _ exporta petróleo y gas.
    - Emigraron a _.
    - _ declaró su independencia.
  water:
    - El _ se desbordó.
    - Navegamos por el _.
    - El _ desemboca en el mar.
    - Cruzaron el _ a nado.
    - Pesca truchas en el _.
    - El puente cruza el _.
    - El pueblo está a orillas del _.
    - La crecida del _ inundó el valle.
    - Bajamos el _ en canoa.
    - Las aguas del _ están contaminadas.
    - El caudal del _ ha bajado.
    - El _ nace en la sierra.
    - Nos bañamos en el _.
  landform:
    - Escalaron el _ en invierno.
    - La cima del _ estaba cubierta de nubes.
    - El _ entró en erupción.
    - Cruzamos los _ a pie.
    - La lava del _ llegó al mar.
    - Fueron a esquiar a los _.
    - La nieve cubre las laderas del _.
    - Los montañeros coronaron el _.
  star:
    - La sonda orbita _.
    - Un robot se posó en _.
    - _ tiene dos lunas.
    - _ brilla en el cielo nocturno.
    - El telescopio observó _.
    - _ gira alrededor del sol.
  building:
    - Nos alojamos en el _ dos noches.
    - Los turistas hacían cola ante la _.
    - El techo del _ se hundió.
    - La _ fue construida en piedra y restaurada.
    - El partido se jugará en el _.
    - El cuadro se expone en el _.
    - Visitamos la _ y sus jardines.
    - Cenamos en el _.
  street:
    - Gira a la izquierda en la _.
    - Hay atasco en la _.
    - La tienda hace esquina con _.
    - Un camión volcó en la _.
  software:
    - Me descargué _ en el móvil.
    - Instala _ y reinicia el ordenador.
    - _ se cuelga desde la actualización.
    - Mándame un mensaje por _.
    - Usamos _ para las videollamadas.
    - Abre el archivo con _.
    - Le pedí a _ que generara un resumen.
    - El programa está escrito en _.
    - Desinstaló _ para ahorrar batería.
    - La última versión de _ corrige el fallo.
    - Mi portátil funciona con _.
    - Edité la foto con _.
    - Los niños juegan al _ en la consola.
    - Actualiza _ antes de iniciar sesión.
    - _ genera textos e imágenes.
    - La aplicación _ mide el sueño.
    - Hice la hoja de cálculo en _.
    - Te paso la ubicación por _.
    - Puedes descargar _ gratis.
    - Aprendió a programar en _.
  website:
    - Publicó el vídeo en _.
    - Tiene un millón de seguidores en _.
    - El vídeo se hizo viral en _.
    - Borré mi cuenta de _.
    - Búscalo en _.
    - Vimos la serie en _.
    - Síguenos en _.
    - Me pasé la noche mirando _.
    - El disco ya se puede escuchar en _.
    - Subió las fotos a _.
    - Reservé la habitación por _.
    - Vi un anuncio en _.
  device:
    - Se me cayó el _ y se rompió la pantalla.
    - La batería de mi _ está agotada.
    - Se compró el nuevo _.
    - Enchufa el _ al cargador.
    - Hice la foto con mi _.
    - Encendió su _.
    - Mi _ no carga.
    - El _ tiene mejor cámara.
    - Conecta la _ al televisor.
    - Me dejé el _ en el autobús.
    - Le robaron el _.
    - Leo libros en mi _.
  car:
    - Conduce un viejo _.
    - Aparcó su _ en la puerta.
    - El _ se averió en la autopista.
    - Alquilamos un _ en el aeropuerto.
    - Estrelló su _ contra un árbol.
    - Nos adelantó un _ rojo.
    - Subieron al _ y arrancaron.
    - Mi _ necesita neumáticos nuevos.
    - Iba al volante de un _.
  ship:
    - El _ se hundió en una tormenta.
    - El _ zarpó al amanecer.
    - Iban a bordo del _.
    - El _ encalló en la costa.
    - El _ atracó en el puerto.
    - Hallaron los restos del naufragio del _.
    - La tripulación del _ fue rescatada.
    - El _ chocó con un iceberg.
  aircraft:
    - El _ despegó a mediodía.
    - Pilotaba un _.
    - El _ aterrizó de emergencia.
    - Derribaron un _.
    - El _ fue puesto en órbita.
    - La aerolínea encargó diez _.
  drug:
    - El médico le recetó _ para el dolor.
    - Toma _ dos veces al día.
    - Tome 20 mg de _ con la comida.
    - El _ puede causar náuseas y mareos.
    - Fue tratado con _.
    - Los efectos secundarios del _ son leves.
    - Adelgazó con _.
    - Los pacientes recibieron _ o un placebo.
    - La enfermera le inyectó _.
    - El _ baja la tensión.
    - Me tomé un _ para el dolor de cabeza.
    - Dejó de tomar _.
    - _ se aprobó para tratar la diabetes.
    - Una dosis de _ le bajó la fiebre.
    - En la farmacia no queda _.
    - No mezcles _ con alcohol.
  food:
    - Pidió una _ con hielo.
    - Bebió una copa de _.
    - Unta _ en la tostada.
    - Abrimos una botella de _.
    - Me comí un _ de postre.
    - Ralla el _ sobre la pasta.
    - Compró una lata de _.
  artifact:
    - Llevaba puestas sus _ nuevas.
    - Robaron el _ del museo.
    - Los niños montaron un castillo de _.
    - Se ató las _.
    - El _ está pintado al óleo.
  film:
    - Vimos _ en el cine.
    - Protagonizó _.
    - _ ganó el premio a la mejor película.
    - Dirigió _ con treinta años.
    - _ arrasó en taquilla.
    - La secuela de _ se estrena en junio.
    - ¿Has visto ya _?
    - Ya está el tráiler de _.
    - _ se rodó en el desierto.
    - Anoche fuimos a ver _.
    - _ se estrena el viernes en los cines.
  programme:
    - Hoy empieza la nueva temporada de _.
    - Me enganché a _ y vi todos los capítulos.
    - El último episodio de _ fue triste.
    - _ se emite los domingos.
    - Presenta _ en televisión.
    - Cancelaron _ tras dos temporadas.
    - Estoy viendo _ otra vez.
  book:
    - Estoy leyendo _.
    - Escribió _ en un año.
    - _ se ha traducido a cuarenta idiomas.
    - El primer capítulo del _ es lento.
    - Ha muerto el autor de _.
    - Anoche terminé de leer el _.
    - Me prestó su ejemplar de _.
  music:
    - Cantaron _ al final del concierto.
    - _ llegó al número uno de las listas.
    - No paro de escuchar _.
    - La orquesta interpretó _.
    - El estribillo de _ es pegadizo.
    - Compuso _ para piano.
  periodical:
    - Lo leí en el _.
    - Escribe una columna en _.
    - El estudio se publicó en _.
    - Salió en la portada de _.
  law:
    - Se promulgó la _.
    - Ratificaron el _.
    - La _ entró en vigor en mayo.
    - Eso vulnera la _.
    - Derogaron la _.
  award:
    - Le concedieron el _.
    - Fue nominado al _.
    - La película ganó un _ al mejor actor.
    - El _ recayó en una joven poeta.
  contest:
    - Ganó _ en tres sets.
    - Se clasificaron para la _.
    - La final de la _ es el domingo.
    - Cayó en la primera ronda de _.
    - La ciudad acogerá el _.
    - Corrió el _ y ganó dos etapas.
    - Compitió en los _.
  event:
    - Compramos entradas para el _.
    - El _ se celebra cada agosto.
    - Miles de personas asistieron a _ este año.
    - Las _ se suspendieron por la lluvia.
    - Actuaron en el _ el verano pasado.
    - El móvil se presentó en el _.
  act:
    - Combatió en la _.
    - Millones murieron durante la _.
    - La _ estalló en primavera.
    - Votaron a favor del _ en el referéndum.
    - El comercio ha caído desde el _.
  time:
    - Celebramos la _ en familia.
    - Las tiendas cierran por _.
    - Ayunan durante el _.
    - ¿Qué haces estas vacaciones de _?
    - Me regalaron una bici por _.
  storm:
    - _ tocó tierra de madrugada.
    - _ dejó fuertes vientos y lluvias.
    - El huracán _ arrasó la costa.
    - La borrasca _ dejó a miles sin luz.
  illness:
    - Le diagnosticaron _.
    - Se contagió de _ en invierno.
    - Los síntomas de la _ incluyen fiebre.
    - Murió de _.
    - Dieron positivo en _.
    - El _ no tiene cura.
    - Un brote de _ afectó a la región.
    - Vacunan a los niños contra la _.
    - Padece _ desde hace años.
    - El _ se transmite por mosquitos.
    - Aumentan los casos de _.
    - Se está recuperando de la _.
    - Miles se infectaron de _.
  animal:
    - Mi perro _ ladra de noche.
    - _ movió el rabo y ladró.
    - Nuestra gata _ ronroneaba.
    - Ensilló a _ y salió al galope.
