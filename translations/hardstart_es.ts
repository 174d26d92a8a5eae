<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Airflow</name>
    <message>
        <source>The hull is glowing, at %1. Slow down, climb, or turn a heat shield into the wind.</source>
        <translation>El casco está al rojo, a %1. Frena, sube o pon un escudo térmico de cara al viento.</translation>
    </message>
    <message>
        <source>Burnt up at %1. Enter behind a heat shield that is wider than the ship.</source>
        <translation>La nave se desintegró a %1. Entra tras un escudo térmico más ancho que ella.</translation>
    </message>
</context>
<context>
    <name>Approach</name>
    <message>
        <source>There is no target ship. Pick one on the spacemap</source>
        <translation>No hay nave objetivo. Elige una en el mapa espacial</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 está fuera de alcance</translation>
    </message>
    <message>
        <source>Reaching %1 and stopping there needs %2 with a margin, and the ship has %3 left</source>
        <translation>Llegar a %1 y detenerse allí requiere %2 con margen, y a la nave le quedan %3</translation>
    </message>
    <message>
        <source>Stopped %1 from %2. Coming closer needs fed thrusters that can push every way.</source>
        <translation>Nave detenida a %1 de %2. Para acercarse más hacen falta propulsores alimentados que empujen en todas direcciones.</translation>
    </message>
    <message>
        <source>Both ships need a free docking port, armed</source>
        <translation>Ambas naves necesitan un puerto de acoplamiento libre y armado</translation>
    </message>
    <message>
        <source>Alongside %1.</source>
        <translation>Junto a %1.</translation>
    </message>
    <message>
        <source>Undock first</source>
        <translation>Desacopla primero</translation>
    </message>
    <message>
        <source>Stopping beside %1 needs %2 with a margin, and the thrusters have %3 left</source>
        <translation>Detenerse junto a %1 requiere %2 con margen, y a los propulsores les quedan %3</translation>
    </message>
    <message>
        <source>The approach has ended. %1.</source>
        <translation>La aproximación ha terminado. %1.</translation>
    </message>
    <message>
        <source>Stopped %1 from %2, as the thrusters have only %3 left. Give them more gas.</source>
        <translation>Detenida a %1 de %2, porque a los propulsores solo les quedan %3. Dales más gas.</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>%1 cannot be worked out</source>
        <translation>no se puede calcular %1</translation>
    </message>
</context>
<context>
    <name>Ascent</name>
    <message>
        <source>In orbit.</source>
        <translation>En órbita.</translation>
    </message>
    <message>
        <source>The engines stopped short of orbit. The ship needs more delta-v.</source>
        <translation>Los motores se pararon antes de la órbita. La nave necesita más delta-v.</translation>
    </message>
</context>
<context>
    <name>Assembly</name>
    <message>
        <source>Its pipes would run into the ship&apos;s plumbing</source>
        <translation>Sus tuberías chocarían con las de la nave</translation>
    </message>
    <message>
        <source>it has no parts and no pipes</source>
        <translation>no tiene piezas ni tuberías</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
</context>
<context>
    <name>Attachment</name>
    <message>
        <source>%1 would float free. Put it beside the ship, or paint hull out to it first</source>
        <translation>%1 quedaría flotando. Ponlo junto a la nave o pinta antes casco hasta allí</translation>
    </message>
</context>
<context>
    <name>Autopilot</name>
    <message>
        <source>The planned burns are done.</source>
        <translation>Se completaron los encendidos previstos.</translation>
    </message>
    <message>
        <source>Plan a burn on the spacemap first</source>
        <translation>Planifica antes un encendido en el mapa espacial</translation>
    </message>
    <message>
        <source>The plan needs %1, and the ship has %2 left</source>
        <translation>El plan requiere %1, y a la nave le quedan %2</translation>
    </message>
    <message>
        <source>There is no ground here</source>
        <translation>Aquí no hay suelo</translation>
    </message>
    <message>
        <source>That needs a main engine that can be throttled</source>
        <translation>Hace falta un motor principal de empuje regulable</translation>
    </message>
    <message>
        <source>The main engines give %1, and the ship weighs %2</source>
        <translation>Los motores principales dan %1, y la nave pesa %2</translation>
    </message>
    <message>
        <source>The ship is held on the stand. Let it fly free first</source>
        <translation>La nave está sujeta al banco. Déjala antes en vuelo libre</translation>
    </message>
    <message>
        <source>The ship has crashed. Repair it or restart</source>
        <translation>La nave se ha estrellado. Repárala o reinicia</translation>
    </message>
    <message>
        <source>The ship has nothing to steer with. Fit thrusters, a reaction wheel, a gimballed engine or a control surface</source>
        <translation>La nave no tiene con qué maniobrar. Instala propulsores, una rueda de reacción, un motor con cardán o una superficie de control</translation>
    </message>
    <message>
        <source>Pick a target on the spacemap first</source>
        <translation>Elige antes un objetivo en el mapa espacial</translation>
    </message>
    <message>
        <source>The main engines cannot be throttled below %1, and the ship weighs %2</source>
        <translation>Los motores principales no pueden bajar de %1, y la nave pesa %2</translation>
    </message>
    <message>
        <source>There is no orbit to climb to here</source>
        <translation>Aquí no hay órbita a la que subir</translation>
    </message>
    <message>
        <source>No orbit is as low or as high as that</source>
        <translation>No hay órbita tan baja ni tan alta</translation>
    </message>
</context>
<context>
    <name>Avionics</name>
    <message>
        <source>instrument</source>
        <translation>instrumento</translation>
    </message>
</context>
<context>
    <name>Blasts</name>
    <message>
        <source>Parts broken by the blast of %1: %2.</source>
        <translation>Piezas rotas por la explosión de %1: %2.</translation>
    </message>
</context>
<context>
    <name>Building</name>
    <message>
        <source>no pipe is there</source>
        <translation>ahí no hay tubería</translation>
    </message>
</context>
<context>
    <name>Burning</name>
    <message>
        <source>%1 is in the way of the burn, and no thrusters can push the ship aside. Move clear first.</source>
        <translation>%1 estorba el encendido, y no hay propulsores que aparten la nave. Apártate primero.</translation>
    </message>
    <message>
        <source>The engines stopped with %1 still to gain, so the plan has ended. Check their propellant.</source>
        <translation>Los motores se pararon con %1 aún por ganar, así que el plan terminó. Revisa su propelente.</translation>
    </message>
    <message>
        <source>Nothing can give the %1 still to gain, so the plan has ended.</source>
        <translation>Nada puede dar los %1 que faltan, así que el plan terminó.</translation>
    </message>
    <message>
        <source>The ship could not turn to the burn, so the plan has ended. Check the thrusters&apos; gas and the battery.</source>
        <translation>La nave no pudo orientarse para el encendido, así que el plan terminó. Revisa el gas de los propulsores y la batería.</translation>
    </message>
</context>
<context>
    <name>BurstDisc</name>
    <message>
        <source>It ruptured at %1, and stays open. Find what raised the pressure. Changing its burst pressure fits a new disc.</source>
        <translation>Se rompió a %1 y queda abierto. Averigua qué subió la presión. Al cambiar su presión de rotura se monta un disco nuevo.</translation>
    </message>
</context>
<context>
    <name>CarryOver</name>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>material</source>
        <translation>material</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>tipo de pieza</translation>
    </message>
    <message>
        <source>kind of pipe</source>
        <translation>tipo de tubería</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>planeta</translation>
    </message>
</context>
<context>
    <name>Chamber</name>
    <message>
        <source>Hard start: %1 of propellant had pooled before it lit, and peaked at %2. Switch the igniter on before the valves open.</source>
        <translation>Arranque duro: se acumularon %1 de propelente antes de prender, con un pico de %2. Activa el ignitor antes de abrir las válvulas.</translation>
    </message>
    <message>
        <source>room for what pools in it before it lights</source>
        <translation>sitio para lo que se acumula antes de prender</translation>
    </message>
    <message>
        <source>as much as keeps the walls from harm</source>
        <translation>lo justo para que las paredes no sufran</translation>
    </message>
    <message>
        <source>Chugging: an injector drops too little to keep the flame from shaking its feed, and the pressure swings by %1. Narrow the injectors, or throttle less deeply.</source>
        <translation>Combustión pulsante: un inyector pierde tan poca presión que la llama sacude su alimentación, y la presión oscila un %1. Estrecha los inyectores o reduce menos el empuje.</translation>
    </message>
    <message>
        <source>Its propellants leave before they have burnt, so it is only %1 efficient. Make it longer or wider.</source>
        <translation>Sus propelentes salen antes de haber ardido, así que solo rinde un %1. Hazla más larga o más ancha.</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Predicts a ship&apos;s burn, and says what is wrong with it.</source>
        <translation>Predice el encendido de una nave e indica qué le falla.</translation>
    </message>
    <message>
        <source>print the report as JSON</source>
        <translation>mostrar el informe en JSON</translation>
    </message>
    <message>
        <source>Engine %1</source>
        <translation>Motor %1</translation>
    </message>
    <message>
        <source>print each engine&apos;s datasheet first</source>
        <translation>imprime primero la ficha técnica de cada motor</translation>
    </message>
    <message>
        <source>Stage %1: %2 in %3, from %4 to %5, with a thrust of %6 times its weight</source>
        <translation>Etapa %1: %2 en %3, de %4 a %5, con un empuje de %6 veces su peso</translation>
    </message>
    <message>
        <source>firing a copy</source>
        <translation>encendiendo una copia</translation>
    </message>
    <message>
        <source>firing each engine for its datasheet</source>
        <translation>encendiendo cada motor para su ficha técnica</translation>
    </message>
</context>
<context>
    <name>Collisions</name>
    <message>
        <source>Bumped into %1 at %2.</source>
        <translation>Golpe contra %1 a %2.</translation>
    </message>
    <message>
        <source>Collided with %1 at %2. Match its velocity before you come close.</source>
        <translation>Choque con %1 a %2. Iguala su velocidad antes de acercarte.</translation>
    </message>
    <message>
        <source>Collided with %1 at %2. Drop a stage once its engines have stopped, and fly straight until it is clear.</source>
        <translation>Colisión con %1 a %2. Suelta una etapa cuando sus motores se hayan parado, y vuela recto hasta que se aleje.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>options</source>
        <translation>opciones</translation>
    </message>
    <message>
        <source>Hardstart: plumb a spaceship, fire it and fly it.</source>
        <translation>Hardstart: conecta las tuberías de una nave, enciéndela y hazla volar.</translation>
    </message>
    <message>
        <source>Opens the window. Only this needs a display.</source>
        <translation>Abre la ventana. Solo esto necesita pantalla.</translation>
    </message>
    <message>
        <source>run 3 seconds, save the window and exit</source>
        <translation>ejecutar 3 segundos, guardar la ventana y salir</translation>
    </message>
    <message>
        <source>before a screenshot, save 4 seconds of frames</source>
        <translation>antes de una captura, guardar 4 segundos de fotogramas</translation>
    </message>
    <message>
        <source>begin in design, fly or debug</source>
        <translation>empezar en design, fly o debug</translation>
    </message>
    <message>
        <source>bring up a pane, such as schematic or report</source>
        <translation>mostrar un panel, como schematic o report</translation>
    </message>
    <message>
        <source>FILE is a ship file, or the name of an example such as cold-gas.
Exit status: 0 when done, 1 when a check finds problems, 2 for bad input.</source>
        <translation>FILE es un archivo de nave o el nombre de un ejemplo, como cold-gas.
Código de salida: 0 al terminar, 1 si una comprobación halla problemas, 2 si la entrada no es válida.</translation>
    </message>
    <message>
        <source>option</source>
        <translation>opción</translation>
    </message>
    <message>
        <source>%1 needs %2; see hardstart --help</source>
        <translation>%1 necesita %2; consulta hardstart --help</translation>
    </message>
    <message>
        <source>%1 is one argument too many; see hardstart --help</source>
        <translation>sobra el argumento %1; consulta hardstart --help</translation>
    </message>
    <message>
        <source>command</source>
        <translation>comando</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>no se puede escribir la salida</translation>
    </message>
    <message>
        <source>also load this mod, or folder of mods; may be repeated</source>
        <translation>cargar también este mod o esta carpeta de mods; se puede repetir</translation>
    </message>
    <message>
        <source>a mod is left out: %1</source>
        <translation>se omite un mod: %1</translation>
    </message>
    <message>
        <source>--%1 needs the name of a file</source>
        <translation>--%1 necesita el nombre de un archivo</translation>
    </message>
    <message>
        <source>--%1 would write over %2; name another file</source>
        <translation>--%1 sobrescribiría %2; indica otro archivo</translation>
    </message>
    <message>
        <source>save a poster of the ship, as PNG or PDF, and exit</source>
        <translation>guardar un póster de la nave, en PNG o PDF, y salir</translation>
    </message>
    <message>
        <source>save a picture of many ships and exit</source>
        <translation>guardar una imagen de muchas naves y salir</translation>
    </message>
</context>
<context>
    <name>CoolingJacket</name>
    <message>
        <source>Vapour lock: its coolant boils at %1, and the vapour chokes the flow and blankets the wall. Raise the pressure in it, send more coolant through it, or give the chamber a film.</source>
        <translation>Bloqueo por vapor: su refrigerante hierve a %1, y el vapor ahoga el flujo y cubre la pared. Sube su presión, haz pasar más refrigerante o da una película a la cámara.</translation>
    </message>
    <message>
        <source>as much as its channels can take</source>
        <translation>todo lo que admiten sus canales</translation>
    </message>
    <message>
        <source>Coking: its fuel cracks on a wall at %1, and the carbon keeps the heat in. Narrow its channels, or give the chamber a film.</source>
        <translation>Coquización: su combustible se descompone en una pared a %1, y el carbono retiene el calor. Estrecha sus canales o da una película a la cámara.</translation>
    </message>
    <message>
        <source>enough to cool the nozzle</source>
        <translation>lo bastante para enfriar la tobera</translation>
    </message>
    <message>
        <source>as fine as the pressure allows</source>
        <translation>tan finos como permite la presión</translation>
    </message>
    <message>
        <source>the widest that keep the walls cool</source>
        <translation>los más anchos que mantienen frías las paredes</translation>
    </message>
</context>
<context>
    <name>Couplings</name>
    <message>
        <source>Docked with %1.</source>
        <translation>Acoplada a %1.</translation>
    </message>
    <message>
        <source>Undocked from %1.</source>
        <translation>Desacoplada de %1.</translation>
    </message>
    <message>
        <source>The hose pulled off, %1 long. Match velocity before you join one.</source>
        <translation>La manguera se soltó al estirarse a %1. Iguala la velocidad antes de conectar una.</translation>
    </message>
</context>
<context>
    <name>CrewCapsule</name>
    <message>
        <source>The crew is blacking out, at %1 g. Throttle down, or enter the air less steeply.</source>
        <translation>La tripulación se desmaya, a %1 g. Reduce el empuje o entra en el aire con menos pendiente.</translation>
    </message>
    <message>
        <source>The crew did not survive %1 g. Throttle down, or enter the air less steeply.</source>
        <translation>La tripulación no sobrevivió a %1 g. Reduce el empuje o entra en el aire con menos pendiente.</translation>
    </message>
</context>
<context>
    <name>Crews</name>
    <message>
        <source>%1 cuts your hose and runs.</source>
        <translation>%1 corta tu manguera y huye.</translation>
    </message>
    <message>
        <source>%1 is turning to fight. Get %2 away.</source>
        <translation>%1 gira para atacar. Aléjate a %2.</translation>
    </message>
    <message>
        <source>Shot by %1. Replace it, or have a store repair it.</source>
        <translation>Alcanzada por un disparo de %1. Sustitúyela o llévala a reparar a una tienda.</translation>
    </message>
    <message>
        <source>You are robbing %1. Word will get round, and prices will rise.</source>
        <translation>Estás robando a %1. Se correrá la voz y subirán los precios.</translation>
    </message>
    <message numerus="yes">
        <source>%1 thanks you with %n credit(s), and will speak well of you.</source>
        <translation>
            <numerusform>%1 te lo agradece con %n crédito y hablará bien de ti.</numerusform>
            <numerusform>%1 te lo agradece con %n créditos y hablará bien de ti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is adrift, and offers %n credit(s) for %2 of %3.</source>
        <translation>
            <numerusform>%1 va a la deriva y ofrece %n crédito por %2 de %3.</numerusform>
            <numerusform>%1 va a la deriva y ofrece %n créditos por %2 de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has heard of you.</source>
        <translation>%1 ha oído hablar de ti.</translation>
    </message>
    <message>
        <source>The engine of %1 is dead, and its crew offers %L2 cr for getting it to run.</source>
        <translation>El motor de %1 está muerto, y su tripulación ofrece %L2 cr por hacerlo funcionar.</translation>
    </message>
</context>
<context>
    <name>CsvLog</name>
    <message>
        <source>stopped after %1; the rows so far are in %2</source>
        <translation>detenido tras %1; las filas hasta ahora están en %2</translation>
    </message>
    <message>
        <source>stopped after %1</source>
        <translation>detenido tras %1</translation>
    </message>
</context>
<context>
    <name>Cycle</name>
    <message>
        <source>No steady flow was found for this plumbing.</source>
        <translation>No se encontró un flujo estable para estas tuberías.</translation>
    </message>
    <message>
        <source>%1 makes no thrust against the air at that pressure.</source>
        <translation>%1 no da empuje contra el aire a esa presión.</translation>
    </message>
    <message>
        <source>%1 is fed %2 and %3, which do not burn together.</source>
        <translation>%1 recibe %2 y %3, que no arden juntos.</translation>
    </message>
    <message>
        <source>%1 drives no pump. Join it to one on a shaft.</source>
        <translation>%1 no mueve ninguna bomba. Únela a una con un eje.</translation>
    </message>
    <message>
        <source>Nothing drives %1. Join it on a shaft to a motor, or to a turbine whose gas goes on to a nozzle.</source>
        <translation>Nada mueve %1. Únela con un eje a un motor eléctrico, o a una turbina cuyo gas siga hasta una tobera.</translation>
    </message>
    <message>
        <source>At %1 the turbine %2 gives %3, and its pumps need %4.</source>
        <translation>A %1 la turbina %2 da %3, y sus bombas necesitan %4.</translation>
    </message>
    <message>
        <source>%1 is kept at %2, and the engine needs %3 from it.</source>
        <translation>%1 se mantiene a %2, y el motor necesita que dé %3.</translation>
    </message>
    <message>
        <source>%1 needs “%2” to be %3, and it goes up to %4.</source>
        <translation>%1 necesita que «%2» sea %3, y solo llega a %4.</translation>
    </message>
    <message>
        <source>%1 needs “%2” to be %3, and it goes down to %4.</source>
        <translation>%1 necesita que «%2» sea %3, y solo baja hasta %4.</translation>
    </message>
</context>
<context>
    <name>DataFile</name>
    <message>
        <source>a number is needed</source>
        <translation>hace falta un número</translation>
    </message>
</context>
<context>
    <name>Datasheet</name>
    <message>
        <source>Thrust in a vacuum</source>
        <translation>Empuje en vacío</translation>
    </message>
    <message>
        <source>Thrust at sea level</source>
        <translation>Empuje a nivel del mar</translation>
    </message>
    <message>
        <source>Specific impulse in a vacuum</source>
        <translation>Impulso específico en vacío</translation>
    </message>
    <message>
        <source>Specific impulse at sea level</source>
        <translation>Impulso específico a nivel del mar</translation>
    </message>
    <message>
        <source>Lowest throttle</source>
        <translation>Aceleración mínima</translation>
    </message>
    <message>
        <source>Total impulse</source>
        <translation>Impulso total</translation>
    </message>
    <message>
        <source>The engine, without tanks or pipes</source>
        <translation>El motor, sin tanques ni tuberías</translation>
    </message>
    <message>
        <source>Thrust over that weight</source>
        <translation>Empuje entre ese peso</translation>
    </message>
</context>
<context>
    <name>DebugPanes</name>
    <message>
        <source>Nothing needs solving</source>
        <translation>No hay nada que resolver</translation>
    </message>
    <message>
        <source>Place a part that has ports</source>
        <translation>Coloca una pieza con puertos</translation>
    </message>
    <message>
        <source>Nothing was left out</source>
        <translation>No se descartó nada</translation>
    </message>
    <message>
        <source>No command has been given yet</source>
        <translation>Aún no se ha dado ningún comando</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Descartados</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Ledgers</source>
        <translation>Balances</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
</context>
<context>
    <name>DefaultGoals</name>
    <message>
        <source>This engine has only one propellant, and so no mixture ratio.</source>
        <translation>Este motor solo tiene un propelente, y por tanto no tiene relación de mezcla.</translation>
    </message>
</context>
<context>
    <name>DesignReader</name>
    <message>
        <source>belongs in %1</source>
        <translation>debe ir en %1</translation>
    </message>
    <message>
        <source>%1 has no shaft</source>
        <translation>%1 no tiene eje</translation>
    </message>
    <message>
        <source>%1 is on a shaft already</source>
        <translation>%1 ya está en un eje</translation>
    </message>
    <message>
        <source>needs either &quot;above&quot; or &quot;below&quot;</source>
        <translation>necesita &quot;above&quot; o &quot;below&quot;</translation>
    </message>
    <message>
        <source>that tile has a note already</source>
        <translation>esa casilla ya tiene una nota</translation>
    </message>
    <message>
        <source>another group has that name</source>
        <translation>otro grupo ya tiene ese nombre</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>tipo de pieza</translation>
    </message>
    <message>
        <source>action</source>
        <translation>acción</translation>
    </message>
    <message>
        <source>only a flight computer takes a script</source>
        <translation>solo un ordenador de vuelo admite un script</translation>
    </message>
    <message>
        <source>livery</source>
        <translation>librea</translation>
    </message>
</context>
<context>
    <name>DesignReport</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 horas</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 días</translation>
    </message>
    <message>
        <source>The thrust line misses the centre of mass by %1, so the ship will spin. Move the nozzle, or move mass to the other side.</source>
        <translation>La línea de empuje pasa a %1 del centro de masa, así que la nave girará. Mueve la tobera o pasa masa al otro lado.</translation>
    </message>
    <message>
        <source>No fault was found, but a copy made no thrust. It is fired in space, by its start sequence alone.</source>
        <translation>No se halló ningún fallo, pero una copia no dio empuje. Se enciende en el espacio, solo con su secuencia de arranque.</translation>
    </message>
    <message>
        <source>A copy fired from start to finish with no fault.</source>
        <translation>Una copia funcionó de principio a fin sin fallos.</translation>
    </message>
    <message>
        <source>A copy showed no fault, and was still burning.</source>
        <translation>Una copia no mostró fallos y seguía encendida.</translation>
    </message>
    <message>
        <source>never ends</source>
        <translation>no termina</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Tiempo de encendido</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Impulso específico</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Runs out first</source>
        <translation>Se agota primero</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Mass when spent</source>
        <translation>Masa final</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masa</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>Thrust line misses it by</source>
        <translation>Desvío de la línea de empuje</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%1 N·m</source>
        <translation>%1 N·m</translation>
    </message>
    <message>
        <source>A copy showed no fault, and was still burning. A script keeps the trial&apos;s steps short, so it could not follow the burn to its end.</source>
        <translation>Una copia no mostró ningún fallo y seguía encendida. Un script obliga a que los pasos de la prueba sean cortos, así que no pudo seguir el encendido hasta el final.</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>The control group %1 works nothing: %2</source>
        <translation>El grupo de control %1 no acciona nada: %2</translation>
    </message>
    <message>
        <source>It cannot hold its heading: flown free, it starts to tumble after about %1, and so gains far less than this delta-v. Give a nozzle a gimbal, or add thrusters or a reaction wheel, and use the autopilot.</source>
        <translation>No puede mantener el rumbo: en vuelo libre empieza a dar vueltas tras unos %1, y gana mucho menos que este delta-v. Pon cardán a una tobera, o añade propulsores o una rueda de reacción, y usa el piloto automático.</translation>
    </message>
    <message>
        <source>Thrust at sea level</source>
        <translation>Empuje a nivel del mar</translation>
    </message>
    <message>
        <source>Thrust in a vacuum</source>
        <translation>Empuje en vacío</translation>
    </message>
    <message>
        <source>Greatest thrust on the climb</source>
        <translation>Mayor empuje en el ascenso</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>It makes no thrust.</source>
        <translation>No da empuje.</translation>
    </message>
    <message>
        <source>%1 fails %2 into the start.</source>
        <translation>%1 falla a los %2 del arranque.</translation>
    </message>
    <message>
        <source>%1 does not stay alight.</source>
        <translation>%1 no se mantiene encendida.</translation>
    </message>
    <message>
        <source>%1 cannot reach its target.</source>
        <translation>%1 no puede alcanzar su objetivo.</translation>
    </message>
    <message>
        <source>At %1, “%2” is %3, where %4.</source>
        <translation>En %1, «%2» es %3, cuando %4.</translation>
    </message>
    <message>
        <source>%1 warns: %2</source>
        <translation>%1 avisa: %2</translation>
    </message>
    <message>
        <source>A pipe</source>
        <translation>Una tubería</translation>
    </message>
    <message>
        <source>Size Engine can choose sizes that suit each other.</source>
        <translation>«Dimensionar motor» puede elegir tamaños que encajen entre sí.</translation>
    </message>
</context>
<context>
    <name>Diagnostician</name>
    <message>
        <source>pipe %1</source>
        <translation>tubería %1</translation>
    </message>
    <message>
        <source>Edit the ship</source>
        <translation>Editar la nave</translation>
    </message>
    <message>
        <source>Put %1</source>
        <translation>Poner %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Remove %1; put %2</source>
        <translation>Quitar %1; poner %2</translation>
    </message>
    <message>
        <source>Set %1.%2 to %3</source>
        <translation>Ajustar %1.%2 a %3</translation>
    </message>
    <message>
        <source>Operate %1</source>
        <translation>Accionar %1</translation>
    </message>
    <message>
        <source>Run the start sequence</source>
        <translation>Ejecutar la secuencia de arranque</translation>
    </message>
    <message>
        <source>Run the stop sequence</source>
        <translation>Ejecutar la secuencia de parada</translation>
    </message>
    <message>
        <source>Repair everything</source>
        <translation>Reparar todo</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>Reparar %1</translation>
    </message>
    <message>
        <source>Make parts unbreakable</source>
        <translation>Hacer irrompibles las piezas</translation>
    </message>
    <message>
        <source>Let parts break</source>
        <translation>Permitir que las piezas se rompan</translation>
    </message>
    <message>
        <source>Move to space</source>
        <translation>Pasar al espacio</translation>
    </message>
    <message>
        <source>Move to the test stand</source>
        <translation>Pasar al banco de pruebas</translation>
    </message>
    <message>
        <source>Join %1 to %2 with a hose</source>
        <translation>Unir %1 a %2 con una manguera</translation>
    </message>
    <message>
        <source>Take off the hoses</source>
        <translation>Quitar las mangueras</translation>
    </message>
    <message>
        <source>Steer: turn %L1, slide %L2 right and %L3 forward</source>
        <translation>Maniobrar: giro %L1, desplazamiento %L2 a la derecha y %L3 adelante</translation>
    </message>
    <message>
        <source>Set the group %1 to %2</source>
        <translation>Ajustar el grupo %1 a %2</translation>
    </message>
    <message>
        <source>Autopilot: %1</source>
        <translation>Piloto automático: %1</translation>
    </message>
    <message>
        <source>Set the course</source>
        <translation>Fijar el rumbo</translation>
    </message>
    <message>
        <source>Rate the engines</source>
        <translation>Medir los motores</translation>
    </message>
    <message>
        <source>Refuel and recharge</source>
        <translation>Reabastecer y recargar</translation>
    </message>
    <message>
        <source>Restart from another place</source>
        <translation>Reiniciar desde otro lugar</translation>
    </message>
    <message>
        <source>Salvage or trade</source>
        <translation>Recuperar o comerciar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Throttle to %1</source>
        <translation>Acelerador al %1</translation>
    </message>
    <message>
        <source>Restart with %1</source>
        <translation>Reiniciar con %1</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>Lanzar %1</translation>
    </message>
    <message>
        <source>Switch to another ship</source>
        <translation>Cambiar a otra nave</translation>
    </message>
</context>
<context>
    <name>DisplayUnits</name>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Caudal másico</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Any unit can still be typed. Files stay in SI.</source>
        <translation>Puedes seguir escribiendo cualquier unidad. Los archivos siguen en el SI.</translation>
    </message>
</context>
<context>
    <name>DriveSwap</name>
    <message>
        <source>There is no drive alongside</source>
        <translation>No hay ninguna planta motriz al lado</translation>
    </message>
    <message>
        <source>Only on Drifter is a drive swapped for you. Lift its parts, and pipe them up</source>
        <translation>Solo como Errante se te cambia un motor entero. Levanta sus piezas y conéctalas</translation>
    </message>
</context>
<context>
    <name>Drives</name>
    <message>
        <source>No way was found to lay out the drive %1</source>
        <translation>No se halló forma de disponer la planta motriz %1</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>there is no part %1</source>
        <translation>no existe la pieza %1</translation>
    </message>
    <message>
        <source>there is no pipe %1</source>
        <translation>no existe la tubería %1</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>That is in the way of a piece that has come off the ship. Pause and restart first.</source>
        <translation>Eso estorba a un trozo que se ha desprendido de la nave. Pausa y reinicia primero.</translation>
    </message>
</context>
<context>
    <name>EngineGoals</name>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>tunable</source>
        <translation>parámetro</translation>
    </message>
</context>
<context>
    <name>EngineGraph</name>
    <message>
        <source>The flow goes round a loop on its way to %1, which cannot be sized.</source>
        <translation>El flujo recorre un bucle camino de %1, y eso no se puede dimensionar.</translation>
    </message>
    <message>
        <source>Nothing feeds the port “%1” of %2. Lead a pipe to it from a tank that holds something.</source>
        <translation>Nada alimenta la toma «%1» de %2. Lleva una tubería hasta ella desde un tanque que contenga algo.</translation>
    </message>
    <message>
        <source>main nozzle</source>
        <translation>tobera principal</translation>
    </message>
    <message>
        <source>There is no engine to size. Lead pipes from a tank that holds something to a nozzle.</source>
        <translation>No hay ningún motor que dimensionar. Lleva tuberías desde un tanque que contenga algo hasta una tobera.</translation>
    </message>
</context>
<context>
    <name>EnginesCommand</name>
    <message>
        <source>there is no reading %1</source>
        <translation>no existe la lectura %1</translation>
    </message>
    <message>
        <source>example</source>
        <translation>ejemplo</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>dato</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publicado</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>diferencia</translation>
    </message>
    <message>
        <source>is</source>
        <translation>es</translation>
    </message>
    <message>
        <source>sized from its goals</source>
        <translation>dimensionado según sus objetivos</translation>
    </message>
    <message>
        <source>input</source>
        <translation>dato</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>predicción</translation>
    </message>
    <message>
        <source>Fires the real engines, and sets their figures beside the published ones.</source>
        <translation>Enciende los motores reales y pone sus cifras junto a las publicadas.</translation>
    </message>
    <message>
        <source>sizing and firing</source>
        <translation>dimensionando y encendiendo</translation>
    </message>
    <message>
        <source>sizing and firing %1</source>
        <translation>dimensionando y encendiendo %1</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Click or drag over parts and pipes to delete them.</source>
        <translation>Haz clic o arrastra sobre piezas y tuberías para eliminarlas.</translation>
    </message>
</context>
<context>
    <name>Escape</name>
    <message>
        <source>Stage %1 of 4 is passed. %2</source>
        <translation>Superada la fase %1 de 4. %2</translation>
    </message>
    <message>
        <source>Escape takes a thrust of %1, and the ship has %2.</source>
        <translation>Escapar exige un empuje de %1, y la nave tiene %2.</translation>
    </message>
    <message>
        <source>Escape takes %1, and the ship has %2.</source>
        <translation>Escapar requiere %1, y la nave tiene %2.</translation>
    </message>
    <message>
        <source>Burn outward with at least %1.</source>
        <translation>Acelera hacia fuera con al menos %1.</translation>
    </message>
    <message>
        <source>Keep burning, for %1 without a break.</source>
        <translation>Sigue acelerando, %1 sin interrupción.</translation>
    </message>
    <message>
        <source>Shut down for %1. Then light again, and reach %2 outward.</source>
        <translation>Apaga durante %1. Luego vuelve a encender y alcanza %2 hacia fuera.</translation>
    </message>
    <message>
        <source>From here the Gate&apos;s beacon can be heard. You have its bearing.</source>
        <translation>Desde aquí se oye la baliza de la Puerta. Ya tienes su rumbo.</translation>
    </message>
    <message>
        <source>The Gate&apos;s bearing takes a stop in each region, or one more in the Rim for each that you miss. Stops still to make: %1.</source>
        <translation>El rumbo de la Puerta exige una parada en cada región, o una más en el Confín por cada una que te saltes. Paradas que faltan: %1.</translation>
    </message>
    <message>
        <source>Escape lies at the Rim.</source>
        <translation>La huida está en el Confín.</translation>
    </message>
    <message>
        <source>Come up to the Gate on thrusters: by hand, or press Escape! again.</source>
        <translation>Acércate a la Puerta con los propulsores: a mano, o pulsa otra vez «¡Escapar!».</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>file or example</source>
        <translation>archivo o ejemplo</translation>
    </message>
    <message>
        <source>file or scenario</source>
        <translation>archivo o escenario</translation>
    </message>
</context>
<context>
    <name>ExamplesCommand</name>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>Ships from mods</source>
        <translation>Naves de mods</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Scenarios from mods</source>
        <translation>Escenarios de mods</translation>
    </message>
    <message>
        <source>Lists the ships, scenarios and lessons that can be given by name.</source>
        <translation>Enumera las naves, los escenarios y las lecciones que se pueden indicar por su nombre.</translation>
    </message>
    <message>
        <source>print the list as JSON</source>
        <translation>mostrar la lista en JSON</translation>
    </message>
    <message>
        <source>Real engines</source>
        <translation>Motores reales</translation>
    </message>
</context>
<context>
    <name>ExploreCommand</name>
    <message numerus="yes">
        <source>Seed %1: lost after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Semilla %1: derrota tras %2 y %n parada.</numerusform>
            <numerusform>Semilla %1: derrota tras %2 y %n paradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: won after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Semilla %1: victoria tras %2 y %n parada.</numerusform>
            <numerusform>Semilla %1: victoria tras %2 y %n paradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: left off after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Semilla %1: abandono tras %2 y %n parada.</numerusform>
            <numerusform>Semilla %1: abandono tras %2 y %n paradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>pilot</source>
        <translation>piloto</translation>
    </message>
    <message>
        <source>Won %1 of %2.</source>
        <translation>Victorias: %1 de %2.</translation>
    </message>
    <message>
        <source>Has a scripted pilot play Explorer.</source>
        <translation>Hace que un piloto programado juegue a Explorador.</translation>
    </message>
    <message>
        <source>a number or a word</source>
        <translation>un número o una palabra</translation>
    </message>
    <message>
        <source>easy, normal or hard</source>
        <translation>easy, normal o hard</translation>
    </message>
    <message>
        <source>play this many seeds, counting up</source>
        <translation>jugar esta cantidad de semillas consecutivas</translation>
    </message>
    <message>
        <source>give up after this many crossings</source>
        <translation>rendirse tras esta cantidad de travesías</translation>
    </message>
    <message>
        <source>save the game as it is at the end</source>
        <translation>guardar la partida tal como quede al final</translation>
    </message>
    <message>
        <source>write the last ship as a ship file</source>
        <translation>escribir la última nave como archivo de nave</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>mostrar el resultado en JSON</translation>
    </message>
    <message>
        <source>reference, whole-drives, idle, no-refit or no-thrusters</source>
        <translation>reference, whole-drives, idle, no-refit o no-thrusters</translation>
    </message>
    <message>
        <source>tub, prospector, hauler or courier</source>
        <translation>tub, prospector, hauler o courier</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>jugando</translation>
    </message>
    <message>
        <source>%1 of %2 runs played</source>
        <translation>%1 de %2 partidas jugadas</translation>
    </message>
</context>
<context>
    <name>ExplorerWording</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%L1 cr</source>
        <translation>%L1 cr</translation>
    </message>
    <message>
        <source>caught on the way</source>
        <translation>te alcanza en el camino</translation>
    </message>
    <message>
        <source>%1, as now</source>
        <translation>%1, como ahora</translation>
    </message>
    <message>
        <source>%1, gaining %2</source>
        <translation>%1, ganas %2</translation>
    </message>
    <message>
        <source>%1, losing %2</source>
        <translation>%1, pierdes %2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Rota</translation>
    </message>
    <message>
        <source>Seized</source>
        <translation>Agarrotada</translation>
    </message>
    <message>
        <source>Wear %1%</source>
        <translation>Desgaste %1%</translation>
    </message>
    <message>
        <source>worth about %1</source>
        <translation>vale unos %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Masa %1</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>export needs %1; see hardstart --help</source>
        <translation>export necesita %1; consulta hardstart --help</translation>
    </message>
    <message>
        <source>format</source>
        <translation>formato</translation>
    </message>
    <message>
        <source>the file to write, also as -o; required</source>
        <translation>el archivo que se escribe, también con -o; obligatorio</translation>
    </message>
    <message>
        <source>fire it on a test stand for this long first</source>
        <translation>encenderla antes este tiempo en un banco de pruebas</translation>
    </message>
    <message>
        <source>The curve includes a failure. %1</source>
        <translation>La curva incluye un fallo. %1</translation>
    </message>
    <message>
        <source>--%1 cannot go with --to %2</source>
        <translation>--%1 no puede ir con --to %2</translation>
    </message>
    <message>
        <source>Writes a ship&apos;s schematic, its circuit as a netlist, or its thrust curve.</source>
        <translation>Escribe el esquema de una nave, su circuito como lista de nodos o su curva de empuje.</translation>
    </message>
    <message>
        <source>svg, png, spice, eng, rse or csv; required</source>
        <translation>svg, png, spice, eng, rse o csv; obligatorio</translation>
    </message>
    <message>
        <source>the air&apos;s pressure, for a thrust curve; sea level by default</source>
        <translation>la presión del aire, para una curva de empuje; por defecto, a nivel del mar</translation>
    </message>
    <message>
        <source>firing a copy</source>
        <translation>encendiendo una copia</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en marcha</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>dibujando</translation>
    </message>
</context>
<context>
    <name>Eyedropper</name>
    <message>
        <source>Click a part or a pipe to build more like it, with the same settings.</source>
        <translation>Haz clic en una pieza o tubería para construir más iguales, con los mismos ajustes.</translation>
    </message>
</context>
<context>
    <name>Fairing</name>
    <message>
        <source>The fairing has fallen away.</source>
        <translation>La cofia se ha desprendido.</translation>
    </message>
</context>
<context>
    <name>FeedCheck</name>
    <message>
        <source>Nothing on this ship makes thrust. Add a nozzle.</source>
        <translation>Nada en esta nave produce empuje. Añade una tobera.</translation>
    </message>
    <message>
        <source>No pipe leads from a tank to its %1 port. Lay one.</source>
        <translation>Ninguna tubería va de un tanque a su puerto %1. Tiende una.</translation>
    </message>
    <message>
        <source>It is shut, so nothing reaches the %1 port of %2. Open it, or have the start sequence do so.</source>
        <translation>Está cerrada, así que no llega nada al puerto %1 de %2. Ábrela, o haz que la abra la secuencia de arranque.</translation>
    </message>
    <message>
        <source>It is fitted backwards, against the flow to the %1 port of %2. Turn it round.</source>
        <translation>Está al revés, contra el flujo hacia el puerto %1 de %2. Dale la vuelta.</translation>
    </message>
    <message>
        <source>It is empty, so nothing reaches the %1 port of %2. Fill it.</source>
        <translation>Está vacío, así que no llega nada al puerto %1 de %2. Llénalo.</translation>
    </message>
    <message>
        <source>It is fitted backwards: the pressure is on its outlet. Turn it round.</source>
        <translation>Está al revés: la presión le llega por la salida. Dale la vuelta.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Chamber pressure</source>
        <translation>Presión de cámara</translation>
    </message>
    <message>
        <source>Exit pressure</source>
        <translation>Presión de salida</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Relación de mezcla</translation>
    </message>
    <message>
        <source>Characteristic velocity, c*</source>
        <translation>Velocidad característica, c*</translation>
    </message>
    <message>
        <source>Thrust coefficient</source>
        <translation>Coeficiente de empuje</translation>
    </message>
    <message>
        <source>Share of the flow that goes overboard</source>
        <translation>Parte del caudal que se desecha</translation>
    </message>
    <message>
        <source>Injector drop: %1</source>
        <translation>Caída en el inyector: %1</translation>
    </message>
    <message>
        <source>Characteristic length, L*</source>
        <translation>Longitud característica, L*</translation>
    </message>
    <message>
        <source>Pressure lost at its outlet</source>
        <translation>Presión perdida en su salida</translation>
    </message>
    <message>
        <source>Pressure rise</source>
        <translation>Aumento de presión</translation>
    </message>
    <message>
        <source>Suction pressure, over what it needs</source>
        <translation>Presión de aspiración, entre la necesaria</translation>
    </message>
    <message>
        <source>Share of its shut-off pressure that it gives</source>
        <translation>Parte que da de su presión a caudal cero</translation>
    </message>
    <message>
        <source>Power taken</source>
        <translation>Potencia absorbida</translation>
    </message>
    <message>
        <source>Power given</source>
        <translation>Potencia entregada</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <translation>Temperatura de entrada</translation>
    </message>
    <message>
        <source>Pressure ratio</source>
        <translation>Relación de presiones</translation>
    </message>
    <message>
        <source>Pressure drop</source>
        <translation>Caída de presión</translation>
    </message>
    <message>
        <source>Coolant&apos;s temperature as it leaves</source>
        <translation>Temperatura del refrigerante al salir</translation>
    </message>
    <message>
        <source>Share of the coolant that has boiled</source>
        <translation>Parte del refrigerante que ha hervido</translation>
    </message>
    <message>
        <source>Wall temperature</source>
        <translation>Temperatura de pared</translation>
    </message>
    <message>
        <source>Shaft speed</source>
        <translation>Velocidad del eje</translation>
    </message>
    <message>
        <source>Share of its rated speed</source>
        <translation>Parte de su velocidad nominal</translation>
    </message>
    <message>
        <source>%1 to %2 is usual</source>
        <translation>lo habitual es de %1 a %2</translation>
    </message>
    <message>
        <source>at least %1 is usual</source>
        <translation>lo habitual es al menos %1</translation>
    </message>
    <message>
        <source>at most %1 is usual</source>
        <translation>lo habitual es como mucho %1</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Prestaciones</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Alimentación</translation>
    </message>
    <message>
        <source>Machinery</source>
        <translation>Maquinaria</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Gear ratio</source>
        <translation>Relación de transmisión</translation>
    </message>
    <message>
        <source>Stay time</source>
        <translation>Tiempo de residencia</translation>
    </message>
    <message>
        <source>Combustion efficiency</source>
        <translation>Rendimiento de la combustión</translation>
    </message>
    <message>
        <source>Share of the fuel in its film</source>
        <translation>Parte del combustible en su película</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Blade speed over jet speed</source>
        <translation>Velocidad del álabe sobre la del chorro</translation>
    </message>
    <message>
        <source>Heat taken up</source>
        <translation>Calor absorbido</translation>
    </message>
    <message>
        <source>Channel size</source>
        <translation>Tamaño de canal</translation>
    </message>
    <message>
        <source>Coolant&apos;s speed</source>
        <translation>Velocidad del refrigerante</translation>
    </message>
    <message>
        <source>Hottest wall that the coolant wets</source>
        <translation>Pared más caliente que moja el refrigerante</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>line %1: it is not text in UTF-8; save it with that encoding</source>
        <translation>línea %1: no es texto en UTF-8; guárdalo con esa codificación</translation>
    </message>
</context>
<context>
    <name>FitTool</name>
    <message>
        <source>Put it on the ship, or on a part of its type to replace that. R turns, M mirrors, Esc puts it back.</source>
        <translation>Ponla en la nave, o sobre una pieza de su tipo para sustituirla. R gira, M refleja, Esc la devuelve.</translation>
    </message>
    <message>
        <source>Replaces %1, which goes to the hold</source>
        <translation>Sustituye a %1, que pasa a la bodega</translation>
    </message>
    <message>
        <source>Joins %1</source>
        <translation>Se une a %1</translation>
    </message>
    <message>
        <source>Its pressure would burst %1</source>
        <translation>Su presión reventaría %1</translation>
    </message>
</context>
<context>
    <name>FlightCheck</name>
    <message>
        <source>It will not lift off from %1: its thrust is %2 times its weight.</source>
        <translation>No despegará de %1: su empuje es %2 veces su peso.</translation>
    </message>
    <message>
        <source>It will barely lift off from %1: its thrust is %2 times its weight.</source>
        <translation>Apenas despegará de %1: su empuje es %2 veces su peso.</translation>
    </message>
    <message>
        <source>It will lift off from %1: its thrust is %2 times its weight.</source>
        <translation>Despegará de %1: su empuje es %2 veces su peso.</translation>
    </message>
    <message>
        <source>Every stage can steer while it burns.</source>
        <translation>Cada etapa puede guiarse mientras arde.</translation>
    </message>
    <message>
        <source>Stage %1 cannot steer while it burns. Give its nozzle a gimbal, or add thrusters or a reaction wheel.</source>
        <translation>La etapa %1 no puede guiarse mientras arde. Da un cardán a su tobera, o añade propulsores o una rueda de reacción.</translation>
    </message>
    <message>
        <source>It is stable in air: the centre of pressure is %1 behind the centre of mass.</source>
        <translation>Es estable en el aire: el centro de presión está %1 por detrás del centro de masa.</translation>
    </message>
    <message>
        <source>It is unstable in air, with the centre of pressure %1 ahead of the centre of mass, but its steering can hold it. Fly it with the autopilot on.</source>
        <translation>Es inestable en el aire, con el centro de presión %1 por delante del centro de masa, pero sus mandos pueden sujetarla. Vuela con el piloto automático.</translation>
    </message>
    <message>
        <source>It will flip in air: the centre of pressure is %1 ahead of the centre of mass, which its steering cannot hold. Add fins at the tail, or move mass forward.</source>
        <translation>Volcará en el aire: el centro de presión está %1 por delante del centro de masa, y sus mandos no pueden sujetarla. Añade aletas en la cola o adelanta masa.</translation>
    </message>
    <message>
        <source>It fires into %1. Clear the way, or put a decoupler between them.</source>
        <translation>Dispara contra %1. Despeja el camino o pon un desacoplador entre ambos.</translation>
    </message>
    <message>
        <source>It would free nothing. Give it the span to cut all the hull that holds what is below it, with any that pipes rest on.</source>
        <translation>No soltaría nada. Dale alcance para cortar todo el casco que sujeta lo que hay debajo, incluido el que sostiene tuberías.</translation>
    </message>
</context>
<context>
    <name>FlightKeys</name>
    <message>
        <source>%1 also works %2</source>
        <translation>%1 también acciona %2</translation>
    </message>
    <message>
        <source>%1 no longer steers</source>
        <translation>%1 ya no sirve para maniobrar</translation>
    </message>
    <message>
        <source>%1 no longer holds the heading</source>
        <translation>%1 ya no mantiene el rumbo</translation>
    </message>
    <message>
        <source>%1 no longer controls time in flight</source>
        <translation>%1 ya no controla el tiempo en vuelo</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn left, second key</source>
        <translation>Girar a la izquierda, segunda tecla</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Turn right, second key</source>
        <translation>Girar a la derecha, segunda tecla</translation>
    </message>
    <message>
        <source>Slide toward the nose</source>
        <translation>Desplazar hacia la proa</translation>
    </message>
    <message>
        <source>Slide toward the tail</source>
        <translation>Desplazar hacia la popa</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s left</source>
        <translation>Desplazar a la izquierda de la nave</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s right</source>
        <translation>Desplazar a la derecha de la nave</translation>
    </message>
    <message>
        <source>Hold the heading</source>
        <translation>Mantener el rumbo</translation>
    </message>
    <message>
        <source>%1 is not a single key</source>
        <translation>%1 no es una sola tecla</translation>
    </message>
    <message>
        <source>%1 both raises and lowers it</source>
        <translation>%1 lo sube y lo baja a la vez</translation>
    </message>
</context>
<context>
    <name>FluidTable</name>
    <message>
        <source>fluid</source>
        <translation>fluido</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Burnt gas</source>
        <translation>Gas quemado</translation>
    </message>
    <message>
        <source>its figures do not fit together at %1 and %2</source>
        <translation>sus datos no concuerdan a %1 y %2</translation>
    </message>
    <message>
        <source>%1 cannot be both a fuel and an oxidiser</source>
        <translation>%1 no puede ser a la vez combustible y comburente</translation>
    </message>
    <message>
        <source>a reaction needs a fuel, an oxidiser or both</source>
        <translation>una reacción necesita un combustible, un comburente o ambos</translation>
    </message>
</context>
<context>
    <name>GameState</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Δv left</source>
        <translation>Δv restante</translation>
    </message>
    <message>
        <source>Fuel at full power</source>
        <translation>Autonomía a fondo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Ascenso</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Altitud</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>Vel. en suelo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Cabeceo</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>Ángulo de ataque</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Periapsis</translation>
    </message>
    <message>
        <source>underground</source>
        <translation>bajo tierra</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoapsis</translation>
    </message>
    <message>
        <source>escaping</source>
        <translation>en escape</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Propelente</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Ullage</source>
        <translation>Asentamiento</translation>
    </message>
    <message>
        <source>%1 settled</source>
        <translation>%1 asentado</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 izq.</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 der.</translation>
    </message>
    <message>
        <source>Speed past target</source>
        <translation>Vel. relativa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Acercamiento</translation>
    </message>
    <message>
        <source>Drift across</source>
        <translation>Deriva lateral</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>Dynamic pressure</source>
        <translation>Presión dinámica</translation>
    </message>
    <message>
        <source>To periapsis</source>
        <translation>Al periapsis</translation>
    </message>
    <message>
        <source>To apoapsis</source>
        <translation>Al apoapsis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Gearbox</name>
    <message>
        <source>It carries %1, which is past its rating. Raise its rated power.</source>
        <translation>Transmite %1, más que su potencia nominal. Auméntala.</translation>
    </message>
    <message>
        <source>Stripped its teeth at %1. Raise its rated power.</source>
        <translation>Perdió sus dientes a %1. Aumenta su potencia nominal.</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>%1 of %2 is fixed at %3. Find or buy another part</source>
        <translation>%1 de %2 tiene un valor fijo de %3. Busca o compra otra pieza</translation>
    </message>
    <message>
        <source>%1 of %2 is rated from %3 to %4</source>
        <translation>%1 de %2 admite de %3 a %4</translation>
    </message>
    <message>
        <source>The hold has room for %1 tiles, and that would make %2. Sell or jettison something first</source>
        <translation>En la bodega caben %1 casillas, y así serían %2. Vende o desecha algo primero</translation>
    </message>
    <message>
        <source>%1 has seized, and cannot be set. Take it off, or overhaul it</source>
        <translation>%1 se ha agarrotado y no se puede ajustar. Quítalo o revísalo</translation>
    </message>
</context>
<context>
    <name>Ground</name>
    <message>
        <source>Crashed: the gear met the ground at %1, and can take %2. Come in more slowly, or fit stronger gear.</source>
        <translation>Accidente: el tren tocó el suelo a %1 y soporta %2. Baja más despacio o instala un tren más resistente.</translation>
    </message>
    <message>
        <source>Crashed: the hull hit the ground at %1. Land on lowered gear, and gently.</source>
        <translation>Accidente: el casco golpeó el suelo a %1. Aterriza con el tren bajado, y con suavidad.</translation>
    </message>
    <message>
        <source>Landed, sinking at %1.</source>
        <translation>Aterrizaje, bajando a %1.</translation>
    </message>
    <message>
        <source>Off the ground.</source>
        <translation>Despegue.</translation>
    </message>
    <message>
        <source>Moving.</source>
        <translation>En movimiento.</translation>
    </message>
    <message>
        <source>Parked: %1. You can refuel here.</source>
        <translation>Estacionada: %1. Aquí puedes reabastecerte.</translation>
    </message>
    <message>
        <source>Parked in open country.</source>
        <translation>Estacionada en campo abierto.</translation>
    </message>
</context>
<context>
    <name>Hails</name>
    <message>
        <source>%L1 cr</source>
        <translation>%L1 cr</translation>
    </message>
    <message>
        <source>kits: %1</source>
        <translation>kits: %1</translation>
    </message>
    <message>
        <source>%1 of lead</source>
        <translation>%1 de ventaja</translation>
    </message>
    <message>
        <source>reputation</source>
        <translation>reputación</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>liquid propellant</source>
        <translation>propelente líquido</translation>
    </message>
    <message>
        <source>a %1 risk of damage</source>
        <translation>un %1 de riesgo de daños</translation>
    </message>
    <message>
        <source>a rare part</source>
        <translation>una pieza rara</translation>
    </message>
    <message>
        <source>all that is wrong with its drive</source>
        <translation>todo lo que le falla a su motor</translation>
    </message>
    <message>
        <source>Costs %1.</source>
        <translation>Cuesta %1.</translation>
    </message>
    <message>
        <source>Gives %1.</source>
        <translation>Da %1.</translation>
    </message>
    <message>
        <source>The ship needs this fitted: %1.</source>
        <translation>La nave necesita llevar esto montado: %1.</translation>
    </message>
    <message>
        <source>The ship needs a thrust of %1.</source>
        <translation>La nave necesita un empuje de %1.</translation>
    </message>
    <message>
        <source>It takes a better name than yours.</source>
        <translation>Hace falta mejor fama que la tuya.</translation>
    </message>
    <message>
        <source>You cannot pay for it.</source>
        <translation>No puedes pagarlo.</translation>
    </message>
    <message>
        <source>There is no such choice here</source>
        <translation>Aquí no existe esa opción</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>It has gone badly.</source>
        <translation>Ha salido mal.</translation>
    </message>
</context>
<context>
    <name>Handbook</name>
    <message>
        <source>See also</source>
        <translation>Consulta también</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>Fluidos</translation>
    </message>
    <message>
        <source>It leaves a nozzle cold, without burning.</source>
        <translation>Sale frío de la tobera, sin arder.</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>%1: it has no &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1: le falta &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1: it is %2, not &quot;%3&quot;</source>
        <translation>%1: es %2, no &quot;%3&quot;</translation>
    </message>
    <message>
        <source>the file is version %1, from a newer Hardstart; this one reads up to version %2</source>
        <translation>el archivo es de la versión %1, de un Hardstart más nuevo; este lee hasta la versión %2</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Handbook</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;First Steps</source>
        <translation>&amp;Primeros pasos</translation>
    </message>
    <message>
        <source>Search the &amp;Commands…</source>
        <translation>Buscar &amp;comandos…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;About Hardstart</source>
        <translation>&amp;Acerca de Hardstart</translation>
    </message>
    <message>
        <source>About Hardstart</source>
        <translation>Acerca de Hardstart</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Hardstart %1&lt;/h3&gt;&lt;p&gt;Plumb a rocket engine, and fly it.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Hardstart %1&lt;/h3&gt;&lt;p&gt;Conecta las tuberías de un motor cohete y hazlo volar.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
</context>
<context>
    <name>HexMap</name>
    <message>
        <source>two pipes have the id %1</source>
        <translation>dos tuberías tienen el id %1</translation>
    </message>
    <message>
        <source>the hull at %1 is off the grid</source>
        <translation>el casco en %1 está fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>the note at %1 is off the grid</source>
        <translation>la nota en %1 está fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>a part needs an id</source>
        <translation>una pieza necesita un id</translation>
    </message>
    <message>
        <source>two parts have the id %1</source>
        <translation>dos piezas tienen el id %1</translation>
    </message>
    <message>
        <source>a pipe needs at least one corner</source>
        <translation>una tubería necesita al menos un vértice</translation>
    </message>
    <message>
        <source>the pipe at %1 is off the grid</source>
        <translation>la tubería en %1 está fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>a pipe has a gap between %1 and %2</source>
        <translation>una tubería tiene un hueco entre %1 y %2</translation>
    </message>
    <message>
        <source>a pipe cuts across %1 at %2</source>
        <translation>una tubería atraviesa %1 en %2</translation>
    </message>
    <message>
        <source>%1 is off the grid at %2</source>
        <translation>%1 está fuera de la cuadrícula en %2</translation>
    </message>
    <message>
        <source>%1 overlaps %2 at %3</source>
        <translation>%1 se superpone a %2 en %3</translation>
    </message>
</context>
<context>
    <name>HullTool</name>
    <message>
        <source>Drag to paint hull. Begin on painted hull, or hold Shift, to scrape it off.</source>
        <translation>Arrastra para pintar casco. Empieza sobre casco pintado, o mantén Mayús, para quitarlo.</translation>
    </message>
    <message>
        <source>This hull carries a part or a pipe, and goes when they do</source>
        <translation>Este casco sostiene una pieza o una tubería, y se va con ellas</translation>
    </message>
    <message>
        <source>Scrape off hull</source>
        <translation>Quitar casco</translation>
    </message>
    <message>
        <source>Paint hull</source>
        <translation>Pintar casco</translation>
    </message>
</context>
<context>
    <name>Instruments</name>
    <message>
        <source>Propellant low</source>
        <translation>Poco propelente</translation>
    </message>
    <message>
        <source>Propellant unsettled</source>
        <translation>Propelente sin asentar</translation>
    </message>
    <message>
        <source>Charge low</source>
        <translation>Poca carga</translation>
    </message>
    <message>
        <source>Cannot steer that way</source>
        <translation>Maniobra imposible</translation>
    </message>
    <message>
        <source>Hull overheating</source>
        <translation>Casco sobrecalentado</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>En vuelo</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>En tierra</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Estacionada</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Estrellada</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Apagado</translation>
    </message>
    <message>
        <source>Kill spin</source>
        <translation>Anular giro</translation>
    </message>
    <message>
        <source>Hold heading</source>
        <translation>Mantener rumbo</translation>
    </message>
    <message>
        <source>Prograde</source>
        <translation>Prógrado</translation>
    </message>
    <message>
        <source>Retrograde</source>
        <translation>Retrógrado</translation>
    </message>
    <message>
        <source>Face target</source>
        <translation>Hacia el objetivo</translation>
    </message>
    <message>
        <source>Fly plan</source>
        <translation>Seguir plan</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Acoplar</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>Estacionario</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Aterrizar</translation>
    </message>
    <message>
        <source>Coasting to the burn</source>
        <translation>Por inercia hasta el encendido</translation>
    </message>
    <message>
        <source>Settling propellant</source>
        <translation>Asentando el propelente</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Frenando</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Motores encendidos</translation>
    </message>
    <message>
        <source>Shutting down</source>
        <translation>Apagando</translation>
    </message>
    <message>
        <source>Trimming on thrusters</source>
        <translation>Corrigiendo con propulsores</translation>
    </message>
    <message>
        <source>Coming down</source>
        <translation>Descendiendo</translation>
    </message>
    <message>
        <source>Closing on thrusters</source>
        <translation>Acercándose con propulsores</translation>
    </message>
    <message>
        <source>Stage spent: drop it</source>
        <translation>Etapa agotada: suéltala</translation>
    </message>
    <message>
        <source>Ascend</source>
        <translation>Ascender</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Separando etapa</translation>
    </message>
    <message>
        <source>Climbing to orbit</source>
        <translation>Subiendo a órbita</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>The pipe %1 is too narrow: %2, where the engine&apos;s flow needs %3.</source>
        <translation>La tubería %1 es demasiado estrecha: %2, cuando el caudal del motor necesita %3.</translation>
    </message>
    <message>
        <source>“%1” is %2, where this engine needs %3.</source>
        <translation>«%1» es %2, cuando este motor necesita %3.</translation>
    </message>
    <message>
        <source>“%1” is too low: %2, where the rest of this engine suits %3.</source>
        <translation>«%1» se queda corto: %2, cuando al resto del motor le conviene %3.</translation>
    </message>
    <message>
        <source>“%1” is too high: %2, where the rest of this engine suits %3.</source>
        <translation>«%1» es excesivo: %2, cuando al resto del motor le conviene %3.</translation>
    </message>
    <message>
        <source>The turbine&apos;s exhaust is too narrow: “%1” is %2, where the rest of this engine suits %3.</source>
        <translation>El escape de la turbina es demasiado estrecho: «%1» es %2, cuando al resto del motor le conviene %3.</translation>
    </message>
    <message>
        <source>The turbine&apos;s exhaust is too wide: “%1” is %2, where the rest of this engine suits %3.</source>
        <translation>El escape de la turbina es demasiado ancho: «%1» es %2, cuando al resto del motor le conviene %3.</translation>
    </message>
    <message>
        <source>“%1” is too small: %2, where the rest of this engine suits %3.</source>
        <translation>«%1» mide demasiado poco: %2, cuando al resto del motor le conviene %3.</translation>
    </message>
    <message>
        <source>“%1” is too large: %2, where the rest of this engine suits %3.</source>
        <translation>«%1» mide demasiado: %2, cuando al resto del motor le conviene %3.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Set “%1” to %2</source>
        <translation>Poner «%1» en %2</translation>
    </message>
    <message>
        <source>Widen the pipe to %1</source>
        <translation>Ensanchar la tubería a %1</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>a key should be a string or a number</source>
        <translation>una clave debe ser una cadena o un número</translation>
    </message>
    <message>
        <source>it ran past its budget of %1 instructions</source>
        <translation>superó su límite de %1 instrucciones</translation>
    </message>
    <message>
        <source>a string is longer than the limit of %1 bytes</source>
        <translation>una cadena supera el límite de %1 bytes</translation>
    </message>
    <message>
        <source>it ran past its budget of %1 kB of memory</source>
        <translation>superó su límite de %1 kB de memoria</translation>
    </message>
    <message>
        <source>it gave an error with no message</source>
        <translation>dio un error sin mensaje</translation>
    </message>
    <message>
        <source>a call has more than %1 arguments</source>
        <translation>una llamada tiene más de %1 argumentos</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>%1 is out of range; use %2 to %3</source>
        <translation>%1 está fuera de rango; usa de %2 a %3</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>has %1 items, and the limit is %2</source>
        <translation>tiene %1 elementos, y el límite es %2</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>should be %1, not %2</source>
        <translation>debe ser %1, no %2</translation>
    </message>
    <message>
        <source>is missing; it should be %1</source>
        <translation>falta; debe ser %1</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>the file ends too soon</source>
        <translation>el archivo termina antes de tiempo</translation>
    </message>
    <message>
        <source>a text runs past the end of its line; end it with a straight &quot;, or write \n</source>
        <translation>un texto sigue tras el final de su línea; ciérralo con unas &quot; rectas o escribe \n</translation>
    </message>
    <message>
        <source>in a text, write \\ for a backslash, \&quot; for a quote and \t for a tab</source>
        <translation>en un texto, escribe \\ para una barra invertida, \&quot; para unas comillas y \t para un tabulador</translation>
    </message>
    <message>
        <source>%1 is the wrong kind of quote; use a straight &quot;</source>
        <translation>%1 no son las comillas correctas; usa unas &quot; rectas</translation>
    </message>
    <message>
        <source>remove the comma before %1</source>
        <translation>quita la coma antes de %1</translation>
    </message>
    <message>
        <source>a comment begins with //</source>
        <translation>un comentario empieza con //</translation>
    </message>
    <message>
        <source>there is a special space here; type a plain one</source>
        <translation>aquí hay un espacio especial; escribe uno normal</translation>
    </message>
    <message>
        <source>a comma, a colon, a bracket or a pair of quotes is missing or out of place</source>
        <translation>falta o sobra una coma, dos puntos, un corchete o un par de comillas</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 es demasiado grande</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3, near %4</source>
        <translation>línea %1, columna %2: JSON no válido: %3, cerca de %4</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>has too many items; the limit is %1</source>
        <translation>tiene demasiados elementos; el límite es %1</translation>
    </message>
    <message>
        <source>the pipes have more than %1 corners</source>
        <translation>las tuberías tienen más de %1 vértices</translation>
    </message>
    <message>
        <source>has more than %1 values</source>
        <translation>tiene más de %1 valores</translation>
    </message>
    <message>
        <source>has more than %1 lists and objects</source>
        <translation>tiene más de %1 listas y objetos</translation>
    </message>
    <message>
        <source>has lists and objects nested more than %1 deep</source>
        <translation>tiene listas y objetos anidados a más de %1 niveles</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>a word, or a number with a unit, goes in quotes</source>
        <translation>una palabra, o un número con unidad, va entre comillas</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>In flight</source>
        <translation>En vuelo</translation>
    </message>
    <message>
        <source>A flight key is one key, without Ctrl, Alt or Shift.</source>
        <translation>Una tecla de vuelo es una sola tecla, sin Ctrl, Alt ni Mayús.</translation>
    </message>
    <message>
        <source>That is not a key.</source>
        <translation>Eso no es una tecla.</translation>
    </message>
    <message>
        <source>The arrows, Tab and Enter are kept for moving about.</source>
        <translation>Las flechas, Tab e Intro se reservan para desplazarse.</translation>
    </message>
    <message>
        <source>Clashes with %1</source>
        <translation>En conflicto con %1</translation>
    </message>
    <message>
        <source>Hides %1 in flight</source>
        <translation>Anula %1 en vuelo</translation>
    </message>
    <message>
        <source>In flight: %1</source>
        <translation>En vuelo: %1</translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>The main engines give no thrust.</source>
        <translation>Los motores principales no dan empuje.</translation>
    </message>
</context>
<context>
    <name>LayoutBuilder</name>
    <message>
        <source>tunable</source>
        <translation>parámetro</translation>
    </message>
    <message>
        <source>port</source>
        <translation>puerto</translation>
    </message>
    <message>
        <source>No way was found to lay the ship out</source>
        <translation>No se halló forma de disponer la nave</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>A move of step %1 was refused: %2</source>
        <translation>Se rechazó una acción del paso %1: %2</translation>
    </message>
</context>
<context>
    <name>LessonDeck</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Lear&amp;n</source>
        <translation>Apre&amp;nder</translation>
    </message>
    <message>
        <source>&amp;Lessons and Challenges…</source>
        <translation>&amp;Lecciones y desafíos…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Give a &amp;Hint</source>
        <translation>Dar una &amp;pista</translation>
    </message>
    <message>
        <source>&amp;Show Me</source>
        <translation>&amp;Muéstrame</translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation>Shift+F12</translation>
    </message>
    <message>
        <source>&amp;Restart the Step</source>
        <translation>&amp;Reiniciar el paso</translation>
    </message>
    <message>
        <source>Ctrl+F12</source>
        <translation>Ctrl+F12</translation>
    </message>
    <message>
        <source>Lea&amp;ve the Lesson</source>
        <translation>&amp;Salir de la lección</translation>
    </message>
    <message>
        <source>Cannot open the lesson</source>
        <translation>No se puede abrir la lección</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>not a Hardstart lesson</source>
        <translation>no es una lección de Hardstart</translation>
    </message>
    <message>
        <source>needs a step</source>
        <translation>necesita un paso</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>tipo de pieza</translation>
    </message>
    <message>
        <source>surroundings</source>
        <translation>entorno</translation>
    </message>
    <message>
        <source>part type or tag</source>
        <translation>tipo de pieza o etiqueta</translation>
    </message>
    <message>
        <source>port</source>
        <translation>puerto</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>site or ship</source>
        <translation>lugar o nave</translation>
    </message>
    <message>
        <source>needs either &quot;reading&quot; or &quot;joined&quot;</source>
        <translation>necesita &quot;reading&quot; o &quot;joined&quot;</translation>
    </message>
    <message>
        <source>can never be met: &quot;above&quot; must be less than &quot;below&quot;</source>
        <translation>nunca puede cumplirse: &quot;above&quot; debe ser menor que &quot;below&quot;</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>necesita exactamente uno de estos: %1</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>modo</translation>
    </message>
    <message>
        <source>is not in the lesson&apos;s palette</source>
        <translation>no está en la paleta de la lección</translation>
    </message>
    <message>
        <source>needs a condition</source>
        <translation>necesita una condición</translation>
    </message>
    <message>
        <source>needs a move</source>
        <translation>necesita una acción</translation>
    </message>
    <message>
        <source>a lesson can have at most %1 building moves</source>
        <translation>una lección puede tener como máximo %1 acciones de construcción</translation>
    </message>
</context>
<context>
    <name>LessonRun</name>
    <message>
        <source>The ship is not where the lesson put it. Restart the step to bring it back.</source>
        <translation>La nave no está donde la puso la lección. Reinicia el paso para traerla de vuelta.</translation>
    </message>
    <message>
        <source>The ship is lost. Restart the step to try again.</source>
        <translation>La nave se ha perdido. Reinicia el paso para intentarlo de nuevo.</translation>
    </message>
    <message>
        <source>A challenge does not count while parts are unbreakable.</source>
        <translation>Un desafío no cuenta mientras las piezas sean irrompibles.</translation>
    </message>
    <message>
        <source>%1 is not allowed in this challenge. Delete it.</source>
        <translation>%1 no se permite en este desafío. Elimina esa pieza.</translation>
    </message>
    <message>
        <source>%1 has broken. Mend the cause, then press Restart on the toolbar for new parts and full tanks.</source>
        <translation>%1 se ha roto. Corrige la causa y pulsa Reiniciar en la barra de herramientas para tener piezas nuevas y tanques llenos.</translation>
    </message>
    <message>
        <source>A part that the lesson gave you is gone (%1). Undo with Ctrl+Z, or restart the step.</source>
        <translation>Falta una pieza que te dio la lección (%1). Deshaz con Ctrl+Z o reinicia el paso.</translation>
    </message>
    <message>
        <source>%1 is nearly empty. Restart on the toolbar fills it again.</source>
        <translation>%1 está casi vacío. Reiniciar, en la barra de herramientas, vuelve a llenarlo.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>The pressure is %1, and it bursts at %2. Lower the pressure, or raise its rating.</source>
        <translation>La presión es de %1, y revienta a %2. Baja la presión o sube su presión nominal.</translation>
    </message>
    <message>
        <source>Melted at %1; it could stand %2. Cool it, run it further from the hottest mixture, or use a better material.</source>
        <translation>Se fundió a %1; soportaba %2. Refrigera la pieza, aléjate de la mezcla más caliente o usa un material mejor.</translation>
    </message>
    <message>
        <source>The wall is at %1, and melts at %2. Cool it, or give it less heat.</source>
        <translation>La pared está a %1, y se funde a %2. Refrigérala o dale menos calor.</translation>
    </message>
    <message>
        <source>Shed its rotor at %1; it could stand %2. Give the turbine less gas, and keep the pumps fed with liquid.</source>
        <translation>Perdió el rotor a %1; soportaba %2. Da menos gas a la turbina y mantén las bombas alimentadas con líquido.</translation>
    </message>
    <message>
        <source>The rotor turns at %1, and flies apart at %2. Give the turbine less gas, or more load.</source>
        <translation>El rotor gira a %1, y se despedaza a %2. Da a la turbina menos gas o más carga.</translation>
    </message>
    <message>
        <source>Burst at %1; it could hold %2, twice its rating. Raise that, or lower the pressure with a regulator or a relief valve.</source>
        <translation>Reventó a %1; soportaba %2, el doble de su presión nominal. Súbela, o baja la presión con un regulador o una válvula de alivio.</translation>
    </message>
</context>
<context>
    <name>Livery</name>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Chequered</source>
        <translation>A cuadros</translation>
    </message>
    <message>
        <source>Bare steel</source>
        <translation>Acero desnudo</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>Según su nombre</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Leak</source>
        <translation>Fuga</translation>
    </message>
</context>
<context>
    <name>Mishaps</name>
    <message>
        <source>Struck by debris.</source>
        <translation>Impacto de escombros.</translation>
    </message>
    <message>
        <source>%1 has fallen silent. The Adversary has taken it.</source>
        <translation>%1 ha enmudecido. El Adversario lo ha tomado.</translation>
    </message>
    <message>
        <source>The Adversary is in range, and is taking aim.</source>
        <translation>El Adversario está a tiro y apunta.</translation>
    </message>
    <message>
        <source>Hit by the Adversary.</source>
        <translation>Alcanzada por el Adversario.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Emergency!</source>
        <translation>¡Emergencia!</translation>
    </message>
    <message>
        <source>Debris! Take over and close at under %1, or risk a holed line.</source>
        <translation>¡Escombros! Toma el mando y acércate a menos de %1, o puedes perforar una línea.</translation>
    </message>
</context>
<context>
    <name>Mission</name>
    <message>
        <source>Goal met: %1</source>
        <translation>Objetivo cumplido: %1</translation>
    </message>
    <message>
        <source>%1 is complete.</source>
        <translation>Has completado %1.</translation>
    </message>
    <message>
        <source>A challenge allows no changes in flight. Restart first</source>
        <translation>Un desafío no permite cambios en vuelo. Reinicia primero</translation>
    </message>
</context>
<context>
    <name>ModFormat</name>
    <message>
        <source>should be a .lua file within the mod&apos;s folder</source>
        <translation>debe ser un archivo .lua dentro de la carpeta del mod</translation>
    </message>
    <message>
        <source>fluid</source>
        <translation>fluido</translation>
    </message>
    <message>
        <source>its liquid and its saturation rows must be below its critical temperature</source>
        <translation>su líquido y sus filas de saturation deben estar por debajo de su temperatura crítica</translation>
    </message>
    <message>
        <source>a pair needs two or more tables with the same two or more ratios, and a single propellant one table of one row</source>
        <translation>un par necesita dos o más tablas con las mismas proporciones, al menos dos, y un propelente solo, una tabla de una fila</translation>
    </message>
    <message>
        <source>should be [least, most]</source>
        <translation>debe ser [mínimo, máximo]</translation>
    </message>
    <message>
        <source>should be a version such as &quot;1.0.2&quot;, not %1</source>
        <translation>debe ser una versión como &quot;1.0.2&quot;, no %1</translation>
    </message>
    <message>
        <source>&quot;from&quot; and &quot;to&quot; must differ</source>
        <translation>&quot;from&quot; y &quot;to&quot; deben ser distintos</translation>
    </message>
</context>
<context>
    <name>ModLibrary</name>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: no existe esa carpeta</translation>
    </message>
    <message>
        <source>%1: %2 has the id %3 too</source>
        <translation>%1: %2 también tiene el id %3</translation>
    </message>
    <message>
        <source>%1: there are more than %2 mods</source>
        <translation>%1: hay más de %2 mods</translation>
    </message>
    <message>
        <source>it needs the mod %1, which is not loaded</source>
        <translation>necesita el mod %1, que no está cargado</translation>
    </message>
    <message>
        <source>it needs version %1 of the mod %2, which is at %3</source>
        <translation>necesita la versión %1 del mod %2, que está en la %3</translation>
    </message>
    <message>
        <source>it needs the mod %1, which is switched off</source>
        <translation>necesita el mod %1, que está desactivado</translation>
    </message>
</context>
<context>
    <name>ModPartReader</name>
    <message>
        <source>a click cannot work a setting that refills the part</source>
        <translation>un clic no puede accionar un ajuste que rellena la pieza</translation>
    </message>
    <message>
        <source>a part cannot be like %1</source>
        <translation>una pieza no puede ser como %1</translation>
    </message>
    <message>
        <source>A placeholder: the mod %1 is missing. Its script does not run, and its settings are kept.</source>
        <translation>Un sustituto: falta el mod %1. Su script no se ejecuta, y sus ajustes se conservan.</translation>
    </message>
    <message>
        <source>%1 has nothing to store in; a part that is &quot;like&quot; a tank has the storing ports &quot;liquid&quot; and &quot;gas&quot;</source>
        <translation>%1 no tiene dónde almacenar; una pieza basada en un tanque con &quot;like&quot; tiene los puertos de almacenamiento &quot;liquid&quot; y &quot;gas&quot;</translation>
    </message>
    <message>
        <source>it has a value called %1 already</source>
        <translation>ya tiene un valor llamado %1</translation>
    </message>
    <message>
        <source>it has an element called %1 already</source>
        <translation>ya tiene un elemento llamado %1</translation>
    </message>
    <message>
        <source>the element %1 ends where it begins</source>
        <translation>el elemento %1 termina donde empieza</translation>
    </message>
    <message>
        <source>port</source>
        <translation>puerto</translation>
    </message>
    <message>
        <source>the port %1 needs a corner of its own, on the part&apos;s rim; give it one under &quot;ports&quot;</source>
        <translation>el puerto %1 necesita una esquina propia en el borde de la pieza; dale una en &quot;ports&quot;</translation>
    </message>
    <message>
        <source>reading or tunable</source>
        <translation>lectura o ajuste</translation>
    </message>
</context>
<context>
    <name>ModReader</name>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>line %1: not valid SVG: %2</source>
        <translation>línea %1: no es SVG válido: %2</translation>
    </message>
    <message>
        <source>should begin with &lt;svg viewBox=&quot;-100 -100 200 200&quot;&gt;</source>
        <translation>debe empezar por &lt;svg viewBox=&quot;-100 -100 200 200&quot;&gt;</translation>
    </message>
    <message>
        <source>the mod is for a newer Hardstart; this one has interface %1</source>
        <translation>el mod es para un Hardstart más reciente; este tiene la interfaz %1</translation>
    </message>
    <message>
        <source>should be called %1</source>
        <translation>debería llamarse %1</translation>
    </message>
</context>
<context>
    <name>ModRecords</name>
    <message>
        <source>it needs a mod that is not loaded: %1. Switch it on under Tools, Mods, or give its folder with --mods</source>
        <translation>necesita un mod que no está cargado: %1. Actívalo en Herramientas, Mods, o indica su carpeta con --mods</translation>
    </message>
</context>
<context>
    <name>ModsCommand</name>
    <message>
        <source>loaded</source>
        <translation>cargado</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>con error</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>Your mods go in %1</source>
        <translation>Tus mods van en %1</translation>
    </message>
    <message>
        <source>Lists the mods, and says why any of them fails to load.</source>
        <translation>Enumera los mods y, si alguno no se carga, dice por qué.</translation>
    </message>
    <message>
        <source>print the list as JSON</source>
        <translation>imprimir la lista como JSON</translation>
    </message>
</context>
<context>
    <name>Mooring</name>
    <message>
        <source>A line is fast to %1.</source>
        <translation>Amarra sujeta a %1.</translation>
    </message>
    <message>
        <source>No tumbling wreck is within reach</source>
        <translation>No hay ningún pecio girando al alcance</translation>
    </message>
</context>
<context>
    <name>Motion</name>
    <message>
        <source>Now in the pull of %1.</source>
        <translation>Ahora bajo la atracción de %1.</translation>
    </message>
</context>
<context>
    <name>MotorFiles</name>
    <message>
        <source>It made no thrust, so there is no curve. The design report may say why.</source>
        <translation>No dio empuje, así que no hay curva. El informe de diseño quizá diga por qué.</translation>
    </message>
    <message>
        <source>It failed before it made any thrust. %1</source>
        <translation>Falló antes de dar empuje. %1</translation>
    </message>
    <message>
        <source>Its burn did not end, so there is no whole curve. Feed it from tanks, and not from supplies.</source>
        <translation>El encendido no terminó, así que no hay curva completa. Aliméntalo con tanques, no con fuentes.</translation>
    </message>
</context>
<context>
    <name>NamedState</name>
    <message>
        <source>has %1 items where the design needs %2; remove &quot;state&quot; to start afresh</source>
        <translation>tiene %1 elementos y el diseño necesita %2; quita &quot;state&quot; para empezar de cero</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation>%1 %2 no existe; ¿querías decir %3?</translation>
    </message>
    <message>
        <source>unknown %1 %2; use one of: %3</source>
        <translation>%1 %2 no existe; elige entre: %3</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>%1 %2 no existe</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Both ships must be in orbit to plan an intercept</source>
        <translation>Ambas naves deben estar en órbita para planificar una intercepción</translation>
    </message>
    <message>
        <source>No path to the target stays clear of the planet. Raise the orbit first</source>
        <translation>Ninguna trayectoria al objetivo esquiva el planeta. Eleva antes la órbita</translation>
    </message>
    <message>
        <source>There is no orbit to round off</source>
        <translation>No hay órbita que circularizar</translation>
    </message>
    <message>
        <source>The ship is escaping, and has no highest point. Slow down first</source>
        <translation>La nave está en escape y no tiene punto más alto. Frena primero</translation>
    </message>
    <message>
        <source>The target is near another body. Go there first</source>
        <translation>El objetivo está cerca de otro astro. Ve allí primero</translation>
    </message>
</context>
<context>
    <name>NoteTool</name>
    <message>
        <source>Click a tile to write or change its note. Drag a note&apos;s pin to move it.</source>
        <translation>Haz clic en una casilla para escribir o cambiar su nota. Arrastra el alfiler de una nota para moverla.</translation>
    </message>
    <message>
        <source>That tile has a note already</source>
        <translation>Esa casilla ya tiene una nota</translation>
    </message>
    <message>
        <source>Move a note</source>
        <translation>Mover una nota</translation>
    </message>
</context>
<context>
    <name>Nozzle</name>
    <message>
        <source>The air has pushed the jet off %1 of its exit, which costs thrust and shakes it from side to side. Lower its area ratio, or raise the chamber&apos;s pressure.</source>
        <translation>El aire ha despegado el chorro del %1 de su salida, lo que cuesta empuje y la sacude de lado a lado. Baja su relación de áreas o sube la presión de la cámara.</translation>
    </message>
</context>
<context>
    <name>OperateTool</name>
    <message>
        <source>Click a part to work it, or Shift-click only to inspect it.</source>
        <translation>Haz clic en una pieza para accionarla, o Mayús+clic para solo inspeccionarla.</translation>
    </message>
</context>
<context>
    <name>PageText</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 melts at %2</source>
        <translation>%1 se funde a %2</translation>
    </message>
    <message>
        <source>It bursts at twice its pressure rating.</source>
        <translation>Revienta al doble de su presión nominal.</translation>
    </message>
    <message>
        <source>It melts if its wall grows too hot for its material.</source>
        <translation>Se funde si su pared se calienta demasiado para su material.</translation>
    </message>
    <message>
        <source>Its rotor flies apart well above its rated speed.</source>
        <translation>Su rotor se despedaza muy por encima de su velocidad nominal.</translation>
    </message>
    <message>
        <source>It has no failure of its own.</source>
        <translation>No tiene fallos propios.</translation>
    </message>
    <message>
        <source>Alone, over a catalyst</source>
        <translation>Solo, sobre un catalizador</translation>
    </message>
    <message>
        <source>%1 at a mixture ratio of %2</source>
        <translation>%1 con una relación de mezcla de %2</translation>
    </message>
    <message>
        <source>Lights on contact</source>
        <translation>Prende por contacto</translation>
    </message>
    <message>
        <source>Needs an igniter</source>
        <translation>Necesita un ignitor</translation>
    </message>
    <message>
        <source>Hottest flame, at %1</source>
        <translation>Llama más caliente, a %1</translation>
    </message>
    <message>
        <source>A double click works its setting “%1”.</source>
        <translation>Un doble clic acciona su ajuste “%1”.</translation>
    </message>
    <message>
        <source>How it fails</source>
        <translation>Cómo falla</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Puertos</translation>
    </message>
    <message>
        <source>It takes no pipes.</source>
        <translation>No admite tuberías.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Stored at</source>
        <translation>Se almacena a</translation>
    </message>
    <message>
        <source>Vapour pressure as stored</source>
        <translation>Presión de vapor en almacenamiento</translation>
    </message>
    <message>
        <source>Boils in open air at</source>
        <translation>Hierve al aire libre a</translation>
    </message>
    <message>
        <source>A cubic metre of liquid</source>
        <translation>Un metro cúbico de líquido</translation>
    </message>
    <message>
        <source>Critical temperature</source>
        <translation>Temperatura crítica</translation>
    </message>
    <message>
        <source>Critical pressure</source>
        <translation>Presión crítica</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Tipos</translation>
    </message>
</context>
<context>
    <name>Parachute</name>
    <message>
        <source>Torn away by a wind of %1. Open it later, when the ship has slowed.</source>
        <translation>Arrancado por un viento de %1. Ábrelo más tarde, cuando la nave haya frenado.</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>port</source>
        <translation>puerto</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>%1 should name a part and its %2, with a dot between</source>
        <translation>%1 debe nombrar una pieza y su %2, con un punto en medio</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3</source>
        <translation>%1 podría ser %2 o %3</translation>
    </message>
</context>
<context>
    <name>PartReader</name>
    <message>
        <source>role</source>
        <translation>función</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>fragmento</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>behaviour</source>
        <translation>comportamiento</translation>
    </message>
</context>
<context>
    <name>PartScope</name>
    <message>
        <source>status</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>element</source>
        <translation>elemento</translation>
    </message>
    <message>
        <source>port</source>
        <translation>puerto</translation>
    </message>
    <message>
        <source>link</source>
        <translation>enlace</translation>
    </message>
    <message>
        <source>that link only reads</source>
        <translation>ese enlace es de solo lectura</translation>
    </message>
    <message>
        <source>a source follows one other element</source>
        <translation>una fuente sigue a un único elemento, distinto de ella</translation>
    </message>
    <message>
        <source>it has no wall; add &quot;wall&quot; to its &quot;include&quot;</source>
        <translation>no tiene pared; añade &quot;wall&quot; a su &quot;include&quot;</translation>
    </message>
    <message>
        <source>it has no rotor; add &quot;shafted&quot; to its &quot;include&quot;</source>
        <translation>no tiene rotor; añade &quot;shafted&quot; a su &quot;include&quot;</translation>
    </message>
    <message>
        <source>nothing can flow in from outside</source>
        <translation>no puede entrar nada desde el exterior</translation>
    </message>
</context>
<context>
    <name>PartStatus</name>
    <message>
        <source>Idle</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Flowing</source>
        <translation>Con flujo</translation>
    </message>
    <message>
        <source>Shut</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>Aislada</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>No power</source>
        <translation>Sin energía</translation>
    </message>
    <message>
        <source>Cavitating</source>
        <translation>Cavitando</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>Sin asentar</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Sin llama</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Ardiendo</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>No air</source>
        <translation>Sin aire</translation>
    </message>
    <message>
        <source>Near its limit</source>
        <translation>Cerca del límite</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Rota</translation>
    </message>
    <message>
        <source>Script stopped</source>
        <translation>Script detenido</translation>
    </message>
    <message>
        <source>Its mod is missing</source>
        <translation>Falta su mod</translation>
    </message>
    <message>
        <source>Cannot reach its target</source>
        <translation>No alcanza su objetivo</translation>
    </message>
    <message>
        <source>It pumps against a closed line. Open what follows it, or stop it.</source>
        <translation>Bombea contra una línea cerrada. Abre lo que sigue, o párala.</translation>
    </message>
    <message>
        <source>It has too little electricity. Charge a battery, or switch one in.</source>
        <translation>Tiene poca electricidad. Carga una batería o conecta una.</translation>
    </message>
    <message>
        <source>The liquid boils at its inlet. Raise the tank&apos;s pressure, or slow it.</source>
        <translation>El líquido hierve en su entrada. Sube la presión del tanque o frénala.</translation>
    </message>
    <message>
        <source>Its liquid has floated off the port. Settle it with a little thrust.</source>
        <translation>Su líquido se ha apartado de la toma. Asiéntalo con un poco de empuje.</translation>
    </message>
    <message>
        <source>Propellant flows through it, and does not burn. Stop the engine, and start it with its igniter on.</source>
        <translation>El propelente pasa y no arde. Para el motor y arráncalo con el encendedor conectado.</translation>
    </message>
    <message>
        <source>It meets the air too steeply to lift. Lower the nose.</source>
        <translation>Recibe el aire con demasiado ángulo para sustentar. Baja el morro.</translation>
    </message>
    <message>
        <source>It has no air to burn its fuel with. Fly lower.</source>
        <translation>No tiene aire para quemar su combustible. Vuela más bajo.</translation>
    </message>
    <message>
        <source>It is near the most pressure, heat, speed or load that it can take. Ease it.</source>
        <translation>Está cerca de su límite de presión, calor, velocidad o carga. Alívialo.</translation>
    </message>
    <message>
        <source>The setting that it trims is at the end of its range.</source>
        <translation>El ajuste que regula está al final de su intervalo.</translation>
    </message>
    <message>
        <source>Its script has met an error. Mend that, and click the part.</source>
        <translation>Su script ha dado un error. Corrígelo y haz clic en la pieza.</translation>
    </message>
    <message>
        <source>It does nothing until its mod is switched on again.</source>
        <translation>No hace nada hasta que su mod se active de nuevo.</translation>
    </message>
    <message>
        <source>It has failed, and leaks at every port.</source>
        <translation>Ha fallado y pierde por todas sus tomas.</translation>
    </message>
</context>
<context>
    <name>PartType</name>
    <message>
        <source>tunable</source>
        <translation>parámetro</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>%1 is not one of its settings</source>
        <translation>%1 no es uno de sus ajustes</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation>%1 está fuera de rango; debe estar entre %2 y %3</translation>
    </message>
    <message>
        <source>%1 is neither on nor off</source>
        <translation>%1 no es on ni off</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>PartsCommand</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>ports</source>
        <translation>puertos</translation>
    </message>
    <message>
        <source>links</source>
        <translation>enlaces</translation>
    </message>
    <message>
        <source>Lists every type of part, with its ports and tuning.</source>
        <translation>Enumera todos los tipos de pieza, con sus puertos y ajustes.</translation>
    </message>
    <message>
        <source>print the list as JSON</source>
        <translation>mostrar la lista en JSON</translation>
    </message>
</context>
<context>
    <name>PipeReader</name>
    <message>
        <source>should list the pipe&apos;s corners or ports</source>
        <translation>debe enumerar los vértices o puertos de la tubería</translation>
    </message>
    <message>
        <source>should be a corner, [q, r, k], or a port, &quot;part.port&quot;</source>
        <translation>debe ser un vértice, [q, r, k], o un puerto, &quot;part.port&quot;</translation>
    </message>
    <message>
        <source>there is no free route from %1 to %2</source>
        <translation>no hay ruta libre de %1 a %2</translation>
    </message>
    <message>
        <source>the pipes have more than %1 corners</source>
        <translation>las tuberías tienen más de %1 vértices</translation>
    </message>
    <message>
        <source>should be a tile, [q, r]</source>
        <translation>debe ser una casilla, [q, r]</translation>
    </message>
    <message>
        <source>should be a corner, [q, r, k]</source>
        <translation>debe ser una esquina, [q, r, k]</translation>
    </message>
</context>
<context>
    <name>PipeTool</name>
    <message>
        <source>Drag from one port or pipe to another. Or click each end, and waypoints between.</source>
        <translation>Arrastra de un puerto o tubería a otro. O haz clic en cada extremo y en los puntos intermedios.</translation>
    </message>
    <message>
        <source>No way through: other pipes and ports close it in</source>
        <translation>No hay paso: lo cierran otras tuberías y puertos</translation>
    </message>
    <message>
        <source>Click again to end it here</source>
        <translation>Haz clic otra vez para terminarla aquí</translation>
    </message>
    <message>
        <source>Lay a pipe</source>
        <translation>Tender una tubería</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Click to place. R turns, M mirrors, Esc puts it down.</source>
        <translation>Haz clic para colocar. R gira, M refleja, Esc suelta.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Replaces %1, and keeps its pipes</source>
        <translation>Sustituye a %1 y conserva sus tuberías</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Sustituir %1</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Won in %1.</source>
        <translation>Victoria en %1.</translation>
    </message>
    <message>
        <source>Not won after %1.</source>
        <translation>Sin victoria tras %1.</translation>
    </message>
    <message>
        <source>Plays the recorded solution of a scenario or a lesson, and checks it.</source>
        <translation>Reproduce la solución grabada de un escenario o una lección, y la comprueba.</translation>
    </message>
    <message>
        <source>the player does nothing</source>
        <translation>el jugador no hace nada</translation>
    </message>
    <message>
        <source>stop then, and not at its time limit</source>
        <translation>parar en ese momento, y no en su tiempo límite</translation>
    </message>
    <message>
        <source>tick all the way, with no long steps</source>
        <translation>avanzar tic a tic, sin pasos largos</translation>
    </message>
    <message>
        <source>save the game as it is at the end</source>
        <translation>guardar la partida tal como quede al final</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>mostrar el resultado en JSON</translation>
    </message>
    <message>
        <source>file, scenario or lesson</source>
        <translation>archivo, escenario o lección</translation>
    </message>
    <message>
        <source>fly a scenario with this ship in place of its own</source>
        <translation>volar un escenario con esta nave en lugar de la suya</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>jugando</translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Its machinery</source>
        <translation>Su maquinaria</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Built in Hardstart</source>
        <translation>Construida en Hardstart</translation>
    </message>
    <message>
        <source>The ship, over its burn</source>
        <translation>La nave, en todo su encendido</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <translation>Motor: %1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Go to the &amp;Next Pane</source>
        <translation>Ir al panel &amp;siguiente</translation>
    </message>
    <message>
        <source>Go to the Pre&amp;vious Pane</source>
        <translation>Ir al panel &amp;anterior</translation>
    </message>
    <message>
        <source>Cursor to the Next &amp;Part</source>
        <translation>Cursor a la siguiente &amp;pieza</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Cursor to the Next Port or C&amp;orner</source>
        <translation>Cursor al siguiente puerto o &amp;vértice</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>&amp;Click at the Cursor (Enter)</source>
        <translation>&amp;Clic en el cursor (Intro)</translation>
    </message>
    <message>
        <source>&amp;Double-click at the Cursor</source>
        <translation>&amp;Doble clic en el cursor</translation>
    </message>
    <message>
        <source>&amp;Grab or Let Go at the Cursor</source>
        <translation>&amp;Tomar o soltar en el cursor</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>Tec&amp;lado</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Silencia&amp;r</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Display &amp;Units…</source>
        <translation>&amp;Unidades…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Con&amp;figuración…</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>%1: %2 of %3 so far</source>
        <translation>%1: %2 de %3 hasta ahora</translation>
    </message>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1: %2 hasta ahora</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Pump</name>
    <message>
        <source>as many as it needs</source>
        <translation>tantas como necesita</translation>
    </message>
    <message>
        <source>The liquid boils at its inlet, where the pressure is %1. Raise the tank&apos;s pressure, widen the feed, put a boost pump before it or slow it.</source>
        <translation>El líquido hierve en su entrada, donde la presión es de %1. Sube la presión del tanque, ensancha la alimentación, ponle delante una bomba de refuerzo o hazla girar más despacio.</translation>
    </message>
    <message>
        <source>Its impellers can make only %1 with this liquid, as their rims can go no faster. Give it more stages, or put two pumps in a row.</source>
        <translation>Sus rodetes solo dan %1 con este líquido, pues sus bordes no pueden ir más rápido. Dale más etapas o pon dos bombas en serie.</translation>
    </message>
</context>
<context>
    <name>Pursuit</name>
    <message>
        <source>That can be done only in Explorer</source>
        <translation>Eso solo se puede hacer en Explorador</translation>
    </message>
    <message>
        <source>That takes %1, and the Adversary is only %2 away</source>
        <translation>Eso lleva %1, y el Adversario está a solo %2</translation>
    </message>
</context>
<context>
    <name>QMenu</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Only one ship can be opened at a time. Try --help.</source>
        <translation>Solo se puede abrir una nave a la vez. Prueba con --help.</translation>
    </message>
    <message>
        <source>--screenshot needs the name of a file.</source>
        <translation>--screenshot necesita el nombre de un archivo.</translation>
    </message>
    <message>
        <source>--film needs the name of a folder, and --screenshot too.</source>
        <translation>--film necesita el nombre de una carpeta, y también --screenshot.</translation>
    </message>
    <message>
        <source>--layout must be design, fly or debug.</source>
        <translation>--layout debe ser design, fly o debug.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. --help lists the commands that need none.</source>
        <translation>No hay pantalla donde abrir la ventana. --help enumera los comandos que no la necesitan.</translation>
    </message>
    <message>
        <source>Hardstart needs OpenGL 3.3, which this display does not offer. Update the graphics driver or, on Linux, install Mesa and set LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Hardstart necesita OpenGL 3.3, y esta pantalla no lo ofrece. Actualiza el controlador gráfico o, en Linux, instala Mesa y define LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>No OpenGL 3.3</source>
        <translation>Falta OpenGL 3.3</translation>
    </message>
    <message>
        <source>%1: cannot write the picture there.</source>
        <translation>%1: no se puede escribir ahí la imagen.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Outflow</source>
        <translation>Caudal de salida</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Impulso específico</translation>
    </message>
    <message>
        <source>Delta-v so far</source>
        <translation>Delta-v acumulado</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>pipe %1</source>
        <translation>tubería %1</translation>
    </message>
    <message>
        <source>corner %1, %2, %3</source>
        <translation>vértice %1, %2, %3</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>nave</translation>
    </message>
    <message>
        <source>Start pressure</source>
        <translation>Presión al inicio</translation>
    </message>
    <message>
        <source>End pressure</source>
        <translation>Presión al final</translation>
    </message>
    <message>
        <source>Flow speed</source>
        <translation>Velocidad del flujo</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Caudal másico</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>--show must be one of: %1</source>
        <translation>--show debe ser uno de estos: %1</translation>
    </message>
    <message>
        <source>pane</source>
        <translation>panel</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Relación de mezcla</translation>
    </message>
    <message>
        <source>--poster needs the name of a file, and a ship to show.</source>
        <translation>--poster necesita el nombre de un archivo y una nave que mostrar.</translation>
    </message>
    <message>
        <source>--contact-sheet needs the name of a file.</source>
        <translation>--contact-sheet necesita el nombre de un archivo.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>tunable</source>
        <translation>parámetro</translation>
    </message>
    <message>
        <source>A plain hose can be joined only to a derelict alongside</source>
        <translation>Una manguera simple solo se puede conectar a un pecio que esté al lado</translation>
    </message>
    <message>
        <source>The Adversary is %1 behind you.</source>
        <translation>El Adversario está a %1 detrás de ti.</translation>
    </message>
    <message>
        <source>The ship is destroyed.</source>
        <translation>La nave ha sido destruida.</translation>
    </message>
    <message>
        <source>The Adversary has caught you.</source>
        <translation>El Adversario te ha alcanzado.</translation>
    </message>
    <message>
        <source>That is a sandbox power, which Explorer does not have</source>
        <translation>Eso es propio del modo libre, y no existe en Explorador</translation>
    </message>
    <message>
        <source>Leave the test stand first</source>
        <translation>Sal primero del banco de pruebas</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>La partida ha terminado</translation>
    </message>
    <message>
        <source>That ship is not yours to command</source>
        <translation>Esa nave no está a tus órdenes</translation>
    </message>
    <message>
        <source>the player&apos;s ship cannot be a contact</source>
        <translation>la nave del jugador no puede ser un contacto</translation>
    </message>
    <message>
        <source>a contact cannot be debris</source>
        <translation>un contacto no puede ser un resto</translation>
    </message>
    <message>
        <source>Through the Gate. Nothing can catch you now.</source>
        <translation>Has cruzado la Puerta. Ya nada puede alcanzarte.</translation>
    </message>
</context>
<context>
    <name>Refitter</name>
    <message>
        <source>A pipe would have no way through</source>
        <translation>Una tubería se quedaría sin paso</translation>
    </message>
</context>
<context>
    <name>Repairs</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A pipe of %1 from %2 to %3</source>
        <translation>Una tubería de %1, de %2 a %3</translation>
    </message>
    <message>
        <source>A pipe of %1 at %2</source>
        <translation>Una tubería de %1 en %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, para %2</translation>
    </message>
    <message>
        <source>%1 is broken, and leaks at every port</source>
        <translation>%1 está roto y pierde por todos sus puertos</translation>
    </message>
    <message>
        <source>Replace the pipe that leaks at %1</source>
        <translation>Sustituye la tubería que pierde en %1</translation>
    </message>
    <message>
        <source>%1: look at %2.</source>
        <translation>%1: mira %2.</translation>
    </message>
    <message>
        <source>A close look finds nothing more.</source>
        <translation>Un examen a fondo no encuentra nada más.</translation>
    </message>
    <message>
        <source>The ship has no part %1</source>
        <translation>La nave no tiene la pieza %1</translation>
    </message>
    <message>
        <source>An overhaul needs a kit. Stores sell them</source>
        <translation>Una revisión necesita un kit. Las tiendas los venden</translation>
    </message>
    <message>
        <source>%1 is broken, which only a store can repair</source>
        <translation>%1 está roto, y eso solo lo repara una tienda</translation>
    </message>
    <message>
        <source>Stripped, cleaned and freed.</source>
        <translation>Desmontada, limpiada y liberada.</translation>
    </message>
    <message>
        <source>Stripped, and found sound. The kit is unused.</source>
        <translation>Desmontada y en buen estado. El kit queda sin usar.</translation>
    </message>
    <message>
        <source>Cured: %1.</source>
        <translation>Reparado: %1.</translation>
    </message>
    <message>
        <source>Aboard %1: %2</source>
        <translation>A bordo de %1: %2</translation>
    </message>
</context>
<context>
    <name>ReportMarks</name>
    <message>
        <source>Thrust line</source>
        <translation>Línea de empuje</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masa</translation>
    </message>
    <message>
        <source>Centre of pressure</source>
        <translation>Centro de presión</translation>
    </message>
</context>
<context>
    <name>Rerouting</name>
    <message>
        <source>A pipe or a port is there already</source>
        <translation>Ahí ya hay una tubería o un puerto</translation>
    </message>
    <message>
        <source>No way through: other pipes and ports close it in</source>
        <translation>No hay paso: lo cierran otras tuberías y puertos</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>No ship alongside has a dead engine</source>
        <translation>Ninguna nave abarloada tiene el motor muerto</translation>
    </message>
    <message>
        <source>Their engine gives %1, and they need %2</source>
        <translation>Su motor da %1, y necesitan %2</translation>
    </message>
    <message>
        <source>The engine of %1 runs again. Its crew pays %L2 cr.</source>
        <translation>El motor de %1 vuelve a funcionar. Su tripulación paga %L2 cr.</translation>
    </message>
    <message>
        <source>Their engine needs a valve to stop it</source>
        <translation>Su motor necesita una válvula para pararlo</translation>
    </message>
    <message>
        <source>They need %1. Put it back</source>
        <translation>Necesitan %1. Vuelve a ponerlo</translation>
    </message>
</context>
<context>
    <name>RootCause</name>
    <message>
        <source>It was wrecked when the tank %1 ran empty. Shut the engine down sooner.</source>
        <translation>Se destrozó al vaciarse el tanque %1. Apaga antes el motor.</translation>
    </message>
    <message>
        <source>The tank %1 is empty. Shut the engine down.</source>
        <translation>El tanque %1 está vacío. Apaga el motor.</translation>
    </message>
    <message>
        <source>Hard start: %1 had filled with propellant, and spiked to %2 as it lit, from a feed of %3. Widen the throat, narrow the injectors, or open both valves together.</source>
        <translation>Arranque duro: %1 se había llenado de propelente y subió a %2 al encenderse, con una alimentación de %3. Ensancha la garganta, estrecha los inyectores o abre las dos válvulas a la vez.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>should be [least, most]</source>
        <translation>debe ser [mínimo, máximo]</translation>
    </message>
    <message>
        <source>difficulty</source>
        <translation>dificultad</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>planta motriz</translation>
    </message>
    <message>
        <source>kind of goods</source>
        <translation>tipo de mercancía</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>avería</translation>
    </message>
    <message>
        <source>starting ship</source>
        <translation>nave inicial</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>should be ID.NAME=VALUE</source>
        <translation>debe ser ID.NAME=VALUE</translation>
    </message>
    <message>
        <source>run needs --seconds S; see hardstart --help</source>
        <translation>run necesita --seconds S; consulta hardstart --help</translation>
    </message>
    <message>
        <source>Fires a ship on a test stand and prints a summary.</source>
        <translation>Enciende una nave en un banco de pruebas y muestra un resumen.</translation>
    </message>
    <message>
        <source>how long to run; required</source>
        <translation>cuánto tiempo ejecutar; obligatorio</translation>
    </message>
    <message>
        <source>fly in free space instead</source>
        <translation>volar en el espacio libre, sin banco</translation>
    </message>
    <message>
        <source>change a part&apos;s tuning first; may be repeated</source>
        <translation>cambiar antes un ajuste de una pieza; puede repetirse</translation>
    </message>
    <message>
        <source>write every reading at every tick</source>
        <translation>escribir todas las lecturas en cada tic</translation>
    </message>
    <message>
        <source>save the ship as it is at the end</source>
        <translation>guardar la nave tal como quede al final</translation>
    </message>
    <message>
        <source>print the whole result as JSON</source>
        <translation>mostrar todo el resultado en JSON</translation>
    </message>
    <message>
        <source>ignore any saved state, and start as designed</source>
        <translation>ignora el estado guardado y empieza según el diseño</translation>
    </message>
    <message>
        <source>run the main engines at this share of full thrust</source>
        <translation>hace funcionar los motores principales a esta parte del empuje total</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en marcha</translation>
    </message>
</context>
<context>
    <name>RunDialogs</name>
    <message>
        <source>A new run</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Cast Off</source>
        <translation>Zarpar</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Seed: any number or word, or leave it to chance</source>
        <translation>Semilla: cualquier número o palabra, o déjala al azar</translation>
    </message>
    <message>
        <source>%1 · locked. %2</source>
        <translation>%1 · bloqueada. %2</translation>
    </message>
    <message>
        <source>Starting ship</source>
        <translation>Nave inicial</translation>
    </message>
    <message>
        <source>Salvage engines, cure their faults and pipe them up, on your way out through five regions. At the Rim, one good enough can take you through the Gate.</source>
        <translation>Rescata motores, repara sus averías y conéctalos mientras cruzas cinco regiones. En el Confín, uno bastante bueno puede llevarte por la Puerta.</translation>
    </message>
    <message>
        <source>One life: no going back to an earlier save</source>
        <translation>Una vida: sin volver a una partida guardada anterior</translation>
    </message>
</context>
<context>
    <name>RunReport</name>
    <message>
        <source>%1, after %2 on the test stand</source>
        <translation>%1, tras %2 en el banco de pruebas</translation>
    </message>
    <message>
        <source>%1, after %2 in free space</source>
        <translation>%1, tras %2 en el espacio libre</translation>
    </message>
    <message>
        <source>%1, after %2 on the test stand at sea level</source>
        <translation>%1, tras %2 en el banco de pruebas a nivel del mar</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>La nave</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Impulso específico</translation>
    </message>
    <message>
        <source>Delta-v so far</source>
        <translation>Delta-v acumulado</translation>
    </message>
    <message>
        <source>Fluid expelled</source>
        <translation>Fluido expulsado</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>The flow solver did not settle on %1 of %2 ticks.</source>
        <translation>El solucionador de flujo no convergió en %1 de %2 tics.</translation>
    </message>
</context>
<context>
    <name>RunningShip</name>
    <message>
        <source>The pipe at %1 holds %2, and bursts at %3. Lower the pressure, or raise its rating.</source>
        <translation>La tubería en %1 está a %2, y revienta a %3. Baja la presión o sube su presión nominal.</translation>
    </message>
    <message>
        <source>The pipe at %1 burst at %2; it could hold %3, twice its rating. Raise that, or lower the pressure with a regulator or a relief valve.</source>
        <translation>La tubería en %1 reventó a %2; soportaba %3, el doble de su presión nominal. Súbela, o baja la presión con un regulador o una válvula de alivio.</translation>
    </message>
</context>
<context>
    <name>SalvageHose</name>
    <message>
        <source>The hose does not reach. Come alongside first</source>
        <translation>La manguera no llega. Ponte al lado primero</translation>
    </message>
    <message>
        <source>%1 is not a sound tank</source>
        <translation>%1 no es un tanque en buen estado</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 está vacío</translation>
    </message>
    <message>
        <source>%1 gives %2, and %3 is built for %4</source>
        <translation>%1 da %2, y %3 está hecho para %4</translation>
    </message>
    <message>
        <source>%1 has no room</source>
        <translation>%1 no tiene espacio</translation>
    </message>
    <message>
        <source>Pumping is done.</source>
        <translation>Bombeo terminado.</translation>
    </message>
    <message>
        <source>%1 is being filled</source>
        <translation>%1 se está llenando</translation>
    </message>
</context>
<context>
    <name>SaturationCurve</name>
    <message>
        <source>saturation needs two or more rows, in order of rising pressure</source>
        <translation>saturation necesita dos o más filas, en orden de presión creciente</translation>
    </message>
</context>
<context>
    <name>SaveFolder</name>
    <message>
        <source>the folder cannot be written to</source>
        <translation>no se puede escribir en la carpeta</translation>
    </message>
    <message>
        <source>It is open in a window. Leave it first.</source>
        <translation>Está abierta en una ventana. Sal de ella primero.</translation>
    </message>
</context>
<context>
    <name>SaveKeeper</name>
    <message>
        <source>There is no save to go on from.</source>
        <translation>No hay ningún guardado desde el que continuar.</translation>
    </message>
    <message>
        <source>The latest save does not open, so this is the one before. %1</source>
        <translation>El último guardado no se abre, así que este es el anterior. %1</translation>
    </message>
    <message>
        <source>Another window has this open, so it goes on here as a copy.</source>
        <translation>Otra ventana la tiene abierta, así que aquí continúa como copia.</translation>
    </message>
    <message>
        <source>it holds no run of Explorer</source>
        <translation>no contiene ninguna partida de Explorador</translation>
    </message>
</context>
<context>
    <name>Scaling</name>
    <message>
        <source>%1 would need “%2” to be %3, and it goes from %4 to %5.</source>
        <translation>%1 necesitaría que «%2» fuera %3, y va de %4 a %5.</translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tanks: %1</source>
        <translation>Tanques: %1</translation>
    </message>
    <message>
        <source>Drive: %1</source>
        <translation>Planta motriz: %1</translation>
    </message>
    <message>
        <source>Calling for help</source>
        <translation>Pide ayuda</translation>
    </message>
    <message>
        <source>Open to trade</source>
        <translation>Acepta comerciar</translation>
    </message>
    <message>
        <source>Will not trade</source>
        <translation>No comercia</translation>
    </message>
    <message numerus="yes">
        <source>%n broken part(s)</source>
        <translation>
            <numerusform>%n pieza rota</numerusform>
            <numerusform>%n piezas rotas</numerusform>
        </translation>
    </message>
    <message>
        <source>Looks scarred</source>
        <translation>Parece dañado</translation>
    </message>
    <message>
        <source>Looks gutted</source>
        <translation>Parece desmantelado</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Con armas</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Sin armas</translation>
    </message>
    <message>
        <source>Aboard: %1</source>
        <translation>A bordo: %1</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>Helado</translation>
    </message>
    <message>
        <source>Rich in ore</source>
        <translation>Rico en mineral</translation>
    </message>
    <message>
        <source>%1 of loose rock: %2 ice, %3 ore</source>
        <translation>%1 de roca suelta: %2 de hielo, %3 de mineral</translation>
    </message>
    <message>
        <source>Needs a drill</source>
        <translation>Requiere un taladro</translation>
    </message>
    <message>
        <source>Buys, sells, refuels and repairs</source>
        <translation>Compra, vende, reabastece y repara</translation>
    </message>
    <message>
        <source>Low prices</source>
        <translation>Precios bajos</translation>
    </message>
    <message>
        <source>High prices</source>
        <translation>Precios altos</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) in stock</source>
        <translation>
            <numerusform>%n pieza en venta</numerusform>
            <numerusform>%n piezas en venta</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown contact</source>
        <translation>Contacto desconocido</translation>
    </message>
    <message>
        <source>Derelict</source>
        <translation>Pecio</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Working ship</source>
        <translation>Nave activa</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroide</translation>
    </message>
    <message>
        <source>Looks nearly whole</source>
        <translation>Parece casi entera</translation>
    </message>
    <message>
        <source>Tumbling: match its spin to get a line on</source>
        <translation>Gira: iguala su giro para amarrar un cabo</translation>
    </message>
    <message>
        <source>In debris: keep under %1 within %2</source>
        <translation>Entre escombros: ve a menos de %1 dentro de %2</translation>
    </message>
    <message>
        <source>Taken by the Adversary</source>
        <translation>Tomado por el Adversario</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Puerta</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>Move %1 was refused: %2</source>
        <translation>Se rechazó la acción %1: %2</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>not a Hardstart scenario</source>
        <translation>no es un escenario de Hardstart</translation>
    </message>
    <message>
        <source>needs a goal</source>
        <translation>necesita un objetivo</translation>
    </message>
    <message>
        <source>needs a ship for the player</source>
        <translation>necesita una nave para el jugador</translation>
    </message>
    <message>
        <source>needs either &quot;example&quot; or &quot;design&quot;</source>
        <translation>necesita &quot;example&quot; o &quot;design&quot;</translation>
    </message>
    <message>
        <source>belongs at the top of a scenario</source>
        <translation>debe ir en el nivel superior de un escenario</translation>
    </message>
    <message>
        <source>example</source>
        <translation>ejemplo</translation>
    </message>
    <message>
        <source>site or ship</source>
        <translation>lugar o nave</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>lectura</translation>
    </message>
    <message>
        <source>has both &quot;above&quot; and &quot;below&quot;; give each its own condition</source>
        <translation>tiene &quot;above&quot; y &quot;below&quot;; pon cada uno en su propia condición</translation>
    </message>
    <message>
        <source>needs a condition</source>
        <translation>necesita una condición</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>plan</translation>
    </message>
    <message>
        <source>cannot be changed in flight</source>
        <translation>no se puede cambiar en vuelo</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>modo</translation>
    </message>
    <message>
        <source>does nothing</source>
        <translation>no hace nada</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>necesita exactamente uno de estos: %1</translation>
    </message>
    <message>
        <source>control group</source>
        <translation>grupo de control</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>planeta</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
</context>
<context>
    <name>SchematicBuilder</name>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Lay a pipe</source>
        <translation>Tender una tubería</translation>
    </message>
    <message>
        <source>No way through on the grid: other pipes and ports close it in. Move a part there, and try again</source>
        <translation>No hay paso en la cuadrícula: otras tuberías y tomas lo cierran. Mueve allí una pieza y vuelve a intentarlo</translation>
    </message>
</context>
<context>
    <name>SchematicExport</name>
    <message>
        <source>Schematic</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>the schematic is too large for a PNG; try SVG</source>
        <translation>el esquema es demasiado grande para un PNG; prueba con SVG</translation>
    </message>
</context>
<context>
    <name>SchematicLettering</name>
    <message>
        <source>shut</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierta</translation>
    </message>
    <message>
        <source>%1% open</source>
        <translation>abierta al %1%</translation>
    </message>
    <message>
        <source>O/F %1</source>
        <translation>O/F %1</translation>
    </message>
    <message>
        <source>Isp %1</source>
        <translation>Isp %1</translation>
    </message>
</context>
<context>
    <name>SchematicSheet</name>
    <message>
        <source>Pressure, temperature and flow at %1</source>
        <translation>Presión, temperatura y caudal a los %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>Scope</name>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>it is NaN, as comes of 0/0 or the root of a negative number</source>
        <translation>es NaN, como resulta de 0/0 o de la raíz de un número negativo</translation>
    </message>
    <message>
        <source>%1 is out of range; use %2 to %3</source>
        <translation>%1 está fuera de rango; usa de %2 a %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>una cadena</translation>
    </message>
    <message>
        <source>it is the wrong kind of thing</source>
        <translation>no es el tipo de objeto adecuado</translation>
    </message>
    <message>
        <source>a table, {name = value}</source>
        <translation>una tabla, {nombre = valor}</translation>
    </message>
    <message>
        <source>should be %1, not %2</source>
        <translation>debe ser %1, no %2</translation>
    </message>
    <message>
        <source>it cannot be set</source>
        <translation>no se le puede asignar un valor</translation>
    </message>
    <message>
        <source>that is not a function</source>
        <translation>eso no es una función</translation>
    </message>
    <message>
        <source>this kind of script has no random numbers</source>
        <translation>este tipo de script no tiene números aleatorios</translation>
    </message>
    <message>
        <source>this kind of script cannot print</source>
        <translation>este tipo de script no puede usar print</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
</context>
<context>
    <name>ScriptedPipes</name>
    <message>
        <source>%1 acts as plain pipe. Its script stopped at %2</source>
        <translation>%1 actúa como una tubería normal. Su script se detuvo en %2</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click to inspect, double-click to operate. Drag a part to move it, or a port to lay a pipe.</source>
        <translation>Clic para inspeccionar, doble clic para accionar. Arrastra una pieza para moverla, o un puerto para tender una tubería.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Bend a pipe</source>
        <translation>Doblar una tubería</translation>
    </message>
</context>
<context>
    <name>Sequencer</name>
    <message>
        <source>Shutting down, as %1 is nearly empty.</source>
        <translation>Se apaga, porque %1 está casi vacío.</translation>
    </message>
    <message>
        <source>Shutting down, as %1 has burst.</source>
        <translation>Apagando, porque %1 ha reventado.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings and lesson progress cannot be kept, as %1 cannot be written.</source>
        <translation>Los ajustes y el progreso de las lecciones no se pueden conservar porque no se puede escribir %1.</translation>
    </message>
</context>
<context>
    <name>ShaftTool</name>
    <message>
        <source>Drag from one turning part to another to join them. Do it again to part them.</source>
        <translation>Arrastra de una pieza giratoria a otra para unirlas. Repítelo para separarlas.</translation>
    </message>
    <message>
        <source>%1 does not turn on a shaft</source>
        <translation>%1 no gira en un eje</translation>
    </message>
    <message>
        <source>Take %1 off the shaft</source>
        <translation>Quitar %1 del eje</translation>
    </message>
    <message>
        <source>Join %1 to %2</source>
        <translation>Unir %1 a %2</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>should be %1, not %2</source>
        <translation>debe ser %1, no %2</translation>
    </message>
    <message>
        <source>a name of up to 40 letters, digits, &quot;-&quot; and &quot;_&quot;</source>
        <translation>un nombre de hasta 40 letras, dígitos, &quot;-&quot; y &quot;_&quot;</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3d9bff&quot;</source>
        <translation>un color como &quot;#3d9bff&quot;</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>tiene más de %1 entradas</translation>
    </message>
    <message>
        <source>should have %1 items, not %2</source>
        <translation>debe tener %1 elementos, no %2</translation>
    </message>
    <message>
        <source>has %1 items, and needs at least %2</source>
        <translation>tiene %1 elementos, y necesita al menos %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>should come before the one above it, in rising order</source>
        <translation>debe ir antes que el de arriba, en orden creciente</translation>
    </message>
</context>
<context>
    <name>Shattering</name>
    <message>
        <source>The ship has been blown to pieces.</source>
        <translation>La nave ha saltado en pedazos.</translation>
    </message>
    <message>
        <source>Part of the hull has been torn away.</source>
        <translation>Parte del casco se ha desprendido.</translation>
    </message>
</context>
<context>
    <name>ShipDesigns</name>
    <message>
        <source>%1 Depot</source>
        <translation>Depósito %1</translation>
    </message>
    <message>
        <source>%1 Rock</source>
        <translation>Roca %1</translation>
    </message>
    <message>
        <source>The Gate</source>
        <translation>La Puerta</translation>
    </message>
</context>
<context>
    <name>ShipFile</name>
    <message>
        <source>not a Hardstart ship</source>
        <translation>no es una nave de Hardstart</translation>
    </message>
    <message>
        <source>surroundings</source>
        <translation>entorno</translation>
    </message>
    <message>
        <source>%1
The mod %2 has changed since this was saved. With it switched off, the ship opens with placeholders.</source>
        <translation>%1
El mod %2 ha cambiado desde que se guardó. Si se desactiva, la nave se abre con sustitutos.</translation>
    </message>
    <message>
        <source>%1: this change to a saved game cannot be made: %2</source>
        <translation>%1: no se puede hacer este cambio en una partida guardada: %2</translation>
    </message>
    <message>
        <source>was not written, as it would not open: %1</source>
        <translation>no se ha escrito, porque no se podría abrir: %1</translation>
    </message>
</context>
<context>
    <name>ShipPlan</name>
    <message>
        <source>its tuning does not fit its type</source>
        <translation>sus ajustes no corresponden a su tipo</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>pieza %1</translation>
    </message>
    <message>
        <source>A pipe&apos;s bore must be from %1 to %2</source>
        <translation>El calibre de una tubería debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>A pipe&apos;s roughness, rating and temperature cannot be negative</source>
        <translation>La rugosidad, la presión nominal y la temperatura de una tubería no pueden ser negativas</translation>
    </message>
    <message>
        <source>%1 in a pipe cannot be liquid at %2</source>
        <translation>%1 no puede estar en estado líquido a %2 en una tubería</translation>
    </message>
    <message>
        <source>%1 cannot be changed while running</source>
        <translation>%1 no se puede cambiar en marcha</translation>
    </message>
    <message>
        <source>times cannot be negative</source>
        <translation>los tiempos no pueden ser negativos</translation>
    </message>
    <message>
        <source>the step that sets %1</source>
        <translation>el paso que ajusta %1</translation>
    </message>
    <message>
        <source>%1 cannot trim %2, which is not a number</source>
        <translation>%1 no puede regular %2, que no es un número</translation>
    </message>
    <message>
        <source>%1 cannot go on a shaft</source>
        <translation>%1 no puede ir en un eje</translation>
    </message>
    <message>
        <source>%1 can be on only one shaft</source>
        <translation>%1 solo puede estar en un eje</translation>
    </message>
    <message>
        <source>its script is longer than it can hold</source>
        <translation>su script es más largo de lo que admite</translation>
    </message>
    <message>
        <source>A ship can have at most %1 parts</source>
        <translation>Una nave puede tener como máximo %1 piezas</translation>
    </message>
    <message>
        <source>A ship can have at most %1 pipes</source>
        <translation>Una nave puede tener como máximo %1 tuberías</translation>
    </message>
    <message>
        <source>A ship&apos;s pipes can have at most %1 corners</source>
        <translation>Las tuberías de una nave pueden tener como máximo %1 vértices</translation>
    </message>
    <message>
        <source>A ship can have at most %1 hull tiles</source>
        <translation>Una nave puede tener como máximo %1 casillas de casco</translation>
    </message>
    <message>
        <source>A ship can have at most %1 notes, shafts or steps</source>
        <translation>Una nave puede tener como máximo %1 notas, ejes o pasos</translation>
    </message>
    <message>
        <source>A name or a note can have at most %1 characters</source>
        <translation>Un nombre o una nota puede tener como máximo %1 caracteres</translation>
    </message>
    <message>
        <source>times cannot be over %1 s</source>
        <translation>los tiempos no pueden superar %1 s</translation>
    </message>
</context>
<context>
    <name>ShipScope</name>
    <message>
        <source>Its script stopped at %1</source>
        <translation>Su script se detuvo en %1</translation>
    </message>
    <message>
        <source>%1 (to keep a value between ticks, write memory.%2)</source>
        <translation>%1 (para conservar un valor entre tics, escribe memory.%2)</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>a function has no %1</source>
        <translation>una función no tiene %1</translation>
    </message>
    <message>
        <source>it is a reading, which only the game sets</source>
        <translation>es una lectura, que solo el juego puede cambiar</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>it cannot be changed while running</source>
        <translation>no se puede cambiar en marcha</translation>
    </message>
    <message>
        <source>the memory is full; it holds %1 values</source>
        <translation>la memoria está llena; admite %1 valores</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>control group</source>
        <translation>grupo de control</translation>
    </message>
    <message>
        <source>the memory holds numbers, strings, true and false, but no tables</source>
        <translation>la memoria guarda números, cadenas, true y false, pero no tablas</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>tipo de pieza</translation>
    </message>
</context>
<context>
    <name>Siting</name>
    <message>
        <source>There is no room for it there</source>
        <translation>Ahí no hay sitio</translation>
    </message>
    <message>
        <source>It cannot go into that pipe</source>
        <translation>No puede ir en esa tubería</translation>
    </message>
</context>
<context>
    <name>SizeCommand</name>
    <message>
        <source>--scale cannot go with --%1</source>
        <translation>--scale no puede ir con --%1</translation>
    </message>
    <message>
        <source>%1, %2: %3 → %4</source>
        <translation>%1, %2: %3 → %4</translation>
    </message>
    <message>
        <source>Pressure budget</source>
        <translation>Balance de presiones</translation>
    </message>
    <message>
        <source>%1: %2 of %3, from %4 to %5</source>
        <translation>%1: %2 de %3, de %4 a %5</translation>
    </message>
    <message>
        <source>size needs -o OUT; see hardstart --help</source>
        <translation>size necesita -o OUT; consulta hardstart --help</translation>
    </message>
    <message>
        <source>Sizes a ship&apos;s engines for some goals, and writes their sequences.</source>
        <translation>Dimensiona los motores de una nave para unos objetivos y escribe sus secuencias.</translation>
    </message>
    <message>
        <source>the file to write, also as -o; required</source>
        <translation>el archivo que se escribe, también con -o; obligatorio</translation>
    </message>
    <message>
        <source>of all the engines together</source>
        <translation>de todos los motores juntos</translation>
    </message>
    <message>
        <source>at each main nozzle</source>
        <translation>en cada tobera principal</translation>
    </message>
    <message>
        <source>oxidiser over fuel, by mass</source>
        <translation>oxidante entre combustible, en masa</translation>
    </message>
    <message>
        <source>of each main nozzle</source>
        <translation>de cada tobera principal</translation>
    </message>
    <message>
        <source>at each turbine&apos;s inlet</source>
        <translation>a la entrada de cada turbina</translation>
    </message>
    <message>
        <source>size the tanks and batteries too, for this long</source>
        <translation>dimensiona también tanques y baterías, para este tiempo</translation>
    </message>
    <message>
        <source>the air&apos;s pressure; vacuum by default</source>
        <translation>la presión del aire; por defecto, vacío</translation>
    </message>
    <message>
        <source>only the engine of this nozzle</source>
        <translation>solo el motor de esta tobera</translation>
    </message>
    <message>
        <source>leave a part or a setting alone; may be repeated</source>
        <translation>deja como está una pieza o un ajuste; se puede repetir</translation>
    </message>
    <message>
        <source>in place of goals: this many times the thrust</source>
        <translation>en lugar de objetivos: tantas veces el empuje</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>mostrar el resultado en JSON</translation>
    </message>
    <message>
        <source>scaling, and firing a copy</source>
        <translation>escalando y encendiendo una copia</translation>
    </message>
    <message>
        <source>finding the flows and pressures</source>
        <translation>calculando caudales y presiones</translation>
    </message>
    <message>
        <source>test firing %1</source>
        <translation>encendido de prueba %1</translation>
    </message>
</context>
<context>
    <name>Sizer</name>
    <message>
        <source>Its tanks could be made to last only %1. Use more of them, or unlock their sizes.</source>
        <translation>Sus tanques solo pudieron durar %1. Usa más, o desbloquea sus tamaños.</translation>
    </message>
    <message>
        <source>%1 This layout reaches a chamber pressure of about %2.</source>
        <translation>%1 Esta disposición alcanza una presión de cámara de unos %2.</translation>
    </message>
    <message>
        <source>The sizes that it needs cannot be built: %1</source>
        <translation>Los tamaños que necesita no se pueden construir: %1</translation>
    </message>
    <message>
        <source>In a test firing, %1 failed after %2. %3</source>
        <translation>En un encendido de prueba, %1 falló tras %2. %3</translation>
    </message>
    <message>
        <source>Its tanks last only %1 at that thrust, which is too short for it to start. Ask for a longer burn, so that they are made larger.</source>
        <translation>Con ese empuje sus tanques solo duran %1, muy poco para arrancar. Pide un encendido más largo, para que se agranden.</translation>
    </message>
    <message>
        <source>%1 was from %2 to %3, for a goal of %4</source>
        <translation>%1 estuvo entre %2 y %3, con un objetivo de %4</translation>
    </message>
    <message>
        <source>the thrust</source>
        <translation>el empuje</translation>
    </message>
    <message>
        <source>the chamber pressure</source>
        <translation>la presión de cámara</translation>
    </message>
    <message>
        <source>the mixture ratio</source>
        <translation>la relación de mezcla</translation>
    </message>
    <message>
        <source>the turbine&apos;s temperature</source>
        <translation>la temperatura de la turbina</translation>
    </message>
    <message>
        <source>In a test firing, %1.</source>
        <translation>En un encendido de prueba, %1.</translation>
    </message>
    <message>
        <source>A tank&apos;s pressure falls as it empties. Press it from a bottle through a regulator, or use a larger tank or a shorter burn.</source>
        <translation>La presión de un tanque cae al vaciarse. Presurízalo desde una botella con un regulador, o usa un tanque mayor o un encendido más corto.</translation>
    </message>
    <message>
        <source>A tank&apos;s pressure falls as it empties. Give a burn time, so that the tanks are sized too.</source>
        <translation>La presión de un tanque cae al vaciarse. Indica un tiempo de encendido, para que se dimensionen también los tanques.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A lower chamber pressure may bring it within reach.</source>
        <translation>Con menos presión de cámara quizá se consiga.</translation>
    </message>
    <message>
        <source>The settings that are locked may not allow it.</source>
        <translation>Puede que los ajustes bloqueados no lo permitan.</translation>
    </message>
    <message>
        <source>to hold what the burn takes</source>
        <translation>para contener lo que consume el encendido</translation>
    </message>
    <message>
        <source>until its sequence runs</source>
        <translation>hasta que se ejecute su secuencia</translation>
    </message>
    <message>
        <source>It is still coming up to full power at 20 s. A lower turbine temperature, or a lighter propellant, warms through sooner.</source>
        <translation>A los 20 s aún está subiendo a plena potencia. Con menos temperatura de turbina, o un propelente más ligero, se calienta antes.</translation>
    </message>
</context>
<context>
    <name>Sizing</name>
    <message>
        <source>as asked</source>
        <translation>como se pidió</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>the share of its bore that the flow needs</source>
        <translation>la parte de su calibre que necesita el caudal</translation>
    </message>
    <message>
        <source>the fastest that it runs well at</source>
        <translation>la más alta a la que funciona bien</translation>
    </message>
    <message>
        <source>the slowest pump on its shaft</source>
        <translation>la bomba más lenta de su eje</translation>
    </message>
    <message>
        <source>long enough to spin a turbine up</source>
        <translation>lo bastante para lanzar una turbina</translation>
    </message>
</context>
<context>
    <name>SizingResult</name>
    <message>
        <source>pipe %1</source>
        <translation>tubería %1</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Calibre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A copy started by itself, and gave %1 at %2 for %3, with a specific impulse of %4 s.</source>
        <translation>Una copia arrancó sola y dio %1 a %2 durante %3, con un impulso específico de %4 s.</translation>
    </message>
    <message>
        <source>Its mixture ratio was %1.</source>
        <translation>Su relación de mezcla fue %1.</translation>
    </message>
</context>
<context>
    <name>Spacemap</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Moving with the target</source>
        <translation>Moviéndose con el objetivo</translation>
    </message>
    <message>
        <source>Held on the stand, at sea level</source>
        <translation>Sujeta al banco, a nivel del mar</translation>
    </message>
    <message>
        <source>Held on the test stand</source>
        <translation>Sujeta al banco de pruebas</translation>
    </message>
    <message>
        <source>Apoapsis %1</source>
        <translation>Apoapsis %1</translation>
    </message>
    <message>
        <source>Periapsis %1</source>
        <translation>Periapsis %1</translation>
    </message>
    <message>
        <source>Ground in %1, but for the air</source>
        <translation>Suelo en %1, sin contar el aire</translation>
    </message>
    <message>
        <source>Ground in %1</source>
        <translation>Suelo en %1</translation>
    </message>
    <message>
        <source>Closest %1 in %2</source>
        <translation>Distancia mínima %1 en %2</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Restos</translation>
    </message>
    <message>
        <source>Burn in %1</source>
        <translation>Encendido en %1</translation>
    </message>
    <message>
        <source>%1, met in %2</source>
        <translation>%1, encuentro en %2</translation>
    </message>
</context>
<context>
    <name>Splitting</name>
    <message>
        <source>Piece of %1</source>
        <translation>Fragmento de %1</translation>
    </message>
    <message>
        <source>The ship has broken apart. Hull round a tank or a chamber holds it together.</source>
        <translation>La nave se ha partido. El casco alrededor de un tanque o una cámara la mantiene unida.</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>Fired, but nothing came free. Its span must reach right across the hull, with something below it.</source>
        <translation>Se disparó, pero no se soltó nada. Su extensión debe cruzar todo el casco, con algo debajo.</translation>
    </message>
    <message>
        <source>Stage dropped.</source>
        <translation>Etapa soltada.</translation>
    </message>
    <message>
        <source>The stage is spent. Drop it with Next stage.</source>
        <translation>La etapa está agotada. Suéltala con «Siguiente etapa».</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Click to place, with Shift to place more. R turns, M mirrors, Esc puts it down.</source>
        <translation>Haz clic para colocar, con Mayús para colocar más. R gira, M refleja, Esc suelta.</translation>
    </message>
</context>
<context>
    <name>StateReader</name>
    <message>
        <source>two ships have the id %1</source>
        <translation>dos naves tienen el id %1</translation>
    </message>
    <message>
        <source>is less than the number of events</source>
        <translation>es menor que el número de eventos</translation>
    </message>
    <message>
        <source>there is no setting %1</source>
        <translation>no existe el ajuste %1</translation>
    </message>
    <message>
        <source>should be %1, as in the design</source>
        <translation>debe ser %1, como en el diseño</translation>
    </message>
    <message>
        <source>a hose needs a length</source>
        <translation>una manguera necesita una longitud</translation>
    </message>
    <message>
        <source>there is no port %1</source>
        <translation>no existe el puerto %1</translation>
    </message>
    <message>
        <source>has %1 items where the design needs %2; remove &quot;state&quot; to start afresh</source>
        <translation>tiene %1 elementos y el diseño necesita %2; quita &quot;state&quot; para empezar de cero</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>should be [x, y]</source>
        <translation>debe ser [x, y]</translation>
    </message>
    <message>
        <source>fluid</source>
        <translation>fluido</translation>
    </message>
    <message>
        <source>should be an object of up to %1 values</source>
        <translation>debe ser un objeto de hasta %1 valores</translation>
    </message>
    <message>
        <source>the player&apos;s ship cannot be debris</source>
        <translation>la nave del jugador no puede ser un resto</translation>
    </message>
    <message>
        <source>is not in the design, or is given twice; remove &quot;state&quot; to start afresh</source>
        <translation>no está en el diseño o aparece dos veces; quita &quot;state&quot; para empezar de cero</translation>
    </message>
    <message>
        <source>a game cannot be both a scenario and a run of Explorer</source>
        <translation>una partida no puede ser a la vez un escenario y una partida de Explorador</translation>
    </message>
    <message>
        <source>spins, moves or accelerates too fast to be simulated</source>
        <translation>gira, se mueve o acelera demasiado rápido para simularlo</translation>
    </message>
    <message>
        <source>must be from 0 to 1</source>
        <translation>debe estar entre 0 y 1</translation>
    </message>
    <message>
        <source>is not a part&apos;s id, or is given twice</source>
        <translation>no es el id de una pieza, o está repetido</translation>
    </message>
    <message>
        <source>has a throttle that no engine could have</source>
        <translation>tiene un acelerador que ningún motor podría tener</translation>
    </message>
    <message>
        <source>a hose with a pump must join two tanks</source>
        <translation>una manguera con bomba debe unir dos tanques</translation>
    </message>
</context>
<context>
    <name>Steering</name>
    <message>
        <source>Nothing can turn the ship that way. It needs a fed thruster off its centre, a reaction wheel, a gimballed engine that is firing, or a control surface in wind.</source>
        <translation>Nada puede girar la nave hacia ese lado. Necesita un propulsor alimentado y descentrado, una rueda de reacción, un motor con cardán encendido o una superficie de control con viento.</translation>
    </message>
    <message>
        <source>No thrusters can push the ship that way without turning it. Fit a fed one on each side of the centre of mass.</source>
        <translation>Ningún propulsor puede empujar la nave hacia ese lado sin girarla. Instala uno alimentado a cada lado del centro de masa.</translation>
    </message>
</context>
<context>
    <name>StoreOffers</name>
    <message>
        <source>Give %1 and pay %2</source>
        <translation>Dar %1 y pagar %2</translation>
    </message>
    <message>
        <source>Give %1 and get %2</source>
        <translation>Dar %1 y recibir %2</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>Comprar %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Sell %1</source>
        <translation>Vender %1</translation>
    </message>
    <message>
        <source>The hold is empty.</source>
        <translation>La bodega está vacía.</translation>
    </message>
    <message>
        <source>To sell a fitted part, drag it to the hold first.</source>
        <translation>Para vender una pieza instalada, arrástrala antes a la bodega.</translation>
    </message>
    <message>
        <source>Everything in the hold</source>
        <translation>Todo lo de la bodega</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>Reparar %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Llenar %1</translation>
    </message>
    <message>
        <source>Every tank and battery is full.</source>
        <translation>Todos los tanques y baterías están llenos.</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Reabastecer</translation>
    </message>
    <message>
        <source>Broken parts</source>
        <translation>Piezas rotas</translation>
    </message>
    <message>
        <source>Sell liquid</source>
        <translation>Vender líquido</translation>
    </message>
    <message>
        <source>Worn parts</source>
        <translation>Piezas desgastadas</translation>
    </message>
    <message>
        <source>Repair kit</source>
        <translation>Kit de reparación</translation>
    </message>
    <message>
        <source>Frees one seized or choked part</source>
        <translation>Libera una pieza agarrotada u obstruida</translation>
    </message>
</context>
<context>
    <name>StoreSizer</name>
    <message>
        <source>the sum of the pressure budget below it</source>
        <translation>la suma del balance de presiones que le sigue</translation>
    </message>
    <message>
        <source>For that burn %1 must hold %2, and it holds at most %3. Use more tanks, or burn for no more than %4.</source>
        <translation>Para ese encendido %1 debe contener %2, y como mucho contiene %3. Usa más tanques, o no lo enciendas más de %4.</translation>
    </message>
    <message>
        <source>the gas that presses it</source>
        <translation>el gas que lo presuriza</translation>
    </message>
    <message>
        <source>its own vapour gives too little pressure</source>
        <translation>su propio vapor da muy poca presión</translation>
    </message>
    <message>
        <source>a regulator keeps up its pressure</source>
        <translation>un regulador mantiene su presión</translation>
    </message>
    <message>
        <source>the core&apos;s temperature</source>
        <translation>la temperatura del núcleo</translation>
    </message>
    <message>
        <source>what steadies a core</source>
        <translation>lo que estabiliza un núcleo</translation>
    </message>
    <message>
        <source>%1 must be a larger kind of tank, and there is no room for one.</source>
        <translation>%1 debe ser un tanque de un tipo mayor, y no hay sitio para él.</translation>
    </message>
    <message>
        <source>built for the highest pressure that can reach it</source>
        <translation>construido para la mayor presión que puede llegarle</translation>
    </message>
    <message>
        <source>%1 must be longer, and there is no room: %2.</source>
        <translation>%1 debe ser más largo, y no hay sitio: %2.</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>There is no %1</source>
        <translation>No existe %1</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>From mods</source>
        <translation>De los mods</translation>
    </message>
    <message>
        <source>Lessons that your mods have added.</source>
        <translation>Lecciones que han añadido tus mods.</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>On the other side</source>
        <translation>En el otro lado</translation>
    </message>
    <message>
        <source>there is no way through</source>
        <translation>no hay paso</translation>
    </message>
</context>
<context>
    <name>Symptoms</name>
    <message>
        <source>It is broken. Repair it.</source>
        <translation>La pieza está rota. Repárala.</translation>
    </message>
    <message>
        <source>Nothing drives it. Put it on a shaft with a turbine that has gas, or with a motor.</source>
        <translation>Nada la mueve. Ponla en un eje con una turbina que tenga gas, o con un motor eléctrico.</translation>
    </message>
    <message>
        <source>It runs short of power. Fit a larger battery, or switch one in.</source>
        <translation>Le falta energía. Instala una batería más grande o conecta otra.</translation>
    </message>
    <message>
        <source>It has no power. Add a battery.</source>
        <translation>No tiene energía. Añade una batería.</translation>
    </message>
    <message>
        <source>It has no air to burn its fuel with. Fly lower, or use a rocket.</source>
        <translation>No tiene aire con que quemar su combustible. Vuela más bajo o usa un cohete.</translation>
    </message>
    <message>
        <source>It pumps against a closed line. Open or connect what follows it.</source>
        <translation>Bombea contra una línea cerrada. Abre o conecta lo que viene después.</translation>
    </message>
    <message>
        <source>%1 does not break down on a catalyst. Feed it hydrazine or peroxide.</source>
        <translation>%1 no se descompone en un catalizador. Aliméntalo con hidracina o peróxido.</translation>
    </message>
    <message>
        <source>No fuel reaches it, only %1. Feed it a fuel too.</source>
        <translation>No le llega combustible, solo %1. Dale también un combustible.</translation>
    </message>
    <message>
        <source>No oxidiser reaches it, only %1. Feed it an oxidiser too.</source>
        <translation>No le llega comburente, solo %1. Dale también un comburente.</translation>
    </message>
    <message>
        <source>%1 and %2 do not burn together. Change one of them.</source>
        <translation>%1 y %2 no arden juntos. Cambia uno de los dos.</translation>
    </message>
    <message>
        <source>Nothing lights it. Put an igniter on a tile beside it.</source>
        <translation>Nada la enciende. Pon un ignitor en una casilla contigua.</translation>
    </message>
    <message>
        <source>It is off, so %1 does not light. Switch it on before the valves open.</source>
        <translation>Está desactivado, así que %1 no prende. Actívalo antes de abrir las válvulas.</translation>
    </message>
    <message>
        <source>A mixture ratio of %1 is too far off to burn. Change its injectors.</source>
        <translation>Una relación de mezcla de %1 es demasiado extrema para arder. Cambia sus inyectores.</translation>
    </message>
    <message>
        <source>It cannot reach its target: the setting that it trims is at the end of its range.</source>
        <translation>No puede alcanzar su objetivo: el ajuste que corrige está al final de su rango.</translation>
    </message>
    <message>
        <source>Its liquid floats off the port, because the thrust is too faint to settle it, or pushes the ship tail first. Fit a bladder.</source>
        <translation>Su líquido se aparta de la toma, porque el empuje es muy débil para asentarlo o lleva la nave de popa. Instala una vejiga.</translation>
    </message>
</context>
<context>
    <name>Tank</name>
    <message>
        <source>at this length and width it holds at most %1</source>
        <translation>con esta longitud y anchura caben como mucho %1</translation>
    </message>
</context>
<context>
    <name>Tape</name>
    <message>
        <source>Burst open, with a blast of %1.</source>
        <translation>Reventó, con una explosión de %1.</translation>
    </message>
    <message>
        <source>Set off by %1, with a blast of %2.</source>
        <translation>Detonado por %1, con una explosión de %2.</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Goes into the pipe. M reverses it; Shift keeps it out.</source>
        <translation>Se inserta en la tubería. M la invierte; Mayús la deja fuera.</translation>
    </message>
</context>
<context>
    <name>Trade</name>
    <message>
        <source>Come alongside a store first</source>
        <translation>Ponte primero junto a una tienda</translation>
    </message>
    <message>
        <source>The ship has no part %1</source>
        <translation>La nave no tiene la pieza %1</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n credit(s), and you have %1</source>
        <translation>
            <numerusform>Eso cuesta %n crédito, y tienes %1</numerusform>
            <numerusform>Eso cuesta %n créditos, y tienes %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Come alongside a store or a willing trader first</source>
        <translation>Ponte primero junto a una tienda o a una nave que acepte comerciar</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>repuesto</translation>
    </message>
    <message>
        <source>You have no %1</source>
        <translation>No tienes %1</translation>
    </message>
    <message>
        <source>part for sale</source>
        <translation>pieza en venta</translation>
    </message>
    <message>
        <source>%1 needs no filling</source>
        <translation>%1 no necesita llenarse</translation>
    </message>
    <message>
        <source>%1 holds no liquid worth selling</source>
        <translation>%1 no contiene líquido que valga la pena vender</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>%1 needs no repair</source>
        <translation>%1 no necesita reparación</translation>
    </message>
    <message>
        <source>A salvor will bring the ship to rest, repair it and half fill its tanks. It takes your credits, your goods and everything in the hold.</source>
        <translation>Un rescatador detendrá la nave, la reparará y llenará sus tanques a la mitad. Se queda con tus créditos, tus mercancías y todo lo que haya en la bodega.</translation>
    </message>
    <message>
        <source>%1 It also costs %2 of lead.</source>
        <translation>%1 También te cuesta %2 de ventaja.</translation>
    </message>
    <message>
        <source>The salvor has been and gone.</source>
        <translation>El rescatador vino y se fue.</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>No small burn puts the path right. Shape one by hand</source>
        <translation>Ningún encendido pequeño corrige la trayectoria. Traza uno a mano</translation>
    </message>
    <message>
        <source>Get into an orbit first, clear of the air and the ground</source>
        <translation>Entra primero en una órbita, lejos del aire y del suelo</translation>
    </message>
    <message>
        <source>Click a ship on the spacemap first, to make it the target</source>
        <translation>Haz clic antes en una nave del mapa espacial, para fijarla como objetivo</translation>
    </message>
    <message>
        <source>There is no moon to go to from here</source>
        <translation>Desde aquí no hay luna a la que ir</translation>
    </message>
    <message>
        <source>No transfer from this orbit meets %1. Round it off lower first</source>
        <translation>Ninguna transferencia desde esta órbita alcanza %1. Circularízala antes más abajo</translation>
    </message>
    <message>
        <source>There is no orbit to round off</source>
        <translation>No hay órbita que circularizar</translation>
    </message>
    <message>
        <source>The path runs into %1. Raise its lowest point first</source>
        <translation>La trayectoria choca con %1. Sube antes su punto más bajo</translation>
    </message>
    <message>
        <source>There is no orbit to come back from</source>
        <translation>No hay órbita de la que volver</translation>
    </message>
    <message>
        <source>No burn from this orbit reaches %1. Round it off first</source>
        <translation>Ningún encendido desde esta órbita llega a %1. Circularízala antes</translation>
    </message>
</context>
<context>
    <name>Trimming</name>
    <message>
        <source>%1 holds it back: its %2 goes no higher than %3.</source>
        <translation>%1 lo limita: %2 no pasa de %3.</translation>
    </message>
    <message>
        <source>%1 holds it back: it is rated for %2.</source>
        <translation>%1 lo limita: está diseñado para %2.</translation>
    </message>
    <message>
        <source>%1 holds it back: the feed has too little pressure to drive more through it.</source>
        <translation>%1 lo limita: la alimentación no tiene presión para hacer pasar más.</translation>
    </message>
    <message>
        <source>The ship has no engine whose design is known</source>
        <translation>La nave no tiene ningún motor de diseño conocido</translation>
    </message>
</context>
<context>
    <name>Turbine</name>
    <message>
        <source>Its blades are far slower than its gas, so it is only %1 efficient. Raise its rated speed, with a gearbox if the pumps cannot go faster.</source>
        <translation>Sus álabes van mucho más lentos que su gas, así que solo rinde un %1. Sube su velocidad nominal, con una caja de engranajes si las bombas no pueden ir más rápido.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>the unit %1 does not fit; use one of: %2</source>
        <translation>la unidad %1 no corresponde; elige entre: %2</translation>
    </message>
    <message>
        <source>%1 could be two numbers; write %2 or %3</source>
        <translation>%1 podría ser dos números distintos; escribe %2 o %3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 es demasiado grande</translation>
    </message>
</context>
<context>
    <name>Venturi</name>
    <message>
        <source>It is not choked, so it does not meter the flow. Narrow its throat, or raise the pressure before it.</source>
        <translation>No está bloqueado, así que no dosifica el caudal. Estrecha su garganta o sube la presión anterior.</translation>
    </message>
</context>
<context>
    <name>Vessel</name>
    <message>
        <source>%1 cannot be liquid at %2; cool it below %3, or load it as the gas</source>
        <translation>%1 no puede estar en estado líquido a %2; baja de %3 o cárgalo como gas</translation>
    </message>
    <message>
        <source>%1 at %2 boils below %3; raise the pressure or cool it</source>
        <translation>%1 a %2 hierve por debajo de %3; sube la presión o baja la temperatura</translation>
    </message>
    <message>
        <source>%1 at %2 condenses above %3; choose another gas or lower the pressure</source>
        <translation>%1 a %2 se condensa por encima de %3; elige otro gas o baja la presión</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message>
        <source>Salvage parts and propellant from %1, then move on.</source>
        <translation>Recupera piezas y propelente de %1, y sigue adelante.</translation>
    </message>
    <message>
        <source>Drill %1 for ice and ore, or move on.</source>
        <translation>Perfora %1 en busca de hielo y mineral, o sigue adelante.</translation>
    </message>
    <message>
        <source>Get away from %1.</source>
        <translation>Aléjate de %1.</translation>
    </message>
    <message>
        <source>Trade with %1, then move on.</source>
        <translation>Comercia con %1, y sigue adelante.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The ship cannot turn. Its thrusters need gas, or call the salvor.</source>
        <translation>La nave no puede girar. Consigue gas para sus propulsores o llama al rescatador.</translation>
    </message>
    <message>
        <source>Reach the target, and come alongside.</source>
        <translation>Llega al objetivo y ponte a su lado.</translation>
    </message>
    <message>
        <source>No other contact is within reach. Refuel or refit here, or call the salvor.</source>
        <translation>No hay otro contacto al alcance. Reabastece o modifica la nave aquí, o llama al rescatador.</translation>
    </message>
    <message>
        <source>You are stranded: no contact is within reach. Lighten the ship, or call the salvor.</source>
        <translation>La nave está varada: no hay ningún contacto al alcance. Aligérala o llama al rescatador.</translation>
    </message>
    <message>
        <source>Choose a contact further out, and fly to it.</source>
        <translation>Elige un contacto más exterior y vuela hasta él.</translation>
    </message>
    <message>
        <source>%1 is adrift, and will pay. Help, or move on.</source>
        <translation>%1 va a la deriva y pagará. Ayuda o sigue adelante.</translation>
    </message>
    <message>
        <source>The wreck is tumbling. Turn until you spin as it does, or grapple it.</source>
        <translation>El pecio gira. Gira hasta igualarlo o engánchalo con el garfio.</translation>
    </message>
    <message>
        <source>The engine does not run yet. Work through the checklist.</source>
        <translation>El motor aún no funciona. Sigue la lista de tareas.</translation>
    </message>
    <message>
        <source>The engine barely runs. Find its fault on the test stand.</source>
        <translation>El motor apenas funciona. Busca su avería en el banco de pruebas.</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Come alongside a derelict first</source>
        <translation>Ponte primero junto a un pecio</translation>
    </message>
    <message>
        <source>The hold has no spare %1 like that. Parts are salvaged or bought</source>
        <translation>En la bodega no hay un repuesto así de %1. Las piezas se recuperan o se compran</translation>
    </message>
    <message>
        <source>In Explorer a pipe starts empty</source>
        <translation>En Explorador las tuberías empiezan vacías</translation>
    </message>
    <message>
        <source>The derelict has no part %1</source>
        <translation>El pecio no tiene la pieza %1</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>%1 holds no liquid</source>
        <translation>%1 no contiene líquido</translation>
    </message>
</context>
<context>
    <name>World</name>
    <message>
        <source>That is not a state of %1</source>
        <translation>Ese no es un estado de %1</translation>
    </message>
    <message>
        <source>part</source>
        <translation>pieza</translation>
    </message>
    <message>
        <source>tunable</source>
        <translation>parámetro</translation>
    </message>
    <message>
        <source>%1 has nothing to switch</source>
        <translation>%1 no tiene nada que accionar</translation>
    </message>
    <message>
        <source>There is no port %1</source>
        <translation>No existe el puerto %1</translation>
    </message>
    <message>
        <source>No hose has that bore and length</source>
        <translation>No hay mangueras de ese calibre y longitud</translation>
    </message>
    <message>
        <source>The hose does not reach: those ports are %1 apart</source>
        <translation>La manguera no llega: esos puertos están a %1 de distancia</translation>
    </message>
    <message>
        <source>Park on a pad or a runway to refuel and recharge</source>
        <translation>Estaciona en una plataforma o una pista para reabastecer y recargar</translation>
    </message>
    <message>
        <source>Refuelled and recharged.</source>
        <translation>Nave reabastecida y recargada.</translation>
    </message>
    <message>
        <source>That is not a place</source>
        <translation>Eso no es un lugar</translation>
    </message>
    <message>
        <source>control group</source>
        <translation>grupo de control</translation>
    </message>
    <message>
        <source>The level is not a number</source>
        <translation>El nivel no es un número</translation>
    </message>
    <message>
        <source>That ship cannot be the target</source>
        <translation>Esa nave no puede ser el objetivo</translation>
    </message>
    <message>
        <source>site</source>
        <translation>lugar</translation>
    </message>
    <message>
        <source>A burn needs a time and a size</source>
        <translation>Un encendido necesita un momento y una magnitud</translation>
    </message>
    <message>
        <source>There is no ship %1</source>
        <translation>No existe la nave %1</translation>
    </message>
    <message>
        <source>The target has been lost from sight, and is cleared.</source>
        <translation>El objetivo se ha perdido de vista y se ha quitado.</translation>
    </message>
    <message>
        <source>That cannot be done in this kind of game</source>
        <translation>Eso no se puede hacer en este tipo de partida</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>The ship is held on the stand. Let it fly free first</source>
        <translation>La nave está sujeta al banco. Déjala antes en vuelo libre</translation>
    </message>
    <message>
        <source>There is room for at most %1 ships</source>
        <translation>Hay sitio para %1 naves como mucho</translation>
    </message>
    <message>
        <source>The value to hold is too large, or is not a number</source>
        <translation>El valor que se debe mantener es demasiado grande o no es un número</translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>Vacuum Isp</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Isp en vacío</translation>
    </message>
    <message>
        <source>Chamber pressure</source>
        <extracomment>name in engines.json
----------
name in lessons/chamber-pressure.json
----------
name in lessons/staged-combustion.json
----------
name in parts/fragments.json</extracomment>
        <translation>Presión de cámara</translation>
    </message>
    <message>
        <source>Fuel pump outlet</source>
        <extracomment>name in engines.json
----------
name in lessons/cavitation.json</extracomment>
        <translation>Salida de la bomba de combustible</translation>
    </message>
    <message>
        <source>Oxidiser pump outlet</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Salida de la bomba de comburente</translation>
    </message>
    <message>
        <source>Turbine inlet</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Entrada de la turbina</translation>
    </message>
    <message>
        <source>Thrust</source>
        <extracomment>name in engines.json
----------
name in lessons/balance.json
----------
name in lessons/booster-engine.json
----------
name in lessons/cavitation.json
----------
name in lessons/channel-size.json
----------
name in lessons/dead-thruster.json
----------
name in lessons/expander-cycle.json
----------
name in lessons/featherweight.json
----------
name in lessons/first-thruster.json
----------
name in lessons/gas-generator-cycle.json
----------
name in lessons/heavy-lifter.json
----------
name in lessons/ignition.json
----------
name in lessons/kick-stage.json
----------
name in lessons/meltdown.json
----------
name in lessons/miser.json
----------
name in lessons/mixture-ratio.json
----------
name in lessons/no-spark.json
----------
name in lessons/nozzles.json
----------
name in lessons/nuclear-engine.json
----------
name in lessons/one-propellant.json
----------
name in lessons/power.json
----------
name in lessons/pumps.json
----------
name in lessons/regulators.json
----------
name in lessons/sea-level-bell.json
----------
name in lessons/shaft-speed.json
----------
name in lessons/sizing.json
----------
name in lessons/stalled-turbopump.json
----------
name in lessons/starved-expander.json
----------
name in lessons/ullage.json
----------
name in lessons/valves.json
----------
name in parts/engines.json
----------
name in parts/fragments.json</extracomment>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Turbine power</source>
        <extracomment>name in engines.json
----------
name in lessons/booster-engine.json</extracomment>
        <translation>Potencia de la turbina</translation>
    </message>
    <message>
        <source>Fuel pump outlet (1973 design, at 22.3 MPa)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Salida de la bomba de combustible (diseño de 1973, a 22,3 MPa)</translation>
    </message>
    <message>
        <source>Oxidiser pump outlet (the same)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Salida de la bomba de comburente (ídem)</translation>
    </message>
    <message>
        <source>Turbine inlet (the same)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Entrada de la turbina (ídem)</translation>
    </message>
    <message>
        <source>Gas temperature</source>
        <extracomment>name in engines.json
----------
name in lessons/one-propellant.json
----------
name in parts/fragments.json</extracomment>
        <translation>Temperatura del gas</translation>
    </message>
    <message>
        <source>Drifter</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Errante</translation>
    </message>
    <message>
        <source>Fugitive</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Fugitivo</translation>
    </message>
    <message>
        <source>The Adversary follows, and you have a fair start.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>El Adversario te sigue, y sales con buena ventaja.</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Presa</translation>
    </message>
    <message>
        <source>The Adversary is faster and closer, and wrecks are in worse repair.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>El Adversario es más rápido y está más cerca, y los pecios están en peor estado.</translation>
    </message>
    <message>
        <source>The Shallows</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Los Bajíos</translation>
    </message>
    <message>
        <source>The Scrap Belt</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>El Cinturón de Chatarra</translation>
    </message>
    <message>
        <source>The Freight Lanes</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Las Rutas de Carga</translation>
    </message>
    <message>
        <source>The Breakers</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Las Rompientes</translation>
    </message>
    <message>
        <source>The Rim</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>El Confín</translation>
    </message>
    <message>
        <source>Cold gas</source>
        <extracomment>name in explorer.json
----------
name in ships/cold-gas.json</extracomment>
        <translation>Gas frío</translation>
    </message>
    <message>
        <source>Monopropellant</source>
        <extracomment>name in explorer.json
----------
name in lessons/one-propellant.json
----------
name in ships/monopropellant.json</extracomment>
        <translation>Monopropelente</translation>
    </message>
    <message>
        <source>Pressure-fed storables</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Almacenables presurizados</translation>
    </message>
    <message>
        <source>Electric pumps</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Bombas eléctricas</translation>
    </message>
    <message>
        <source>Gas generator</source>
        <extracomment>name in explorer.json
----------
name in ships/gas-generator.json</extracomment>
        <translation>Generador de gas</translation>
    </message>
    <message>
        <source>Expander cycle</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Ciclo expansor</translation>
    </message>
    <message>
        <source>Staged combustion</source>
        <extracomment>name in explorer.json
----------
name in lessons/staged-combustion.json</extracomment>
        <translation>Combustión escalonada</translation>
    </message>
    <message>
        <source>Nuclear thermal</source>
        <extracomment>name in explorer.json
----------
name in ships/nuclear.json</extracomment>
        <translation>Nuclear térmica</translation>
    </message>
    <message>
        <source>Ore</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Mineral</translation>
    </message>
    <message>
        <source>Survey instruments</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Instrumentos de prospección</translation>
    </message>
    <message>
        <source>Medicine</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Medicinas</translation>
    </message>
    <message>
        <source>Platinum sponge</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Esponja de platino</translation>
    </message>
    <message>
        <source>Seed stock</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>name in fluids/fluids.json
----------
name in parts/mining.json
----------
name in parts/power.json</extracomment>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <extracomment>name in fluids/fluids.json
----------
name in parts/power.json</extracomment>
        <translation>Hidrógeno</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <extracomment>name in fluids/fluids.json
----------
name in parts/power.json</extracomment>
        <translation>Oxígeno</translation>
    </message>
    <message>
        <source>Methane</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Metano</translation>
    </message>
    <message>
        <source>Kerosene</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Queroseno</translation>
    </message>
    <message>
        <source>Ethanol</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Etanol</translation>
    </message>
    <message>
        <source>Ammonia</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Amoníaco</translation>
    </message>
    <message>
        <source>Nitrous oxide</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Óxido nitroso</translation>
    </message>
    <message>
        <source>Hydrazine</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Hidracina</translation>
    </message>
    <message>
        <source>Monomethylhydrazine</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Monometilhidracina</translation>
    </message>
    <message>
        <source>Nitrogen tetroxide</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Tetróxido de nitrógeno</translation>
    </message>
    <message>
        <source>Hydrogen peroxide, 90%</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Peróxido de hidrógeno, 90%</translation>
    </message>
    <message>
        <source>Helium</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Helio</translation>
    </message>
    <message>
        <source>Nitrogen</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Nitrógeno</translation>
    </message>
    <message>
        <source>Xenon</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Xenón</translation>
    </message>
    <message>
        <source>Dense, safe and easy to pump. It can be mined as ice, and split into hydrogen and oxygen.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Densa, segura y fácil de bombear. Se puede extraer como hielo y separar en hidrógeno y oxígeno.</translation>
    </message>
    <message>
        <source>The fuel with the fastest exhaust, and the best coolant. It is so light and cold that it needs large, insulated tanks.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>El combustible con el escape más rápido, y el mejor refrigerante. Es tan ligero y frío que necesita tanques grandes y aislados.</translation>
    </message>
    <message>
        <source>The usual oxidiser. As a liquid it boils off slowly, and makes a pump cavitate unless its tank is under pressure.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>El comburente habitual. En estado líquido se evapora poco a poco, y hace cavitar una bomba si su tanque no tiene presión.</translation>
    </message>
    <message>
        <source>A cold fuel between kerosene and hydrogen in both density and exhaust speed.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un combustible frío, entre el queroseno y el hidrógeno tanto en densidad como en velocidad de escape de los gases.</translation>
    </message>
    <message>
        <source>A dense fuel that keeps at room temperature. It feeds rockets and aircraft alike.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un combustible denso que se conserva a temperatura ambiente. Sirve para cohetes y aeronaves.</translation>
    </message>
    <message>
        <source>A mild fuel that keeps at room temperature, and burns cooler than kerosene.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un combustible suave que se conserva a temperatura ambiente y arde a menos temperatura que el queroseno.</translation>
    </message>
    <message>
        <source>Its own vapour pushes it out of the tank. Its light molecules suit a resistojet.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Su propio vapor lo expulsa del tanque. Sus moléculas ligeras son ideales para un resistojet.</translation>
    </message>
    <message>
        <source>An oxidiser whose own vapour pushes it out of the tank. The pressure sags as the tank cools.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un comburente al que su propio vapor expulsa del tanque. La presión decae al enfriarse el tanque.</translation>
    </message>
    <message>
        <source>A fuel that needs no oxidiser: a catalyst bed breaks it into hot gas.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un combustible que no necesita comburente: un lecho catalítico lo descompone en gas caliente.</translation>
    </message>
    <message>
        <source>A fuel that keeps at room temperature, and needs no igniter with nitrogen tetroxide.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un combustible que se conserva a temperatura ambiente y no necesita ignitor con tetróxido de nitrógeno.</translation>
    </message>
    <message>
        <source>A dense oxidiser that keeps in a closed tank at room temperature.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un comburente denso que se conserva en un tanque cerrado a temperatura ambiente.</translation>
    </message>
    <message>
        <source>A dense oxidiser. Alone, a catalyst bed breaks it into steam and oxygen.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un comburente denso. Por sí solo, un lecho catalítico lo descompone en vapor y oxígeno.</translation>
    </message>
    <message>
        <source>The lightest gas that does not burn, and so the best for pushing liquids out of tanks.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>El gas más ligero que no arde, y por eso el mejor para expulsar líquidos de los tanques.</translation>
    </message>
    <message>
        <source>A harmless gas for small thrusters, and for pushing liquids out of tanks.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un gas inocuo para propulsores pequeños y para expulsar líquidos de los tanques.</translation>
    </message>
    <message>
        <source>A heavy gas that packs tightly in a bottle. It is the best propellant for an ion thruster.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un gas pesado que se comprime bien en una botella. Es el mejor propelente para un propulsor iónico.</translation>
    </message>
    <message>
        <source>Gas pushes the water out. The pressure falls as the gas spreads.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>El gas expulsa el agua. La presión cae a medida que el gas se expande.</translation>
    </message>
    <message>
        <source>A valve opens, and shuts again.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Una válvula se abre y vuelve a cerrarse.</translation>
    </message>
    <message>
        <source>A narrow bore costs pressure even when it is wide open.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Un calibre estrecho cuesta presión incluso con la válvula totalmente abierta.</translation>
    </message>
    <message>
        <source>The pressure on the left rises above that on the right, then falls below it. Nothing flows back.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La presión de la izquierda supera a la de la derecha y luego cae por debajo. Nada fluye de vuelta.</translation>
    </message>
    <message>
        <source>Fitted backwards, it blocks the line.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Instalada al revés, bloquea la línea.</translation>
    </message>
    <message>
        <source>The inlet&apos;s pressure doubles, but the outlet&apos;s hardly moves.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La presión de entrada se duplica, pero la de salida apenas se mueve.</translation>
    </message>
    <message>
        <source>It cannot raise a pressure: once the inlet falls below the set pressure, the outlet falls with it.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>No puede subir una presión: cuando la entrada cae por debajo de la presión de consigna, la salida cae con ella.</translation>
    </message>
    <message>
        <source>The pressure rises until the valve cracks open, then falls until it shuts.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La presión sube hasta que la válvula se abre, y luego baja hasta que se cierra.</translation>
    </message>
    <message>
        <source>With too narrow a bore, the pressure goes on rising though it is open.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Con un calibre demasiado estrecho, la presión sigue subiendo aunque esté abierta.</translation>
    </message>
    <message>
        <source>The supply&apos;s pressure falls and rises.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>La presión de la fuente baja y sube.</translation>
    </message>
    <message>
        <source>A bottle of nitrogen empties through a nozzle.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>Una botella de nitrógeno se vacía por una tobera.</translation>
    </message>
    <message>
        <source>Two propellants that light on contact meet in the chamber.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>Dos propelentes que prenden por contacto se juntan en la cámara.</translation>
    </message>
    <message>
        <source>Propellant that pools before it lights goes off all at once: a hard start. Switch the igniter on before the valves open.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>El propelente que se acumula antes de prender estalla de golpe: un arranque duro. Activa el ignitor antes de abrir las válvulas.</translation>
    </message>
    <message>
        <source>A gas-generator engine starts.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Arranca un motor con generador de gas.</translation>
    </message>
    <message>
        <source>Hydrazine breaks down into hot gas.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La hidracina se descompone en gas caliente.</translation>
    </message>
    <message>
        <source>Any other fluid passes through it cold.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Cualquier otro fluido lo atraviesa en frío.</translation>
    </message>
    <message>
        <source>The igniter sparks before the valves open, and the chamber lights.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El ignitor da chispa antes de abrirse las válvulas, y la cámara prende.</translation>
    </message>
    <message>
        <source>The drums turn, and the core heats hydrogen.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Los tambores giran y el núcleo calienta hidrógeno.</translation>
    </message>
    <message>
        <source>The heater comes on, and the specific impulse rises.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El calentador se activa y sube el impulso específico.</translation>
    </message>
    <message>
        <source>With flat batteries it is only a cold-gas nozzle.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Con las baterías agotadas es solo una tobera de gas frío.</translation>
    </message>
    <message>
        <source>Sunlight and a trickle of xenon give a small, steady push.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La luz del sol y un hilo de xenón dan un empuje pequeño y constante.</translation>
    </message>
    <message>
        <source>It stops when the batteries are flat.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Se para cuando se agotan las baterías.</translation>
    </message>
    <message>
        <source>A battery drives a pump that throws water.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Una batería mueve una bomba que lanza agua.</translation>
    </message>
    <message>
        <source>A motor spins a pump up, and the water leaves faster.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Un motor eléctrico acelera una bomba, y el agua sale más rápido.</translation>
    </message>
    <message>
        <source>Gas spins a turbine, whose generator charges a battery.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El gas hace girar una turbina, cuyo generador carga una batería.</translation>
    </message>
    <message>
        <source>With no load on its shaft it runs away, as when a pump runs dry.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Sin carga en su eje se embala, como cuando una bomba se queda en seco.</translation>
    </message>
    <message>
        <source>Hydrogen cools the chamber, and the heat that it gains drives the turbine.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El hidrógeno refrigera la cámara, y el calor que gana mueve la turbina.</translation>
    </message>
    <message>
        <source>Hot water warms cold ethanol.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El agua caliente calienta el etanol frío.</translation>
    </message>
    <message>
        <source>Hot nitrogen cools on its way to a thermometer.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El nitrógeno caliente se enfría de camino a un termómetro.</translation>
    </message>
    <message>
        <source>It sheds little heat unless it is hot.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Disipa poco calor si no está caliente.</translation>
    </message>
    <message>
        <source>A solar panel and a radioisotope generator charge a small battery.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Un panel solar y un generador de radioisótopos cargan una batería pequeña.</translation>
    </message>
    <message>
        <source>When all are flat, whatever needs electricity stops.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Cuando se agotan todas, se para todo lo que necesita electricidad.</translation>
    </message>
    <message>
        <source>Hydrogen and oxygen charge a battery.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El hidrógeno y el oxígeno cargan una batería.</translation>
    </message>
    <message>
        <source>It stops if either gas runs out.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Se para si se agota cualquiera de los dos gases.</translation>
    </message>
    <message>
        <source>A drill digs ice, and a melter sends the water to a tank.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Un taladro extrae hielo, y un fundidor envía el agua a un tanque.</translation>
    </message>
    <message>
        <source>Water is split, and the hydrogen is parted from the oxygen.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El agua se descompone, y el hidrógeno se separa del oxígeno.</translation>
    </message>
    <message>
        <source>Warm oxygen leaves as a liquid.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El oxígeno templado sale en estado líquido.</translation>
    </message>
    <message>
        <source>With too much flow for its power, the fluid leaves warmer than the thermostat asks.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Con demasiado caudal para su potencia, el fluido sale más caliente de lo que pide el termostato.</translation>
    </message>
    <message>
        <source>It fires in short puffs.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Dispara en ráfagas cortas.</translation>
    </message>
    <message>
        <source>The wheel winds one way, and the ship turns the other.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La rueda gira hacia un lado, y la nave hacia el otro.</translation>
    </message>
    <message>
        <source>Two ships drift together and latch.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Dos naves se acercan y se enganchan.</translation>
    </message>
    <message>
        <source>Ports that meet too fast or askew do not latch.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Los puertos que se tocan demasiado rápido o torcidos no se enganchan.</translation>
    </message>
    <message>
        <source>It fires, and the lower tank drifts away.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Se dispara, y el tanque inferior se aleja.</translation>
    </message>
    <message>
        <source>A plane at full throttle gathers speed along the runway.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Un avión a toda potencia gana velocidad por la pista.</translation>
    </message>
    <message>
        <source>At too steep an angle to the wind it stalls, and loses its lift.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Con demasiado ángulo respecto al viento entra en pérdida y se queda sin sustentación.</translation>
    </message>
    <message>
        <source>It stops without air or fuel.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Se para sin aire o sin combustible.</translation>
    </message>
    <message>
        <source>A helicopter lifts off.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Un helicóptero despega.</translation>
    </message>
    <message>
        <source>Meeting the ground faster than its safe speed is a crash.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Tocar el suelo por encima de su velocidad segura es estrellarse.</translation>
    </message>
    <message>
        <source>A lander drops onto the Moon.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Un aterrizador se posa en la Luna.</translation>
    </message>
    <message>
        <source>It opens, fills and slows the fall.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Se abre, se infla y frena la caída.</translation>
    </message>
    <message>
        <source>Too strong a wind tears it away. Open it once the ship has slowed.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Un viento demasiado fuerte lo arranca. Ábrelo cuando la nave haya frenado.</translation>
    </message>
    <message>
        <source>A capsule meets the air at 7 km/s.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Una cápsula entra en la atmósfera a 7 km/s.</translation>
    </message>
    <message>
        <source>Hull that sticks out beyond it burns up.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>El casco que sobresale de él se quema.</translation>
    </message>
    <message>
        <source>It trims a valve to hold the flow, even when the supply&apos;s pressure drops.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Regula una válvula para mantener el caudal, aunque baje la presión de la fuente.</translation>
    </message>
    <message>
        <source>Too quick a rate makes it hunt. If it drives the reading away from the target, reverse it.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Un ritmo demasiado rápido lo hace oscilar. Si aleja la lectura del objetivo, inviértelo.</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Pick a tank, a valve and a nozzle from the parts, and click to place each. {turn-right} turns the part in hand, and {back-out} puts it down.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Elige un tanque, una válvula y una tobera entre las piezas, y haz clic para colocar cada uno. {turn-right} gira la pieza que tienes en la mano, y {back-out} la suelta.</translation>
    </message>
    <message>
        <source>Drag from the tank&apos;s gas port to the valve&apos;s inlet, then from its outlet to the nozzle. Double-click the valve to open it.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Arrastra del puerto de gas del tanque a la entrada de la válvula, y de su salida a la tobera. Haz doble clic en la válvula para abrirla.</translation>
    </message>
    <message>
        <source>Click anything to read it, tune it and plot it. {pause} pauses, and {restart} starts again with full tanks.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Haz clic en cualquier cosa para leerla, ajustarla y graficarla. {pause} pausa, y {restart} empieza de nuevo con los tanques llenos.</translation>
    </message>
    <message>
        <source>Point at anything and press {handbook} for its page in this book.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Apunta a cualquier cosa y pulsa {handbook} para ver su página en este manual.</translation>
    </message>
    <message>
        <source>Pipes</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Tuberías</translation>
    </message>
    <message>
        <source>Fluid flows from high pressure to low. A pipe&apos;s width shows its bore, its colour the fluid, and its moving marks the flow.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>El fluido va de la presión alta a la baja. El grosor de una tubería indica su calibre; su color, el fluido; y sus marcas móviles, el caudal.</translation>
    </message>
    <message>
        <source>Drag from one port to another to lay one. Pipes join wherever they share a corner; two that cross inside a tile do not. An open end is capped.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Arrastra de un puerto a otro para tender una. Las tuberías se unen donde comparten un vértice; dos que se cruzan dentro de una casilla, no. Un extremo suelto queda tapado.</translation>
    </message>
    <message>
        <source>Friction costs pressure. For the same flow, half the bore costs about thirty times as much. A pipe bursts at twice its rating.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>La fricción cuesta presión. Para el mismo caudal, la mitad de calibre cuesta unas treinta veces más. Una tubería revienta al doble de su presión nominal.</translation>
    </message>
    <message>
        <source>Building</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Construcción</translation>
    </message>
    <message>
        <source>Pick a part and click to place it; dropped on a pipe, it goes into the line. {search} searches the parts. Drag a part to move it, and its pipes follow.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Elige una pieza y haz clic para colocarla; si la sueltas sobre una tubería, se inserta en la línea. {search} busca entre las piezas. Arrastra una pieza para moverla, y sus tuberías la siguen.</translation>
    </message>
    <message>
        <source>{shaft} joins turning parts on a shaft. {symmetry} repeats what you do across the centre line. {copy} and {paste} copy whole assemblies, and the Blueprints tab keeps them.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{shaft} une piezas giratorias en un eje. {symmetry} repite lo que haces al otro lado de la línea central. {copy} y {paste} copian conjuntos enteros, y la pestaña Planos los guarda.</translation>
    </message>
    <message>
        <source>The ship is always live: you can build, tune and undo while it burns.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>La nave siempre está activa: puedes construir, ajustar y deshacer con los motores encendidos.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>It shows the readings and settings of whatever is selected, or else of the ship. With several parts selected, a change goes to them all.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Muestra las lecturas y los ajustes de lo seleccionado o, si no hay nada, de la nave. Con varias piezas seleccionadas, un cambio se aplica a todas.</translation>
    </message>
    <message>
        <source>Type a value in any usual unit, such as 35 bar or 500 psi. A bare number is in the unit on show.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Escribe un valor en cualquier unidad habitual, como 35 bar o 500 psi. Un número solo se toma en la unidad mostrada.</translation>
    </message>
    <message>
        <source>Running a test</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Hacer una prueba</translation>
    </message>
    <message>
        <source>{ignite} runs the start sequence, and {stop} the stop sequence. {restart} fills the tanks and puts the clock back to zero.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{ignite} ejecuta la secuencia de arranque, y {stop} la de parada. {restart} llena los tanques y pone el reloj a cero.</translation>
    </message>
    <message>
        <source>The test stand holds the ship with 1 g toward the tail, which keeps liquid over a tank&apos;s outlet. In space, liquid floats until there is thrust.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>El banco de pruebas sujeta la nave con 1 g hacia la popa, lo que mantiene el líquido sobre la salida del tanque. En el espacio, el líquido flota hasta que hay empuje.</translation>
    </message>
    <message>
        <source>Plots</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>They show the last minute of whatever is selected. {pin} pins the selection, so that it stays while you look at something else.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Muestran el último minuto de lo seleccionado. {pin} fija la selección, para que siga ahí mientras miras otra cosa.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Each row waits, then sets one setting of one part, at once or over a time. It can also wait for a reading to pass a value.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Cada fila espera y luego cambia un ajuste de una pieza, de golpe o poco a poco. También puede esperar a que una lectura pase de un valor.</translation>
    </message>
    <message>
        <source>Order matters: start the igniter, then open the valves, then bring the pumps up.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>El orden importa: activa el ignitor, luego abre las válvulas y después acelera las bombas.</translation>
    </message>
    <message>
        <source>Events and warnings</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Eventos y avisos</translation>
    </message>
    <message>
        <source>Each warning and failure is listed with its cause and its cure. Click one to select its part. In a cascade of failures, the first is the cause.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Cada aviso y cada fallo aparece con su causa y su remedio. Haz clic en uno para seleccionar su pieza. En una cascada de fallos, el primero es la causa.</translation>
    </message>
    <message>
        <source>A broken part stays broken until {repair} repairs it or the ship is restarted.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Una pieza rota sigue rota hasta que la reparas con {repair} o reinicias la nave.</translation>
    </message>
    <message>
        <source>Design report</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Informe de diseño</translation>
    </message>
    <message>
        <source>The report fires a copy of the ship, and tells you its thrust and delta-v, or why it will not run.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>El informe enciende una copia de la nave y te dice su empuje y su delta-v, o por qué no funciona.</translation>
    </message>
    <message>
        <source>Pressure Path shows where the pressure goes between tank and nozzle. Sweep tries one setting over a range, and plots the result.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Ruta de presión muestra dónde se pierde la presión entre el tanque y la tobera. Barrido prueba un ajuste en todo un rango y grafica el resultado.</translation>
    </message>
    <message>
        <source>Schematic</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>{schematic} draws the same ship as an engineer&apos;s diagram, with tanks at the top, nozzles at the bottom and live readings between.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{schematic} dibuja la misma nave como un diagrama de ingeniería, con los tanques arriba, las toberas abajo y lecturas en vivo entre ambos.</translation>
    </message>
    <message>
        <source>Flying</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Vuelo</translation>
    </message>
    <message>
        <source>Pick a scenario, or a place from the Fly menu. Each button of the controls shows its key. Hold Shift to steer gently.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Elige un escenario, o un lugar en el menú Vuelo. Cada botón de los mandos muestra su tecla. Mantén Mayús para maniobrar con suavidad.</translation>
    </message>
    <message>
        <source>A control group works several parts with one key, as the throttle does. Groups belong to the ship, and are changed in the Groups pane.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Un grupo de control acciona varias piezas con una tecla, como hace el acelerador. Los grupos pertenecen a la nave y se cambian en el panel Grupos.</translation>
    </message>
    <message>
        <source>Thrust that does not point through the centre of mass turns the ship. Steer with a gimbal, thrusters or a reaction wheel.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>El empuje que no pasa por el centro de masa gira la nave. Maniobra con un cardán, propulsores o una rueda de reacción.</translation>
    </message>
    <message>
        <source>Spacemap</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Mapa espacial</translation>
    </message>
    <message>
        <source>It shows where the ship has been and where it will coast. Plan a burn on the path ahead, and the autopilot can fly it.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Muestra por dónde ha pasado la nave y adónde irá por inercia. Planifica un encendido en la trayectoria, y el piloto automático podrá ejecutarlo.</translation>
    </message>
    <message>
        <source>The circuit behind the pipes</source>
        <extracomment>name in handbook/topics.json
----------
name in lessons/circuit.json</extracomment>
        <translation>El circuito tras las tuberías</translation>
    </message>
    <message>
        <source>The plumbing is solved as a circuit: pressure is its voltage, and mass flow its current. The Debug layout shows its nodes and elements, what was left out as idle, and the ledgers of mass and energy.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Las tuberías se resuelven como un circuito: la presión es su voltaje, y el caudal másico, su corriente. La disposición Depuración muestra sus nodos y elementos, lo que se descartó por inactivo y los balances de masa y energía.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>On the canvas, the arrows move a cursor from tile to tile. Enter clicks there, and {cursor-double-click} double-clicks. {cursor-part} goes to the next part, and {cursor-corner} round its ports.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>En el lienzo, las flechas mueven un cursor de casilla en casilla. Intro hace clic ahí, y {cursor-double-click}, doble clic. {cursor-part} va a la siguiente pieza, y {cursor-corner} recorre sus puertos.</translation>
    </message>
    <message>
        <source>To place a part, press {search}, type its name and press Enter. To lay a pipe, press {pipe}, then Enter on each of two ports. {cursor-grab} grabs, for a drag.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Para colocar una pieza, pulsa {search}, escribe su nombre y pulsa Intro. Para tender una tubería, pulsa {pipe} y luego Intro en cada uno de los dos puertos. {cursor-grab} toma algo para arrastrarlo.</translation>
    </message>
    <message>
        <source>{next-pane} goes from pane to pane, and Tab from control to control. {commands} finds any command, and {settings} lets you change its key.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{next-pane} pasa de un panel a otro, y Tab, de un control a otro. {commands} encuentra cualquier comando, y {settings} te permite cambiar su tecla.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>name in lessons.json
----------
name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/mining.json
----------
name in parts/tanks.json
----------
name in parts/valves.json</extracomment>
        <translation>Caudal</translation>
    </message>
    <message>
        <source>How fluid gets from one place to another, and how to make it behave.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Cómo va un fluido de un sitio a otro, y cómo dominarlo.</translation>
    </message>
    <message>
        <source>Engines</source>
        <extracomment>name in lessons.json
----------
name in parts/categories.json
----------
name in ships/booster.json
----------
name in ships/lander.json
----------
name in ships/tug.json
----------
name in ships/twin-plane.json</extracomment>
        <translation>Motores</translation>
    </message>
    <message>
        <source>From a puff of gas to a turbopump, one idea at a time.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>De un soplo de gas a una turbobomba, idea por idea.</translation>
    </message>
    <message>
        <source>Ships</source>
        <extracomment>name in lessons.json</extracomment>
        <translation>Naves</translation>
    </message>
    <message>
        <source>What an engine needs round it to go somewhere.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Lo que un motor necesita a su alrededor para llegar a alguna parte.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>name in lessons.json</extracomment>
        <translation>Desafíos</translation>
    </message>
    <message>
        <source>Broken engines and tight limits. Your best result is kept.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Motores averiados y límites estrictos. Se guarda tu mejor resultado.</translation>
    </message>
    <message>
        <source>Balance and steering</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Equilibrio y maniobra</translation>
    </message>
    <message>
        <source>Thrust that misses the centre of mass turns the ship.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>El empuje que no pasa por el centro de masa gira la nave.</translation>
    </message>
    <message>
        <source>Push off centre</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Empuja descentrado</translation>
    </message>
    <message>
        <source>This ship is floating free, and its one nozzle is far to the left. Press Start, and watch the stars.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Esta nave flota libre, y su única tobera está muy a la izquierda. Pulsa Arrancar y mira las estrellas.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>The view stays with the ship, so it is the sky that turns.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>La vista acompaña a la nave, así que lo que gira es el cielo.</translation>
    </message>
    <message>
        <source>Press S, and wait a few seconds.</source>
        <extracomment>help in lessons/balance.json
----------
help in lessons/power.json</extracomment>
        <translation>Pulsa S y espera unos segundos.</translation>
    </message>
    <message>
        <source>A push that misses the centre of mass is a torque, and in space nothing stops the spin.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Un empuje que no pasa por el centro de masa es un par, y en el espacio nada frena el giro.</translation>
    </message>
    <message>
        <source>Balance it</source>
        <extracomment>name in lessons/balance.json
----------
name in lessons/circuit.json</extracomment>
        <translation>Equilíbrala</translation>
    </message>
    <message>
        <source>Cancelling the torque stops the spin from growing, but does not take it away.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Anular el par impide que el giro aumente, pero no lo elimina.</translation>
    </message>
    <message>
        <source>The two together push through the centre of mass.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Entre las dos, el empuje pasa por el centro de masa.</translation>
    </message>
    <message>
        <source>Steer</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Maniobra</translation>
    </message>
    <message>
        <source>An imbalance that you choose is steering. Widen one nozzle&apos;s throat, and the ship will turn away from that side.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Un desequilibrio elegido es una maniobra. Ensancha la garganta de una tobera, y la nave girará hacia el lado contrario.</translation>
    </message>
    <message>
        <source>There are two nozzles</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Hay dos toberas</translation>
    </message>
    <message>
        <source>Either nozzle will do.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Sirve cualquiera de las dos.</translation>
    </message>
    <message>
        <source>Set the right nozzle&apos;s throat to 6 mm.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Ajusta la garganta de la tobera derecha a 6 mm.</translation>
    </message>
    <message>
        <source>Steering with thrust costs propellant, and every turn must be stopped again.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Maniobrar con empuje cuesta propelente, y cada giro hay que frenarlo después.</translation>
    </message>
    <message>
        <source>Stop without fuel</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Frena sin combustible</translation>
    </message>
    <message>
        <source>A reaction wheel turns the ship by spinning itself the other way. Press Stop, place a wheel, and choose Kill spin under Autopilot in the Fly menu.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Una rueda de reacción gira la nave girando ella en sentido contrario. Pulsa Parar, coloca una rueda y elige Anular giro en Piloto automático, en el menú Vuelo.</translation>
    </message>
    <message>
        <source>A wheel is fitted</source>
        <extracomment>name in lessons/balance.json
----------
name in lessons/landing.json</extracomment>
        <translation>Hay una rueda instalada</translation>
    </message>
    <message>
        <source>A wheel can soak up only so much. If it is fully wound, select it and give it more torque.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Una rueda solo absorbe hasta cierto punto. Si se satura, selecciónala y dale más par.</translation>
    </message>
    <message>
        <source>Press X, place the wheel on the lit tile, and press Alt+1.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Pulsa X, coloca la rueda en la casilla iluminada y pulsa Alt+1.</translation>
    </message>
    <message>
        <source>The spin has moved into the wheel. Space telescopes point themselves this way.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>El giro ha pasado a la rueda. Así se orientan los telescopios espaciales.</translation>
    </message>
    <message>
        <source>Boil-off</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Evaporación</translation>
    </message>
    <message>
        <source>Liquid hydrogen will not wait for you.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>El hidrógeno líquido no te va a esperar.</translation>
    </message>
    <message>
        <source>Give it a way out</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Dale una salida</translation>
    </message>
    <message>
        <source>Hydrogen boils at 20 K, and heat leaks into this bare tank all the time. Sealed, its pressure would climb until it burst. Put a relief valve in the gap.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>El hidrógeno hierve a 20 K, y en este tanque sin aislar entra calor todo el tiempo. Sellado, su presión subiría hasta reventarlo. Pon una válvula de alivio en el hueco.</translation>
    </message>
    <message>
        <source>It joins the tank</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Está unida al tanque</translation>
    </message>
    <message>
        <source>It joins the vent</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Está unida al venteo</translation>
    </message>
    <message>
        <source>It goes on the gas side, at the top, so that it lets out vapour and not liquid.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Va en el lado del gas, arriba, para que deje salir vapor y no líquido.</translation>
    </message>
    <message>
        <source>Place it on the lit tile without turning it.</source>
        <extracomment>help in lessons/boil-off.json
----------
help in lessons/first-rendezvous.json</extracomment>
        <translation>Coloca la pieza en la casilla iluminada sin girarla.</translation>
    </message>
    <message>
        <source>It is set to open at 1 MPa, which is all that this tank can bear.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Está ajustada para abrirse a 1 MPa, que es todo lo que aguanta este tanque.</translation>
    </message>
    <message>
        <source>Set it safely</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Un ajuste seguro</translation>
    </message>
    <message>
        <source>Select the relief valve, and lower its cracking pressure to just under the tank&apos;s pressure. The vapour that leaves carries the heat away with it.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>Selecciona la válvula de alivio y baja su presión de apertura hasta justo por debajo de la presión del tanque. El vapor que sale se lleva el calor.</translation>
    </message>
    <message>
        <source>Flow overboard</source>
        <extracomment>name in lessons/boil-off.json
----------
name in lessons/dead-thruster.json
----------
name in lessons/regulators.json</extracomment>
        <translation>Caudal al exterior</translation>
    </message>
    <message>
        <source>The tank is at about 200 kPa.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>El tanque está a unos 200 kPa.</translation>
    </message>
    <message>
        <source>Set the cracking pressure to 200 kPa.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Ajusta la presión de apertura a 200 kPa.</translation>
    </message>
    <message>
        <source>The tank is safe, but it is losing fuel for as long as you wait. That loss is boil-off.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>El tanque está a salvo, pero pierde combustible mientras esperas. Es la pérdida por evaporación.</translation>
    </message>
    <message>
        <source>Wrap it up</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Abrígalo</translation>
    </message>
    <message>
        <source>The cure is to keep the heat out. Select the tank and add insulation. Then let the relief valve hold 300 kPa, so that the liquid can soak up what still gets in.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>El remedio es no dejar entrar el calor. Selecciona el tanque y añade aislamiento. Luego haz que la válvula de alivio aguante 300 kPa, para que el líquido absorba el calor que aún entre.</translation>
    </message>
    <message>
        <source>Insulation</source>
        <extracomment>name in lessons/boil-off.json
----------
name in parts/fragments.json</extracomment>
        <translation>Aislamiento</translation>
    </message>
    <message>
        <source>Cracking pressure</source>
        <extracomment>name in lessons/boil-off.json
----------
name in parts/valves.json</extracomment>
        <translation>Presión de apertura</translation>
    </message>
    <message>
        <source>Under a higher pressure, the liquid must get warmer before it boils.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>A mayor presión, el líquido tiene que calentarse más para hervir.</translation>
    </message>
    <message>
        <source>Set the tank&apos;s insulation to 50 mm, and the cracking pressure to 300 kPa.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Ajusta el aislamiento del tanque a 50 mm, y la presión de apertura a 300 kPa.</translation>
    </message>
    <message>
        <source>That buys time, but not for ever. Probes that fly for years carry hydrazine instead.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Así ganas tiempo, pero no para siempre. Por eso las sondas que vuelan durante años llevan hidracina.</translation>
    </message>
    <message>
        <source>Electric pumps and cavitation</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Bombas eléctricas y cavitación</translation>
    </message>
    <message>
        <source>A pump can push as hard as you like, but it cannot suck.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>Una bomba puede empujar cuanto quieras, pero no puede aspirar.</translation>
    </message>
    <message>
        <source>Power the pumps</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Da energía a las bombas</translation>
    </message>
    <message>
        <source>These pumps run on electricity, and the ship has none. Place a battery, and press Start.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>Estas bombas funcionan con electricidad, y la nave no tiene. Coloca una batería y pulsa Arrancar.</translation>
    </message>
    <message>
        <source>Batteries feed the whole ship with no wires.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Las baterías alimentan toda la nave sin cables.</translation>
    </message>
    <message>
        <source>Place one on the lit tile. If you pressed Start too soon, press Restart.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Coloca una en la casilla iluminada. Si pulsaste Arrancar antes de tiempo, pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>The fuel pump is working, but the oxygen pump is cavitating: its liquid boils at the inlet, and it churns bubbles.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>La bomba de combustible funciona, pero la de oxígeno cavita: su líquido hierve en la entrada, y solo bate burbujas.</translation>
    </message>
    <message>
        <source>Press on the liquid</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Presiona el líquido</translation>
    </message>
    <message>
        <source>Liquid oxygen is stored at its boiling point, so the least drop in pressure makes it boil. Select the oxygen tank, and raise its pressure to 400 kPa. Then press Restart.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>El oxígeno líquido se almacena en su punto de ebullición, así que hierve con la menor caída de presión. Selecciona el tanque de oxígeno y sube su presión de llenado a 400 kPa. Luego pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>Lowest tank pressure</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Presión de tanque más baja</translation>
    </message>
    <message>
        <source>Set the upper tank&apos;s pressure to 400 kPa, then press Ctrl+R.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Ajusta la presión de llenado del tanque superior a 400 kPa, y pulsa Ctrl+R.</translation>
    </message>
    <message>
        <source>That is better, but much of that pressure is lost on the way to the pump.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Mejor, pero buena parte de esa presión se pierde de camino a la bomba.</translation>
    </message>
    <message>
        <source>Open up the inlet</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Ensancha la entrada</translation>
    </message>
    <message>
        <source>The pipe from the oxygen tank is long and thin, and friction eats the margin. Click that pipe, and give it a wider bore.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>La tubería del tanque de oxígeno es larga y fina, y la fricción se come el margen. Haz clic en esa tubería y dale más calibre.</translation>
    </message>
    <message>
        <source>Nothing is broken</source>
        <extracomment>name in lessons/cavitation.json
----------
name in lessons/expander-cycle.json
----------
name in lessons/gas-generator-cycle.json
----------
name in lessons/heavy-lifter.json
----------
name in lessons/ignition.json
----------
name in lessons/landing.json
----------
name in lessons/meltdown.json
----------
name in lessons/miser.json
----------
name in lessons/mixture-ratio.json
----------
name in lessons/no-spark.json
----------
name in lessons/nozzles.json
----------
name in lessons/nuclear-engine.json
----------
name in lessons/one-propellant.json
----------
name in lessons/staged-combustion.json
----------
name in lessons/stalled-turbopump.json
----------
name in lessons/starved-expander.json</extracomment>
        <translation>No hay nada roto</translation>
    </message>
    <message>
        <source>Twice the bore loses about a thirtieth of the pressure.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Con el doble de calibre se pierde unas treinta veces menos presión.</translation>
    </message>
    <message>
        <source>Click the pipe that ends at the lit port, and set its bore to 40 mm.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Haz clic en la tubería que termina en el puerto iluminado, y ajusta su calibre a 40 mm.</translation>
    </message>
    <message>
        <source>This is why even pump-fed rockets pressurise their tanks a little, and why their inlet pipes are so fat.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Por eso hasta los cohetes con bombas presurizan un poco sus tanques, y por eso sus tuberías de entrada son tan gruesas.</translation>
    </message>
    <message>
        <source>Pressure is voltage and flow is current. Balance a bridge to prove it.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>La presión es voltaje y el caudal es corriente. Equilibra un puente para comprobarlo.</translation>
    </message>
    <message>
        <source>Measure a node</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Mide un nodo</translation>
    </message>
    <message>
        <source>The game solves your pipes as a circuit, in which pressure is voltage, flow is current and an orifice is a resistor. Place a pressure gauge on the lit tile, and pipe it to the middle of the top branch.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>El juego resuelve tus tuberías como un circuito, donde la presión es voltaje, el caudal es corriente y un orificio es una resistencia. Coloca un manómetro en la casilla iluminada y conéctalo al centro de la rama superior.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Manómetro</translation>
    </message>
    <message>
        <source>A gauge is a voltmeter: it needs one connection, and takes no flow.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Un manómetro es un voltímetro: necesita una sola conexión y no consume caudal.</translation>
    </message>
    <message>
        <source>Press P, and drag between the two lit ports.</source>
        <extracomment>help in lessons/circuit.json
----------
help in lessons/nozzles.json</extracomment>
        <translation>Pulsa P y arrastra entre los dos puertos iluminados.</translation>
    </message>
    <message>
        <source>Two equal resistors split the drop evenly, so the middle is half way from 500 to 100 kPa.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Dos resistencias iguales se reparten la caída por igual, así que el centro queda a medio camino entre 500 y 100 kPa.</translation>
    </message>
    <message>
        <source>Bridge the branches</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Une las ramas</translation>
    </message>
    <message>
        <source>The lower branch has its narrow hole last, so its middle is at a higher pressure. Pipe the meter&apos;s free port to the top branch, and see which way the water goes.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>La rama inferior tiene el agujero estrecho al final, así que su centro está a más presión. Conecta el puerto libre del caudalímetro a la rama superior, y mira hacia dónde va el agua.</translation>
    </message>
    <message>
        <source>The meter joins the branches</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>El caudalímetro une las ramas</translation>
    </message>
    <message>
        <source>Flow through the meter</source>
        <extracomment>name in lessons/circuit.json
----------
name in lessons/pressure-and-flow.json
----------
name in lessons/series-and-parallel.json</extracomment>
        <translation>Caudal por el caudalímetro</translation>
    </message>
    <message>
        <source>The meter is a dead end so far, and a dead end carries nothing.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Por ahora el caudalímetro no tiene salida, y sin salida no pasa nada por él.</translation>
    </message>
    <message>
        <source>This is a Wheatstone bridge. The Schematic button on the toolbar draws it as a diagram.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Esto es un puente de Wheatstone. El botón Esquema de la barra de herramientas lo dibuja como diagrama.</translation>
    </message>
    <message>
        <source>No current flows between two points at the same voltage. Change one orifice so that the meter reads nothing, while water still runs through both branches.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>Entre dos puntos con el mismo voltaje no circula corriente. Cambia un orificio para que el caudalímetro marque cero, sin que el agua deje de correr por ambas ramas.</translation>
    </message>
    <message>
        <source>Flow to the drain</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Caudal al desagüe</translation>
    </message>
    <message>
        <source>Both branches must split the pressure in the same proportion.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Las dos ramas deben repartir la presión en la misma proporción.</translation>
    </message>
    <message>
        <source>The top holes are equal, so make the lower ones equal: set low-right to 4 mm.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Los agujeros de arriba son iguales, así que iguala los de abajo: ajusta low-right a 4 mm.</translation>
    </message>
    <message>
        <source>What flows into a junction flows out, and each junction has one pressure. Those two rules run every engine in the game.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Lo que entra en una unión sale de ella, y cada unión tiene una sola presión. Esas dos reglas rigen todos los motores del juego.</translation>
    </message>
    <message>
        <source>The dead thruster</source>
        <extracomment>name in lessons/dead-thruster.json</extracomment>
        <translation>El propulsor muerto</translation>
    </message>
    <message>
        <source>Three faults, and not a breath of thrust.</source>
        <extracomment>description in lessons/dead-thruster.json</extracomment>
        <translation>Tres averías, y ni un soplo de empuje.</translation>
    </message>
    <message>
        <source>Repair it</source>
        <extracomment>name in lessons/dead-thruster.json
----------
name in lessons/meltdown.json
----------
name in lessons/no-spark.json
----------
name in lessons/stalled-turbopump.json
----------
name in lessons/starved-expander.json</extracomment>
        <translation>Repáralo</translation>
    </message>
    <message>
        <source>This thruster came back from the workshop with three faults. Make it give 70 N with no gas lost overboard. The lighter it ends up, the better.</source>
        <extracomment>description in lessons/dead-thruster.json</extracomment>
        <translation>Este propulsor volvió del taller con tres averías. Haz que dé 70 N sin perder gas al exterior. Cuanto más ligero quede, mejor.</translation>
    </message>
    <message>
        <source>Press Start, and follow the pressure from the bottle to the nozzle.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Pulsa Arrancar y sigue la presión desde la botella hasta la tobera.</translation>
    </message>
    <message>
        <source>Look at the last pipe, the regulator and the relief valve.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Fíjate en la última tubería, el regulador y la válvula de alivio.</translation>
    </message>
    <message>
        <source>Pipe the valve to the nozzle. Set the regulator to 1 MPa and the relief valve to 1.5 MPa.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Conecta la válvula a la tobera. Ajusta el regulador a 1 MPa y la válvula de alivio a 1,5 MPa.</translation>
    </message>
    <message>
        <source>Following the pressure finds most faults.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Siguiendo la presión se encuentran casi todas las averías.</translation>
    </message>
    <message>
        <source>Dry mass</source>
        <extracomment>name in lessons/dead-thruster.json
----------
name in lessons/featherweight.json
----------
name in lessons/heavy-lifter.json
----------
name in lessons/kick-stage.json
----------
name in lessons/miser.json</extracomment>
        <translation>Masa en seco</translation>
    </message>
    <message>
        <source>Cooling and the expander</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>La refrigeración y el expansor</translation>
    </message>
    <message>
        <source>Keep the walls from melting, and run the pumps on the heat.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>Evita que las paredes se fundan, y mueve las bombas con ese calor.</translation>
    </message>
    <message>
        <source>Fit the jacket</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Instala la camisa</translation>
    </message>
    <message>
        <source>The flame is hotter than any metal can bear, so the fuel runs round the walls on its way in. Pick up a cooling jacket, press Shift+R once to turn it like the outline, and place it.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>La llama está más caliente de lo que aguanta ningún metal, así que el combustible recorre las paredes antes de entrar. Toma una camisa de refrigeración, pulsa Mayús+R una vez para orientarla como la silueta y colócala.</translation>
    </message>
    <message>
        <source>Fuel reaches the jacket</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>El combustible llega a la camisa</translation>
    </message>
    <message>
        <source>It goes on to the turbine</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Sigue hasta la turbina</translation>
    </message>
    <message>
        <source>It cools whatever it touches, so it goes beside both the chamber and the nozzle.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Refrigera todo lo que toca, así que va junto a la cámara y a la tobera a la vez.</translation>
    </message>
    <message>
        <source>The inlet goes at the lower left, and the outlet at the upper right. Select it and press R until they fit.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>La entrada va abajo a la izquierda, y la salida, arriba a la derecha. Selecciónala y pulsa R hasta que encajen.</translation>
    </message>
    <message>
        <source>Hydrogen enters it at 20 K and leaves as a warm gas, which can drive a turbine.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>El hidrógeno entra a 20 K y sale como gas templado, capaz de mover una turbina.</translation>
    </message>
    <message>
        <source>Start on warmth alone</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Arranca solo con calor</translation>
    </message>
    <message>
        <source>It starts slowly, on the warmth that the metal already has.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Arranca despacio, con el calor que ya tiene el metal.</translation>
    </message>
    <message>
        <source>All the hydrogen goes on to the chamber after the turbine, so none is wasted.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Tras la turbina, todo el hidrógeno sigue hasta la cámara, así que no se desperdicia nada.</translation>
    </message>
    <message>
        <source>Close the bypass</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Cierra la derivación</translation>
    </message>
    <message>
        <source>The valve above the turbine lets some gas go round it. Select that valve, and close it a little to send more through the blades.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>La válvula que está sobre la turbina deja que parte del gas la rodee. Selecciónala y ciérrala un poco para que pase más por los álabes.</translation>
    </message>
    <message>
        <source>Less bypass means a faster shaft, more fuel and more thrust.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Menos derivación significa un eje más rápido, más combustible y más empuje.</translation>
    </message>
    <message>
        <source>The RL10 has worked this way since 1963. Walls give only so much heat, so expanders stay small.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>El RL10 funciona así desde 1963. Las paredes dan un calor limitado, y por eso los expansores son pequeños.</translation>
    </message>
    <message>
        <source>Featherweight</source>
        <extracomment>name in lessons/featherweight.json</extracomment>
        <translation>Peso pluma</translation>
    </message>
    <message>
        <source>A hundred newtons for ten seconds, from almost nothing.</source>
        <extracomment>description in lessons/featherweight.json</extracomment>
        <translation>Cien newtons durante diez segundos, con casi nada.</translation>
    </message>
    <message>
        <source>Make it light</source>
        <extracomment>name in lessons/featherweight.json</extracomment>
        <translation>Hazlo ligero</translation>
    </message>
    <message>
        <source>Hold 100 N for ten seconds, with a dry mass under the limit. Change anything that you like, and press Restart for each try. The lighter, the better.</source>
        <extracomment>description in lessons/featherweight.json</extracomment>
        <translation>Mantén 100 N durante diez segundos, con una masa en seco por debajo del límite. Cambia lo que quieras, y pulsa Reiniciar en cada intento. Cuanto más ligero, mejor.</translation>
    </message>
    <message>
        <source>A bottle&apos;s mass goes with its pressure times its volume, and with what it is made of.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>La masa de una botella depende de su presión por su volumen, y del material.</translation>
    </message>
    <message>
        <source>Composite is the lightest material for a bottle.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>El compuesto de carbono es el material más ligero para una botella.</translation>
    </message>
    <message>
        <source>Make the bottle of composite, 200 L at 3 MPa, set the throat to 7 mm, and press Restart.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>Haz la botella de compuesto de carbono, de 200 L a 3 MPa, ajusta la garganta a 7 mm y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>Carry just enough, in the lightest thing that will hold it.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>Lleva lo justo, en lo más ligero que pueda contenerlo.</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/rendezvous.json</extracomment>
        <translation>Encuentro espacial</translation>
    </message>
    <message>
        <source>Cross to a depot, stop, dock and refuel.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Ve hasta un depósito, detente, acóplate y reabastécete.</translation>
    </message>
    <message>
        <source>Depot</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/rendezvous.json</extracomment>
        <translation>Depósito</translation>
    </message>
    <message>
        <source>Fit a docking port</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Instala un puerto de acoplamiento</translation>
    </message>
    <message>
        <source>A fuel depot is floating 430 m away. A docking port latches two ships together and joins their pipes. Put one on the nose.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Un depósito de combustible flota a 430 m. Un puerto de acoplamiento engancha dos naves y une sus tuberías. Pon uno en la proa.</translation>
    </message>
    <message>
        <source>The port is piped to the fill valve</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>El puerto está conectado a la válvula de llenado</translation>
    </message>
    <message>
        <source>Its pipe is there already.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Su tubería ya está puesta.</translation>
    </message>
    <message>
        <source>Now to the cockpit. The map on the right shows you and the depot.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Ahora, a la cabina. El mapa de la derecha muestra tu nave y el depósito.</translation>
    </message>
    <message>
        <source>Go, and stop</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Avanza y detente</translation>
    </message>
    <message>
        <source>With nothing to slow you, all the speed that you gain must be taken off again. Press Approach below, and watch the autopilot push, coast and brake. The ] key makes time run faster.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Como nada te frena, toda la velocidad que ganes tendrás que quitarla después. Pulsa Aproximar, abajo, y mira cómo el piloto automático empuja, sigue por inercia y frena. La tecla ] acelera el tiempo.</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Speed past the depot</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Velocidad respecto al depósito</translation>
    </message>
    <message>
        <source>To fly it by hand, keep your speed under a hundredth of the distance each second.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Para hacerlo a mano, no recorras por segundo más de una centésima de la distancia.</translation>
    </message>
    <message>
        <source>Press Approach. If it has no target, restart the step.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Pulsa Aproximar. Si no tiene objetivo, reinicia el paso.</translation>
    </message>
    <message>
        <source>A rendezvous is matching speed as well as place.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Un encuentro consiste en igualar la velocidad, además de la posición.</translation>
    </message>
    <message>
        <source>Dock</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/orbital-rendezvous.json
----------
name in scenarios/rendezvous.json</extracomment>
        <translation>Acóplate</translation>
    </message>
    <message>
        <source>The last metres are flown on small thrusters, which slide the ship without turning it. Press Dock, and the autopilot will line the two ports up.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Los últimos metros se hacen con propulsores pequeños, que desplazan la nave sin girarla. Pulsa Acoplar, y el piloto automático alineará los dos puertos.</translation>
    </message>
    <message>
        <source>The ships are docked</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Las naves están acopladas</translation>
    </message>
    <message>
        <source>The ports must meet face to face, and slowly.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Los puertos deben tocarse de frente, y despacio.</translation>
    </message>
    <message>
        <source>Press Dock, then ] a few times.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Pulsa Acoplar, y luego ] unas cuantas veces.</translation>
    </message>
    <message>
        <source>The two ships are now one body, with one circuit of pipes.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Ahora las dos naves son un solo cuerpo, con un solo circuito de tuberías.</translation>
    </message>
    <message>
        <source>Refuel</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/plane.json</extracomment>
        <translation>Reabastécete</translation>
    </message>
    <message>
        <source>The depot&apos;s tank is at a higher pressure than yours, so fuel will cross by itself. Open the fill valve.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>El tanque del depósito está a más presión que el tuyo, así que el combustible pasará solo. Abre la válvula de llenado.</translation>
    </message>
    <message>
        <source>Fuel aboard</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Combustible a bordo</translation>
    </message>
    <message>
        <source>It has a button among the controls below.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Tiene un botón en los mandos de abajo.</translation>
    </message>
    <message>
        <source>Press V.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Pulsa V.</translation>
    </message>
    <message>
        <source>A first thruster</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Tu primer propulsor</translation>
    </message>
    <message>
        <source>A bottle of gas, a valve and a nozzle make a rocket.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>Una botella de gas, una válvula y una tobera ya son un cohete.</translation>
    </message>
    <message>
        <source>Place a nozzle</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Coloca una tobera</translation>
    </message>
    <message>
        <source>A rocket moves by throwing mass the other way, and the nozzle does the throwing. Click the nozzle in the parts list, then click the lit tile.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>Un cohete avanza lanzando masa en sentido contrario, y la tobera es la que la lanza. Haz clic en la tobera de la lista de piezas, y luego en la casilla iluminada.</translation>
    </message>
    <message>
        <source>A nozzle is on the ship</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Hay una tobera en la nave</translation>
    </message>
    <message>
        <source>The parts list is just beside this panel. The part you need has a glowing frame.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>La lista de piezas está junto a este panel. La pieza que necesitas tiene un marco brillante.</translation>
    </message>
    <message>
        <source>Click Nozzle, move over the glowing hexagon under the valve, and click again.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Haz clic en Tobera, ve al hexágono brillante bajo la válvula y haz clic otra vez.</translation>
    </message>
    <message>
        <source>The small dot on its corner is a port, where a pipe can join.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>El puntito de su vértice es un puerto, donde se puede unir una tubería.</translation>
    </message>
    <message>
        <source>Pipe it up</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Conéctala</translation>
    </message>
    <message>
        <source>Gas goes only where there is a pipe. Take the pipe tool from the toolbar, or press P, and drag from one lit port to the other.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>El gas solo va por donde hay tubería. Toma la herramienta de tuberías de la barra, o pulsa P, y arrastra de un puerto iluminado al otro.</translation>
    </message>
    <message>
        <source>The valve is piped to the nozzle</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>La válvula está conectada a la tobera</translation>
    </message>
    <message>
        <source>The pipe finds its own way. You only give its two ends.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>La tubería encuentra su camino. Tú solo indicas los dos extremos.</translation>
    </message>
    <message>
        <source>Press P. Hold the mouse button on the ring under the valve, and let go on the ring at the top of the nozzle.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Pulsa P. Mantén el botón del ratón en el anillo bajo la válvula, y suéltalo en el anillo de lo alto de la tobera.</translation>
    </message>
    <message>
        <source>There is now a path from the bottle to space, and only the valve is in the way.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Ya hay un camino de la botella al espacio, y solo la válvula se interpone.</translation>
    </message>
    <message>
        <source>Fire it</source>
        <extracomment>name in lessons/first-thruster.json
----------
name in lessons/sizing.json</extracomment>
        <translation>Enciéndelo</translation>
    </message>
    <message>
        <source>The bottle holds nitrogen at 3 MPa, thirty times the pressure of air. Press Esc to put the pipe tool down, then double-click the valve to open it.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>La botella contiene nitrógeno a 3 MPa, treinta veces la presión del aire. Pulsa Esc para soltar la herramienta de tuberías, y haz doble clic en la válvula para abrirla.</translation>
    </message>
    <message>
        <source>A double click works a part only with the arrow tool, which Esc gives you.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>El doble clic solo acciona una pieza con la herramienta de la flecha, a la que vuelves con Esc.</translation>
    </message>
    <message>
        <source>Or press Start on the toolbar, which opens the valve for you.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>O pulsa Arrancar en la barra de herramientas, que abre la válvula por ti.</translation>
    </message>
    <message>
        <source>That is a rocket engine. Satellites turn themselves with ones just like it.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Eso es un motor cohete. Los satélites se orientan con otros iguales.</translation>
    </message>
    <message>
        <source>Type 8 mm as the throat and press Enter. If the bottle has run low, press Restart on the toolbar.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Escribe 8 mm en Garganta y pulsa Intro. Si a la botella le queda poco, pulsa Reiniciar en la barra de herramientas.</translation>
    </message>
    <message>
        <source>The gas generator</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>El generador de gas</translation>
    </message>
    <message>
        <source>Build a turbopump, the heart of a big engine.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Construye una turbobomba, el corazón de un gran motor.</translation>
    </message>
    <message>
        <source>Fit a turbine</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Instala una turbina</translation>
    </message>
    <message>
        <source>Its inlet meets the gas generator</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Su entrada da al generador de gas</translation>
    </message>
    <message>
        <source>Its outlet meets the exhaust</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Su salida da al escape</translation>
    </message>
    <message>
        <source>Its ports must land on the two loose pipe ends. You can select it and press R after placing it.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Sus puertos deben caer sobre los dos extremos sueltos de tubería. Puedes seleccionarla y pulsar R después de colocarla.</translation>
    </message>
    <message>
        <source>The inlet goes at the upper right, and the outlet at the lower left.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>La entrada va arriba a la derecha, y la salida, abajo a la izquierda.</translation>
    </message>
    <message>
        <source>The small chamber above it is the gas generator. It burns very rich, so that its gas will not melt the blades.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>La cámara pequeña de encima es el generador de gas. Quema una mezcla muy rica, para que su gas no funda los álabes.</translation>
    </message>
    <message>
        <source>Make it a turbopump</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Haz una turbobomba</translation>
    </message>
    <message>
        <source>A turbopump is a turbine and pumps on one shaft. Take the shaft tool (J), and drag from the turbine to each pump in turn.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Una turbobomba es una turbina y unas bombas en un mismo eje. Toma la herramienta de ejes (J) y arrastra de la turbina a cada bomba.</translation>
    </message>
    <message>
        <source>Both pumps turn with the turbine</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Ambas bombas giran con la turbina</translation>
    </message>
    <message>
        <source>The pumps are to the left and right of the turbine.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Las bombas están a la izquierda y a la derecha de la turbina.</translation>
    </message>
    <message>
        <source>Press J. Drag from the turbine to the left pump, then from the turbine to the right pump.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Pulsa J. Arrastra de la turbina a la bomba izquierda, y luego de la turbina a la bomba derecha.</translation>
    </message>
    <message>
        <source>The pumps feed the gas generator, which drives the turbine, which drives the pumps.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Las bombas alimentan el generador de gas, que mueve la turbina, que mueve las bombas.</translation>
    </message>
    <message>
        <source>Spin it up</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Hazla girar</translation>
    </message>
    <message>
        <source>Nothing is turning yet, so the pressure in the tanks must give the first push. Press Start, and watch the shaft gather speed.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Aún no gira nada, así que el primer impulso debe darlo la presión de los tanques. Pulsa Arrancar y mira cómo el eje gana velocidad.</translation>
    </message>
    <message>
        <source>Shaft speed</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Velocidad del eje</translation>
    </message>
    <message>
        <source>Once it turns, the loop feeds itself. It takes a few seconds.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>En cuanto gira, el ciclo se alimenta solo. Tarda unos segundos.</translation>
    </message>
    <message>
        <source>If you tried it before the shaft was joined, press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Si lo intentaste antes de unir el eje, pulsa Ctrl+R para empezar de cero.</translation>
    </message>
    <message>
        <source>It pulled itself up by its own bootstraps. You have built a turbopump.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Se ha puesto en marcha por sus propios medios. Has construido una turbobomba.</translation>
    </message>
    <message>
        <source>Take off a millimetre at a time, and watch the shaft&apos;s speed. Too narrow chokes the gas generator.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Quita un milímetro cada vez, y vigila la velocidad del eje. Si es demasiado estrecha, ahoga el generador de gas.</translation>
    </message>
    <message>
        <source>The heavy lifter</source>
        <extracomment>name in lessons/heavy-lifter.json</extracomment>
        <translation>Peso pesado</translation>
    </message>
    <message>
        <source>A fifth more thrust, and not a kilogram more.</source>
        <extracomment>description in lessons/heavy-lifter.json</extracomment>
        <translation>Una quinta parte más de empuje, y ni un kilogramo más.</translation>
    </message>
    <message>
        <source>Make it strong</source>
        <extracomment>name in lessons/heavy-lifter.json</extracomment>
        <translation>Hazlo potente</translation>
    </message>
    <message>
        <source>This engine gives 25 kN. Make it hold 30 kN for five seconds, within the mass limit. The more thrust, the better.</source>
        <extracomment>description in lessons/heavy-lifter.json</extracomment>
        <translation>Este motor da 25 kN. Haz que mantenga 30 kN durante cinco segundos, sin pasar del límite de masa. Cuanto más empuje, mejor.</translation>
    </message>
    <message>
        <source>Stronger pumps are heavier, but the batteries are far larger than a short burn needs.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>Las bombas más potentes pesan más, pero las baterías son mucho mayores de lo que necesita un encendido corto.</translation>
    </message>
    <message>
        <source>Raise both pumps in the same proportion, to keep the mixture.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>Sube ambas bombas en la misma proporción, para conservar la mezcla.</translation>
    </message>
    <message>
        <source>Set the fuel pump to 9.4 MPa, the oxygen pump to 7.7 MPa and the main battery to 1 MJ, and press Restart.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>Ajusta la bomba de combustible a 9,4 MPa, la de oxígeno a 7,7 MPa y la batería principal a 1 MJ, y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>Pressure buys thrust, and batteries pay for it.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>La presión compra empuje, y lo pagan las baterías.</translation>
    </message>
    <message>
        <source>Ignition and hard starts</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Ignición y arranques duros</translation>
    </message>
    <message>
        <source>Blow up an engine, then learn why it happened.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>Haz estallar un motor, y luego descubre por qué pasó.</translation>
    </message>
    <message>
        <source>Fit an igniter</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Instala un ignitor</translation>
    </message>
    <message>
        <source>Kerosene and oxygen need a spark. An igniter lights any chamber that it touches, so put one on the lit tile.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>El queroseno y el oxígeno necesitan una chispa. Un ignitor enciende cualquier cámara que toque, así que pon uno en la casilla iluminada.</translation>
    </message>
    <message>
        <source>An igniter is on the ship</source>
        <extracomment>name in lessons/ignition.json
----------
name in lessons/sizing.json</extracomment>
        <translation>Hay un ignitor en la nave</translation>
    </message>
    <message>
        <source>It needs no pipes and no wires.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>No necesita tuberías ni cables.</translation>
    </message>
    <message>
        <source>Click Igniter in the parts list, then the lit tile.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Haz clic en Ignitor en la lista de piezas, y luego en la casilla iluminada.</translation>
    </message>
    <message>
        <source>The start sequence will switch it on. Whoever wrote that sequence made a mistake.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>La secuencia de arranque lo activará. Quien escribió esa secuencia cometió un error.</translation>
    </message>
    <message>
        <source>Stand well back</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Apártate bien</translation>
    </message>
    <message>
        <source>This sequence opens the valves and runs the pumps first, and sparks two seconds later. Press Start, and watch the chamber.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>Esta secuencia abre primero las válvulas y pone en marcha las bombas, y da la chispa dos segundos después. Pulsa Arrancar y mira la cámara.</translation>
    </message>
    <message>
        <source>Something has broken</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Algo se ha roto</translation>
    </message>
    <message>
        <source>Nothing is lost: this is only a test stand.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>No se pierde nada: esto es solo un banco de pruebas.</translation>
    </message>
    <message>
        <source>The igniter must touch the chamber. Press Restart on the toolbar to run it again.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>El ignitor debe tocar la cámara. Pulsa Reiniciar en la barra de herramientas para repetirlo.</translation>
    </message>
    <message>
        <source>That was a hard start. Unburnt propellant pooled in the chamber, and then all burned at once.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Eso fue un arranque duro. El propelente sin quemar se acumuló en la cámara, y luego ardió todo de golpe.</translation>
    </message>
    <message>
        <source>Spark first</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Primero la chispa</translation>
    </message>
    <message>
        <source>The spark must be waiting when the propellants arrive. In the Sequences panel below, change the first step so that it turns the igniter on. Then press Restart on the toolbar for a new engine.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>La chispa debe estar esperando cuando lleguen los propelentes. En el panel Secuencias, abajo, cambia el primer paso para que active el ignitor. Luego pulsa Reiniciar en la barra de herramientas para tener un motor nuevo.</translation>
    </message>
    <message>
        <source>The first row sets the igniter to Off.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>La primera fila pone el ignitor en Desactivado.</translation>
    </message>
    <message>
        <source>Double-click Off in the first row&apos;s To column, and make it On. Then press Ctrl+R.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Haz doble clic en Desactivado, en la columna Valor de la primera fila, y cámbialo a Activado. Luego pulsa Ctrl+R.</translation>
    </message>
    <message>
        <source>Spark, then fuel, then oxidiser, then power. Now you know what this game is named after.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Chispa, luego combustible, luego comburente, luego potencia. Ya sabes de dónde viene el nombre del juego: “hard start” es arranque duro.</translation>
    </message>
    <message>
        <source>Landing</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Aterrizaje</translation>
    </message>
    <message>
        <source>Hop across the Moon, and come down on the pad.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Da un salto por la Luna y pósate en la plataforma.</translation>
    </message>
    <message>
        <source>Make it fit to fly</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Prepáralo para volar</translation>
    </message>
    <message>
        <source>This lander weighs 2 kN on the Moon, and its valve is too narrow to lift that. Set the valve&apos;s bore to 10 mm. Fit a reaction wheel too, to help keep it upright.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Este aterrizador pesa 2 kN en la Luna, y su válvula es demasiado estrecha para levantarlo. Ajusta el calibre de la válvula a 10 mm. Instala también una rueda de reacción, para ayudar a mantenerlo derecho.</translation>
    </message>
    <message>
        <source>Valve&apos;s bore</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Calibre de la válvula</translation>
    </message>
    <message>
        <source>To land, thrust must be able to go both above and below the ship&apos;s weight.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Para aterrizar, el empuje debe poder ser tanto mayor como menor que el peso de la nave.</translation>
    </message>
    <message>
        <source>Click the lit valve and type 10 mm as its bore. Then place the wheel on the lit tile.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Haz clic en la válvula iluminada y escribe 10 mm en Calibre. Luego coloca la rueda en la casilla iluminada.</translation>
    </message>
    <message>
        <source>It can now push with more than twice its weight, which leaves plenty to brake with.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Ahora puede empujar con más del doble de su peso, lo que deja de sobra para frenar.</translation>
    </message>
    <message>
        <source>Lift off and hover</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Despega y mantente en el sitio</translation>
    </message>
    <message>
        <source>Hold the Up key to open the throttle until the ship rises. Above 15 m, press Hover below, and the autopilot will match thrust to weight.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Mantén la flecha arriba para abrir el acelerador hasta que la nave suba. Por encima de 15 m, pulsa Estacionario, abajo, y el piloto automático igualará el empuje al peso.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Climb</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Ascenso</translation>
    </message>
    <message>
        <source>Down closes the throttle again. Do not climb too fast, as only gravity will stop you.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>La flecha abajo vuelve a cerrar el acelerador. No subas demasiado rápido, porque solo te frenará la gravedad.</translation>
    </message>
    <message>
        <source>Hold Up for a second, wait until the height passes 15 m, and press Hover.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Mantén la flecha arriba un segundo, espera a que la altura pase de 15 m y pulsa Estacionario.</translation>
    </message>
    <message>
        <source>Hovering burns fuel and gets you nowhere, so real landers brake as late as they dare.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>El vuelo estacionario gasta combustible y no lleva a ninguna parte, así que los aterrizadores reales frenan lo más tarde que se atreven.</translation>
    </message>
    <message>
        <source>Come down on the pad</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Pósate en la plataforma</translation>
    </message>
    <message>
        <source>To move sideways a lander tilts, and then it tilts back to stop. The pad is 120 m to the right. Press Land, or fly there yourself and touch down at under 5 m/s.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Para moverse de lado, un aterrizador se inclina, y luego se inclina al revés para frenar. La plataforma está 120 m a la derecha. Pulsa Aterrizar, o vuela tú hasta allí y toca el suelo a menos de 5 m/s.</translation>
    </message>
    <message>
        <source>Parked</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Estacionada</translation>
    </message>
    <message>
        <source>Distance to the pad</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Distancia a la plataforma</translation>
    </message>
    <message>
        <source>Stop your drift first, and only then come straight down.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Anula primero la deriva, y solo entonces baja en vertical.</translation>
    </message>
    <message>
        <source>Press Land. If it has no target, restart the step.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Pulsa Aterrizar. Si no tiene objetivo, reinicia el paso.</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <extracomment>name in lessons/meltdown.json</extracomment>
        <translation>Motor fundido</translation>
    </message>
    <message>
        <source>It runs beautifully, for a moment.</source>
        <extracomment>description in lessons/meltdown.json</extracomment>
        <translation>Funciona de maravilla, por un momento.</translation>
    </message>
    <message>
        <source>This engine destroys itself soon after it starts. Make it hold 22 kN for eight seconds. The higher its specific impulse, the better.</source>
        <extracomment>description in lessons/meltdown.json</extracomment>
        <translation>Este motor se destruye poco después de arrancar. Haz que mantenga 22 kN durante ocho segundos. Cuanto mayor sea su impulso específico, mejor.</translation>
    </message>
    <message>
        <source>Press Start, and read what the Events panel says.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>Pulsa Arrancar y lee lo que dice el panel Eventos.</translation>
    </message>
    <message>
        <source>Select the chamber, and watch its wall temperature.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>Selecciona la cámara y vigila su temperatura de pared.</translation>
    </message>
    <message>
        <source>Set the jacket&apos;s effectiveness to 45%, and press Restart.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>Ajusta la eficacia de la camisa al 45% y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>The wall lives only as long as the fuel carries its heat away.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>La pared solo dura mientras el combustible se lleve su calor.</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <extracomment>name in lessons/booster-engine.json
----------
name in lessons/chamber-length.json
----------
name in lessons/chamber-pressure.json
----------
name in lessons/kick-stage.json
----------
name in lessons/meltdown.json
----------
name in lessons/miser.json
----------
name in lessons/nozzles.json
----------
name in lessons/nuclear-engine.json
----------
name in lessons/sea-level-bell.json
----------
name in lessons/stalled-turbopump.json
----------
name in parts/engines.json
----------
name in parts/fragments.json</extracomment>
        <translation>Impulso específico</translation>
    </message>
    <message>
        <source>The miser</source>
        <extracomment>name in lessons/miser.json</extracomment>
        <translation>El tacaño</translation>
    </message>
    <message>
        <source>Squeeze the last second out of hydrazine.</source>
        <extracomment>description in lessons/miser.json</extracomment>
        <translation>Exprime hasta el último segundo de la hidracina.</translation>
    </message>
    <message>
        <source>Make it frugal</source>
        <extracomment>name in lessons/miser.json</extracomment>
        <translation>Hazlo ahorrador</translation>
    </message>
    <message>
        <source>Reach a specific impulse of 228 s at 2 kN or more, within the mass limit. The higher the specific impulse, the better.</source>
        <extracomment>description in lessons/miser.json</extracomment>
        <translation>Alcanza un impulso específico de 228 s con 2 kN o más, sin pasar del límite de masa. Cuanto mayor sea el impulso específico, mejor.</translation>
    </message>
    <message>
        <source>A larger bell gains impulse, but weighs more.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>Una campana más grande gana impulso, pero pesa más.</translation>
    </message>
    <message>
        <source>Save the mass elsewhere: the helium bottle is heavy.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>Ahorra masa en otra parte: la botella de helio pesa mucho.</translation>
    </message>
    <message>
        <source>Set the area ratio to 100, make the helium bottle of composite, and press Restart.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>Ajusta la relación de áreas a 100, haz la botella de helio de compuesto de carbono y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>Mass saved in one place can be spent in another.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>La masa que se ahorra en un sitio se puede gastar en otro.</translation>
    </message>
    <message>
        <source>Pressure-fed, and mixture ratio</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Alimentación por presión y relación de mezcla</translation>
    </message>
    <message>
        <source>Two liquids that burn on contact, in the right proportion.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>Dos líquidos que arden por contacto, en la proporción justa.</translation>
    </message>
    <message>
        <source>Bring them together</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Júntalos</translation>
    </message>
    <message>
        <source>There is no air in space, so a rocket carries an oxidiser to burn its fuel with. Pipe the oxidiser valve to the chamber, and press Start. These two light as soon as they meet.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>En el espacio no hay aire, así que un cohete lleva un comburente con que quemar su combustible. Conecta la válvula de comburente a la cámara y pulsa Arrancar. Estos dos prenden en cuanto se tocan.</translation>
    </message>
    <message>
        <source>Flame temperature</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Temperatura de la llama</translation>
    </message>
    <message>
        <source>The chamber has two inlets on top. The fuel&apos;s is piped already.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>La cámara tiene dos entradas arriba. La del combustible ya está conectada.</translation>
    </message>
    <message>
        <source>Press P, drag between the two lit ports, then press S.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Pulsa P, arrastra entre los dos puertos iluminados y pulsa S.</translation>
    </message>
    <message>
        <source>It burns, but much of the fuel leaves unburnt for want of oxidiser.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Arde, pero buena parte del combustible sale sin quemar por falta de comburente.</translation>
    </message>
    <message>
        <source>Set the mixture</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Ajusta la mezcla</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <extracomment>name in lessons/channel-size.json
----------
name in lessons/mixture-ratio.json
----------
name in parts/fragments.json</extracomment>
        <translation>Relación de mezcla</translation>
    </message>
    <message>
        <source>Watch the ratio here as you change the bore.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Vigila aquí la relación mientras cambias el calibre.</translation>
    </message>
    <message>
        <source>Engines run a little rich in fuel, which makes the exhaust lighter and spares the walls.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Los motores usan una mezcla algo rica en combustible, lo que aligera el escape y protege las paredes.</translation>
    </message>
    <message>
        <source>Push harder</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Empuja más</translation>
    </message>
    <message>
        <source>Helium pushes both liquids, so the tanks must be at a higher pressure than the chamber. Raise the regulator for more thrust, but remember that the tanks are rated for 1.9 MPa.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>El helio empuja ambos líquidos, así que los tanques deben estar a más presión que la cámara. Sube el regulador para tener más empuje, pero recuerda que la presión nominal de los tanques es de 1,9 MPa.</translation>
    </message>
    <message>
        <source>The regulator is under the helium bottle at the top.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>El regulador está arriba, bajo la botella de helio.</translation>
    </message>
    <message>
        <source>Set it to 1.8 MPa.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Ajústalo a 1,8 MPa.</translation>
    </message>
    <message>
        <source>Any more would need thicker tanks. That limit is the reason for pumps.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Para más harían falta tanques más gruesos. Ese límite es la razón de ser de las bombas.</translation>
    </message>
    <message>
        <source>No spark</source>
        <extracomment>name in lessons/no-spark.json</extracomment>
        <translation>Sin chispa</translation>
    </message>
    <message>
        <source>The turbopump spins, and the chamber stays dark.</source>
        <extracomment>description in lessons/no-spark.json</extracomment>
        <translation>La turbobomba gira, y la cámara sigue a oscuras.</translation>
    </message>
    <message>
        <source>Someone has tidied this engine, and now it will not light. Make it hold 33 kN. The more thrust, the better.</source>
        <extracomment>description in lessons/no-spark.json</extracomment>
        <translation>Alguien ha puesto orden en este motor, y ahora no prende. Haz que mantenga 33 kN. Cuanto más empuje, mejor.</translation>
    </message>
    <message>
        <source>Count the chambers, and then count the igniters.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Cuenta las cámaras, y luego cuenta los ignitores.</translation>
    </message>
    <message>
        <source>An igniter must touch the chamber that it lights.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Un ignitor debe tocar la cámara que enciende.</translation>
    </message>
    <message>
        <source>Place an igniter to the right of the main chamber, and press Restart.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Coloca un ignitor a la derecha de la cámara principal, y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>Every fire needs its own spark.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Cada fuego necesita su propia chispa.</translation>
    </message>
    <message>
        <source>Nozzles</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Toberas</translation>
    </message>
    <message>
        <source>Get more push from every kilogram.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Saca más empuje de cada kilogramo.</translation>
    </message>
    <message>
        <source>A plain hole</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Un simple agujero</translation>
    </message>
    <message>
        <source>This nozzle has no bell, so the gas leaves at just the speed of sound. Pipe the valve to it with the pipe tool (P).</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Esta tobera no tiene campana, así que el gas sale solo a la velocidad del sonido. Conéctale la válvula con la herramienta de tuberías (P).</translation>
    </message>
    <message>
        <source>The valve is already open.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>La válvula ya está abierta.</translation>
    </message>
    <message>
        <source>Specific impulse is an engine&apos;s economy: the seconds for which a kilogram of propellant can hold up a kilogram.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>El impulso específico es el rendimiento de un motor: los segundos que un kilogramo de propelente puede sostener un kilogramo.</translation>
    </message>
    <message>
        <source>Add a bell</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Añade una campana</translation>
    </message>
    <message>
        <source>Past the throat, gas speeds up as the passage widens. Select the nozzle and raise its area ratio, which is the exit&apos;s area over the throat&apos;s.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Pasada la garganta, el gas se acelera a medida que el conducto se ensancha. Selecciona la tobera y sube su relación de áreas, que es el área de salida dividida por la de la garganta.</translation>
    </message>
    <message>
        <source>The first few steps gain the most.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Los primeros aumentos son los que más ganan.</translation>
    </message>
    <message>
        <source>Set the area ratio to 50.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Ajusta la relación de áreas a 50.</translation>
    </message>
    <message>
        <source>The same flow now pushes a third harder. In air a bell this wide would lose thrust, so first stages have short ones.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>El mismo caudal empuja ahora un tercio más. En el aire, una campana tan ancha perdería empuje, y por eso las primeras etapas las llevan cortas.</translation>
    </message>
    <message>
        <source>A lighter gas</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Un gas más ligero</translation>
    </message>
    <message>
        <source>At one temperature, light molecules move faster than heavy ones. Select the supply, and choose a lighter fluid than nitrogen.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>A igual temperatura, las moléculas ligeras se mueven más rápido que las pesadas. Selecciona la fuente y elige un fluido más ligero que el nitrógeno.</translation>
    </message>
    <message>
        <source>A molecule of nitrogen weighs seven times as much as an atom of helium.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Una molécula de nitrógeno pesa siete veces lo que un átomo de helio.</translation>
    </message>
    <message>
        <source>Set the supply&apos;s fluid to Helium.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Cambia el fluido de la fuente a Helio.</translation>
    </message>
    <message>
        <source>That is why the most frugal engines run on hydrogen.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Por eso los motores que menos gastan funcionan con hidrógeno.</translation>
    </message>
    <message>
        <source>A hotter gas</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Un gas más caliente</translation>
    </message>
    <message>
        <source>A nozzle turns heat into speed, so give it more heat. Raise the supply&apos;s temperature.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Una tobera convierte el calor en velocidad, así que dale más calor. Sube la temperatura de la fuente.</translation>
    </message>
    <message>
        <source>Exhaust speed goes with the square root of the temperature.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>La velocidad de salida es proporcional a la raíz cuadrada de la temperatura.</translation>
    </message>
    <message>
        <source>Set the supply&apos;s temperature to 1000 K.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Ajusta la temperatura de la fuente a 1000 K.</translation>
    </message>
    <message>
        <source>Hot, light and well expanded: the rest of an engine exists to give the nozzle such a gas.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Caliente, ligero y bien expandido: el resto del motor existe para dar a la tobera un gas así.</translation>
    </message>
    <message>
        <source>Nuclear</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Nuclear</translation>
    </message>
    <message>
        <source>No flame at all: just hydrogen and a very hot core.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>Sin llama alguna: solo hidrógeno y un núcleo muy caliente.</translation>
    </message>
    <message>
        <source>Fit the core</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Instala el núcleo</translation>
    </message>
    <message>
        <source>The reactor feeds the nozzle</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>El reactor alimenta la tobera</translation>
    </message>
    <message>
        <source>Reactor&apos;s bore</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Calibre del reactor</translation>
    </message>
    <message>
        <source>It goes where a chamber would, and needs no turning.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Va donde iría una cámara, y no hace falta girarlo.</translation>
    </message>
    <message>
        <source>Drums round the core set its power, and the controller beside it turns them.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Unos tambores alrededor del núcleo fijan su potencia, y el controlador que tiene al lado los gira.</translation>
    </message>
    <message>
        <source>Go critical</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Alcanza la criticidad</translation>
    </message>
    <message>
        <source>The core takes several seconds to warm.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>El núcleo tarda varios segundos en calentarse.</translation>
    </message>
    <message>
        <source>It is much cooler than a flame, and already beats every chemical engine.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Está mucho más frío que una llama, y ya supera a cualquier motor químico.</translation>
    </message>
    <message>
        <source>Run it hotter</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Caliéntalo más</translation>
    </message>
    <message>
        <source>The controller holds the core at 2000 K. Select the controller and raise its target, but not so far that the core melts.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>El controlador mantiene el núcleo a 2000 K. Selecciona el controlador y sube su objetivo, pero no tanto que el núcleo se funda.</translation>
    </message>
    <message>
        <source>Specific impulse goes with the square root of the temperature.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>El impulso específico es proporcional a la raíz cuadrada de la temperatura.</translation>
    </message>
    <message>
        <source>Set the target to 2500 K.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Ajusta el objetivo a 2500 K.</translation>
    </message>
    <message>
        <source>That is nearly twice the best flame. The core stays hot after shutdown, so the stop sequence keeps hydrogen flowing.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Es casi el doble que la mejor llama. El núcleo sigue caliente tras el apagado, así que la secuencia de parada mantiene el flujo de hidrógeno.</translation>
    </message>
    <message>
        <source>One liquid that makes its own heat.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>Un solo líquido que produce su propio calor.</translation>
    </message>
    <message>
        <source>Fit the catalyst</source>
        <extracomment>name in lessons/one-propellant.json</extracomment>
        <translation>Instala el catalizador</translation>
    </message>
    <message>
        <source>Hydrazine falls apart into hot gas when it touches a catalyst, with no flame to light. Put a catalyst bed just above the nozzle, and press Start.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>La hidracina se descompone en gas caliente al tocar un catalizador, sin llama que encender. Pon un lecho catalítico justo encima de la tobera y pulsa Arrancar.</translation>
    </message>
    <message>
        <source>Ports that touch are joined, so the bed needs no pipe to the nozzle.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Los puertos que se tocan quedan unidos, así que el lecho no necesita tubería hasta la tobera.</translation>
    </message>
    <message>
        <source>Place it on the lit tile without turning it, then press S.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Colócalo en la casilla iluminada sin girarlo, y pulsa S.</translation>
    </message>
    <message>
        <source>The gas is hot and light, which gives about three times the specific impulse of cold nitrogen.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>El gas es caliente y ligero, lo que da cerca del triple de impulso específico que el nitrógeno frío.</translation>
    </message>
    <message>
        <source>Feed it properly</source>
        <extracomment>name in lessons/one-propellant.json</extracomment>
        <translation>Aliméntalo bien</translation>
    </message>
    <message>
        <source>More flow through the same throat raises the pressure in the bed, and the thrust with it.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Más caudal por la misma garganta sube la presión en el lecho, y con ella el empuje.</translation>
    </message>
    <message>
        <source>Hover on Mars</source>
        <extracomment>name in lessons/one-propellant.json</extracomment>
        <translation>Suspendido sobre Marte</translation>
    </message>
    <message>
        <source>With only one liquid there is no mixture to upset, so one valve throttles the engine. Select the valve, and find the thrust that would hold 400 kg above Mars.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>Con un solo líquido no hay mezcla que alterar, así que basta una válvula para regular el motor. Selecciona la válvula y busca el empuje que sostendría 400 kg sobre Marte.</translation>
    </message>
    <message>
        <source>The valve does little until it is the narrowest place in the line.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>La válvula influye poco hasta que es el punto más estrecho de la línea.</translation>
    </message>
    <message>
        <source>Set the opening to about 18%.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Ajusta la apertura a cerca del 18%.</translation>
    </message>
    <message>
        <source>Engines like this lowered the Curiosity rover onto Mars.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Motores como este posaron el róver Curiosity en Marte.</translation>
    </message>
    <message>
        <source>Power</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/engines.json
----------
name in parts/flight.json
----------
name in parts/fragments.json
----------
name in parts/power.json
----------
name in parts/pumps.json</extracomment>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>An ion engine runs on sunlight, if you catch enough.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>Un motor iónico funciona con luz solar, si captas la suficiente.</translation>
    </message>
    <message>
        <source>Run on the battery</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Usa la batería</translation>
    </message>
    <message>
        <source>An ion thruster throws xenon eight times as fast as any flame could, using 7 kW of electricity. Press Start, and see how long the battery lasts.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>Un propulsor iónico lanza xenón ocho veces más rápido que cualquier llama, con 7 kW de electricidad. Pulsa Arrancar y mira cuánto dura la batería.</translation>
    </message>
    <message>
        <source>The thruster has xenon</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>El propulsor tiene xenón</translation>
    </message>
    <message>
        <source>Battery</source>
        <extracomment>name in lessons/power.json
----------
name in parts/power.json</extracomment>
        <translation>Batería</translation>
    </message>
    <message>
        <source>The battery&apos;s charge is shown on the battery itself.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>La carga de la batería se ve en la propia batería.</translation>
    </message>
    <message>
        <source>A battery stores energy but makes none. This engine needs to run for months.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Una batería almacena energía, pero no la produce. Este motor tiene que funcionar durante meses.</translation>
    </message>
    <message>
        <source>Catch the sun</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Capta el sol</translation>
    </message>
    <message>
        <source>A solar panel makes power for as long as the sun shines. Place one on the lit tile.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>Un panel solar produce energía mientras brille el sol. Coloca uno en la casilla iluminada.</translation>
    </message>
    <message>
        <source>Power from a panel</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Potencia de un panel</translation>
    </message>
    <message>
        <source>It feeds the whole ship with no wires.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Alimenta toda la nave sin cables.</translation>
    </message>
    <message>
        <source>Click Solar panel in the parts list, then the lit tile.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Haz clic en Panel solar en la lista de piezas, y luego en la casilla iluminada.</translation>
    </message>
    <message>
        <source>The panel gives 2 kW and the thruster wants 7, so the thruster must make do with less.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>El panel da 2 kW y el propulsor pide 7, así que tendrá que conformarse con menos.</translation>
    </message>
    <message>
        <source>Balance the budget</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Cuadra las cuentas</translation>
    </message>
    <message>
        <source>Supply must beat demand, or the battery never recovers. Add panels, or make this one larger, until the battery charges at full thrust.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>La producción debe superar al consumo, o la batería nunca se recupera. Añade paneles, o agranda este, hasta que la batería se cargue con el empuje al máximo.</translation>
    </message>
    <message>
        <source>You need more than 7 kW in all. The more you have over, the faster it charges.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Necesitas más de 7 kW en total. Cuanto más te sobre, más rápido se carga.</translation>
    </message>
    <message>
        <source>Select the panel, and set its rated power to 12 kW.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Selecciona el panel y ajusta su potencia nominal a 12 kW.</translation>
    </message>
    <message>
        <source>All that for the weight of a letter. But kept up for a month, it adds kilometres a second.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Todo eso para empujar lo que pesa una carta. Pero, mantenido un mes, suma kilómetros por segundo.</translation>
    </message>
    <message>
        <source>Pressure and flow</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Presión y caudal</translation>
    </message>
    <message>
        <source>Pressure pushes, narrow places resist, and flow is the result.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>La presión empuja, los estrechamientos resisten, y el resultado es el caudal.</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Cierra el hueco</translation>
    </message>
    <message>
        <source>Water flows from high pressure to low: here from 200 kPa at the supply to 100 kPa in the open air. Put an orifice, a plate with a small hole, in the gap.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>El agua va de la presión alta a la baja: aquí, de 200 kPa en la fuente a 100 kPa al aire libre. Pon en el hueco un orificio, que es una placa con un agujero pequeño.</translation>
    </message>
    <message>
        <source>A part joins any pipe that touches its ports, so this needs no new pipes.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Una pieza se une a cualquier tubería que toque sus puertos, así que no hacen falta tuberías nuevas.</translation>
    </message>
    <message>
        <source>Click Orifice in the parts list, then the lit tile.</source>
        <extracomment>help in lessons/pressure-and-flow.json
----------
help in lessons/series-and-parallel.json</extracomment>
        <translation>Haz clic en Orificio en la lista de piezas, y luego en la casilla iluminada.</translation>
    </message>
    <message>
        <source>Nearly all of the 100 kPa of difference is spent in that one small hole.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Casi todos los 100 kPa de diferencia se gastan en ese pequeño agujero.</translation>
    </message>
    <message>
        <source>Double the flow</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Duplica el caudal</translation>
    </message>
    <message>
        <source>Select the supply and raise its pressure until the flow has doubled. It will take more than you might think.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>Selecciona la fuente y sube su presión hasta que el caudal se duplique. Hará falta más de lo que crees.</translation>
    </message>
    <message>
        <source>Flow goes with the square root of the difference in pressure.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>El caudal es proporcional a la raíz cuadrada de la diferencia de presión.</translation>
    </message>
    <message>
        <source>Twice the flow needs four times the difference. Set the supply to 500 kPa.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>El doble de caudal requiere cuatro veces la diferencia. Ajusta la fuente a 500 kPa.</translation>
    </message>
    <message>
        <source>Twice the flow costs four times the pressure, because the water must go twice as fast.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>El doble de caudal cuesta cuatro veces la presión, porque el agua debe ir el doble de rápido.</translation>
    </message>
    <message>
        <source>Widen the hole</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Ensancha el agujero</translation>
    </message>
    <message>
        <source>Pressure is expensive, since it needs thick walls and big pumps. Get four times this flow without going over 550 kPa, by changing the orifice&apos;s bore.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>La presión sale cara, porque exige paredes gruesas y bombas grandes. Consigue cuatro veces este caudal sin pasar de 550 kPa, cambiando el calibre del orificio.</translation>
    </message>
    <message>
        <source>Supply pressure</source>
        <extracomment>name in lessons/pressure-and-flow.json
----------
name in lessons/series-and-parallel.json
----------
name in lessons/sizing.json
----------
name in lessons/valves.json</extracomment>
        <translation>Presión de la fuente</translation>
    </message>
    <message>
        <source>Flow goes with the area of the hole.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>El caudal es proporcional al área del agujero.</translation>
    </message>
    <message>
        <source>Select the orifice and set its bore to 6 mm.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Selecciona el orificio y ajusta su calibre a 6 mm.</translation>
    </message>
    <message>
        <source>Twice the bore passes four times the flow. When a line is starved, look for its narrowest place.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>El doble de calibre deja pasar cuatro veces el caudal. Cuando a una línea le falte caudal, busca su punto más estrecho.</translation>
    </message>
    <message>
        <source>Pumps</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Make the pressure where you need it, and keep the tank light.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>Crea la presión donde la necesitas, y mantén ligero el tanque.</translation>
    </message>
    <message>
        <source>Fit a pump</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Instala una bomba</translation>
    </message>
    <message>
        <source>A tank that holds high pressure is heavy, so big rockets keep theirs low and use pumps. Put an electric pump in the gap, select it, and turn its throttle right up.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>Un tanque de alta presión pesa mucho, así que los cohetes grandes la mantienen baja y usan bombas. Pon una bomba eléctrica en el hueco, selecciónala y sube su acelerador al máximo.</translation>
    </message>
    <message>
        <source>Pump outlet</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Salida de la bomba</translation>
    </message>
    <message>
        <source>The pump adds its own rise to the 400 kPa that the tank gives it.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>La bomba suma su propio aumento a los 400 kPa que le da el tanque.</translation>
    </message>
    <message>
        <source>Place it on the lit tile, press Esc, click it, and set Throttle to 100%.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Colócala en la casilla iluminada, pulsa Esc, haz clic en ella y ajusta Acelerador al 100%.</translation>
    </message>
    <message>
        <source>With the valve shut, the pump gives its greatest rise, called its shut-off pressure.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Con la válvula cerrada, la bomba da su mayor aumento, llamado presión de cierre.</translation>
    </message>
    <message>
        <source>Let it flow</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Déjala correr</translation>
    </message>
    <message>
        <source>A pump&apos;s power goes into flow times pressure. Double-click the valve, and watch the pump&apos;s power in the inspector.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>La potencia de una bomba se va en caudal por presión. Haz doble clic en la válvula y mira la potencia de la bomba en el inspector.</translation>
    </message>
    <message>
        <source>Press Esc first, if there is still a part in your hand.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Pulsa antes Esc, si aún tienes una pieza en la mano.</translation>
    </message>
    <message>
        <source>Or press Start on the toolbar.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>O pulsa Arrancar en la barra de herramientas.</translation>
    </message>
    <message>
        <source>The rise sags a little as the flow grows, and the battery pays for every litre.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>El aumento decae un poco al crecer el caudal, y la batería paga cada litro.</translation>
    </message>
    <message>
        <source>A stronger pump</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Una bomba más potente</translation>
    </message>
    <message>
        <source>The faster the water leaves, the harder it pushes. Raise the pump&apos;s shut-off pressure until the thrust passes 200 N.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>Cuanto más rápido sale el agua, más empuja. Sube la presión de cierre de la bomba hasta que el empuje pase de 200 N.</translation>
    </message>
    <message>
        <source>Thrust here is nearly in proportion to the pressure at the nozzle.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Aquí el empuje es casi proporcional a la presión en la tobera.</translation>
    </message>
    <message>
        <source>Set the shut-off pressure to 4 MPa.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Ajusta la presión de cierre a 4 MPa.</translation>
    </message>
    <message>
        <source>The nozzle sees ten times the tank&apos;s pressure, and the tank is no heavier for it.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>La tobera recibe diez veces la presión del tanque, y el tanque no pesa más por ello.</translation>
    </message>
    <message>
        <source>Regulators</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Reguladores</translation>
    </message>
    <message>
        <source>Steady thrust from a bottle that is running down.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>Empuje constante con una botella que se va vaciando.</translation>
    </message>
    <message>
        <source>Tame the bottle</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Doma la botella</translation>
    </message>
    <message>
        <source>This bottle is at 20 MPa, and that will fall as it empties. A regulator opens just enough to hold its outlet at a set pressure. Put one in the gap, and press Start on the toolbar.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>Esta botella está a 20 MPa, que irán bajando al vaciarse. Un regulador se abre lo justo para mantener su salida a una presión de consigna. Pon uno en el hueco y pulsa Arrancar en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Start runs the ship&apos;s start sequence, which here opens the valve.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Arrancar ejecuta la secuencia de arranque de la nave, que aquí abre la válvula.</translation>
    </message>
    <message>
        <source>Place the regulator on the lit tile without turning it, then press S.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Coloca el regulador en la casilla iluminada sin girarlo, y pulsa S.</translation>
    </message>
    <message>
        <source>The bottle&apos;s pressure is falling, but the gauge and the thrust stay put.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>La presión de la botella baja, pero el manómetro y el empuje no se mueven.</translation>
    </message>
    <message>
        <source>Dial a thrust</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Elige un empuje</translation>
    </message>
    <message>
        <source>Thrust goes with the pressure that feeds the nozzle, and 1 MPa gives about 80 N. Select the regulator and set it for 110 N.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>El empuje es proporcional a la presión que alimenta la tobera, y 1 MPa da unos 80 N. Selecciona el regulador y ajústalo para obtener 110 N.</translation>
    </message>
    <message>
        <source>You need a little over a third more pressure.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Necesitas subir la presión algo más de un tercio.</translation>
    </message>
    <message>
        <source>Set it to 1.35 MPa.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Ajústalo a 1,35 MPa.</translation>
    </message>
    <message>
        <source>One setting now decides the thrust, whatever is left in the bottle.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Ahora un solo ajuste decide el empuje, quede lo que quede en la botella.</translation>
    </message>
    <message>
        <source>Mind the relief valve</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Ojo con la válvula de alivio</translation>
    </message>
    <message>
        <source>The relief valve dumps gas above 1.5 MPa, in case the regulator sticks open. Reach 160 N without losing any gas through it.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>La válvula de alivio suelta gas por encima de 1,5 MPa, por si el regulador se atasca abierto. Llega a 160 N sin perder gas por ella.</translation>
    </message>
    <message>
        <source>The relief valve must open at a higher pressure than the regulator holds.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>La válvula de alivio debe abrirse a una presión mayor que la que mantiene el regulador.</translation>
    </message>
    <message>
        <source>Set the relief valve&apos;s cracking pressure to 2.5 MPa, and the regulator to 2 MPa.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Ajusta la presión de apertura de la válvula de alivio a 2,5 MPa, y el regulador a 2 MPa.</translation>
    </message>
    <message>
        <source>Set a relief valve above the working pressure, and below what would burst the line.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Ajusta una válvula de alivio por encima de la presión de trabajo, y por debajo de la que reventaría la línea.</translation>
    </message>
    <message>
        <source>The rocket equation</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>La ecuación del cohete</translation>
    </message>
    <message>
        <source>How fast a ship can go, and why more fuel helps less and less.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>Qué velocidad puede alcanzar una nave, y por qué más combustible ayuda cada vez menos.</translation>
    </message>
    <message>
        <source>Burn it all</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Quémalo todo</translation>
    </message>
    <message>
        <source>Delta-v is the speed that a ship can gain: its exhaust speed, times the logarithm of its full mass over its empty mass. Press Start, and let the tank run dry.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>El delta-v es la velocidad que puede ganar una nave: la velocidad de salida de sus gases por el logaritmo del cociente entre su masa llena y su masa vacía. Pulsa Arrancar y deja que el tanque se vacíe.</translation>
    </message>
    <message>
        <source>Speed gained</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Velocidad ganada</translation>
    </message>
    <message>
        <source>The burn takes about seven seconds.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>El encendido dura unos siete segundos.</translation>
    </message>
    <message>
        <source>Press S.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Pulsa S.</translation>
    </message>
    <message>
        <source>The ship sped up more quickly as it grew lighter.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>La nave aceleraba más a medida que se aligeraba.</translation>
    </message>
    <message>
        <source>Lose dead weight</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Suelta lastre</translation>
    </message>
    <message>
        <source>Every kilogram that is not propellant must be carried to the end. The battery on the right is heavy and does nothing here. Select it, press Delete, and then press Restart on the toolbar.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>Cada kilogramo que no es propelente hay que cargarlo hasta el final. La batería de la derecha pesa mucho y aquí no hace nada. Selecciónala, pulsa Supr y luego pulsa Reiniciar en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Select a part to see its mass in the inspector.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Selecciona una pieza para ver su masa en el inspector.</translation>
    </message>
    <message>
        <source>Click the lit battery, press Delete, then press Ctrl+R.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Haz clic en la batería iluminada, pulsa Supr y luego Ctrl+R.</translation>
    </message>
    <message>
        <source>The same fuel gave far more speed. That is why rockets drop their empty stages.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>El mismo combustible dio mucha más velocidad. Por eso los cohetes sueltan sus etapas vacías.</translation>
    </message>
    <message>
        <source>Add fuel</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Añade combustible</translation>
    </message>
    <message>
        <source>Now fill the hydrazine tank further, and press Restart. Doubling the delta-v takes more than double the fuel, since the extra fuel has to be carried too.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>Ahora llena más el tanque de hidracina y pulsa Reiniciar. Duplicar el delta-v exige más del doble de combustible, porque el combustible extra también hay que cargarlo.</translation>
    </message>
    <message>
        <source>Set the fill to 30%, then press Ctrl+R.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Ajusta el llenado al 30% y pulsa Ctrl+R.</translation>
    </message>
    <message>
        <source>Each further step costs more than the last. Orbit takes 9 km/s, so a launcher is nine tenths propellant.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Cada paso cuesta más que el anterior. Llegar a órbita exige 9 km/s, así que nueve décimas partes de un lanzador son propelente.</translation>
    </message>
    <message>
        <source>Series and parallel</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Serie y paralelo</translation>
    </message>
    <message>
        <source>Resistances in a row add up. Side by side, their flows do.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>En fila se suman las resistencias. Lado a lado, sus caudales.</translation>
    </message>
    <message>
        <source>Two in a row</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Dos en fila</translation>
    </message>
    <message>
        <source>Alone, the first orifice would pass 0.2 kg/s. Put a second in the gap, so that the water must go through both.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>Por sí solo, el primer orificio dejaría pasar 0,2 kg/s. Pon otro en el hueco, para que el agua tenga que atravesar los dos.</translation>
    </message>
    <message>
        <source>Parts that the same flow passes through in turn are in series.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Las piezas que un mismo caudal atraviesa una tras otra están en serie.</translation>
    </message>
    <message>
        <source>Each hole now gets half the pressure, so the flow is 71% of what one would pass.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Cada agujero recibe ahora la mitad de la presión, así que el caudal es el 71% del que dejaría pasar uno solo.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Give the water a second way round the first orifice. Place another on the lit tile, and pipe its two ports to the two ports of the first.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>Dale al agua un segundo camino que rodee el primer orificio. Coloca otro en la casilla iluminada y conecta sus dos puertos a los dos puertos del primero.</translation>
    </message>
    <message>
        <source>There are three orifices</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Hay tres orificios</translation>
    </message>
    <message>
        <source>Parts that share both their ends are in parallel. Press P for the pipe tool.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Las piezas que comparten ambos extremos están en paralelo. Pulsa P para usar la herramienta de tuberías.</translation>
    </message>
    <message>
        <source>Drag from the left port of the new orifice to the left port of the first, then do the same on the right.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Arrastra del puerto izquierdo del orificio nuevo al puerto izquierdo del primero, y haz lo mismo a la derecha.</translation>
    </message>
    <message>
        <source>The pair passes water twice as easily, yet the flow rose by only a quarter. Something else is holding it back.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>La pareja deja pasar el agua con el doble de facilidad, pero el caudal solo subió una cuarta parte. Otra cosa lo está frenando.</translation>
    </message>
    <message>
        <source>Find the bottleneck</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Busca el cuello de botella</translation>
    </message>
    <message>
        <source>The part with the largest drop in pressure rules the flow. Leave the first orifice and the supply as they are, and widen the one that matters.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>La pieza con la mayor caída de presión manda sobre el caudal. Deja como están el primer orificio y la fuente, y ensancha el que importa.</translation>
    </message>
    <message>
        <source>Bore of the first</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Calibre del primero</translation>
    </message>
    <message>
        <source>Select each orifice, and compare its inlet and outlet pressures in the inspector.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Selecciona cada orificio y compara sus presiones de entrada y de salida en el inspector.</translation>
    </message>
    <message>
        <source>The lone orifice by the drain takes four fifths of the pressure. Set its bore to 6 mm.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>El orificio solitario junto al desagüe se lleva cuatro quintas partes de la presión. Ajusta su calibre a 6 mm.</translation>
    </message>
    <message>
        <source>Mend the worst restriction first. Widening anything else changes very little.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Arregla primero la peor restricción. Ensanchar cualquier otra cosa cambia muy poco.</translation>
    </message>
    <message>
        <source>Burn the turbine&apos;s exhaust again, and waste nothing.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>Vuelve a quemar el escape de la turbina, y no desperdicies nada.</translation>
    </message>
    <message>
        <source>Close the cycle</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>Cierra el ciclo</translation>
    </message>
    <message>
        <source>Here all the oxygen goes through the preburner and the turbine, with just enough fuel to warm it. It is far too good to throw away. Pipe the turbine&apos;s outlet to the chamber&apos;s oxidiser port.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>Aquí todo el oxígeno pasa por la precámara y la turbina, con el combustible justo para calentarlo. Es demasiado valioso para tirarlo. Conecta la salida de la turbina al puerto de comburente de la cámara.</translation>
    </message>
    <message>
        <source>The turbine feeds the chamber</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>La turbina alimenta la cámara</translation>
    </message>
    <message>
        <source>The pipe tool is P.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>La herramienta de tuberías es la P.</translation>
    </message>
    <message>
        <source>Drag between the two lit ports.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Arrastra entre los dos puertos iluminados.</translation>
    </message>
    <message>
        <source>The turbine now exhausts into the chamber, so the pumps must beat both of them together.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Ahora la turbina descarga en la cámara, así que las bombas deben vencer a las dos juntas.</translation>
    </message>
    <message>
        <source>Light both fires</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>Enciende los dos fuegos</translation>
    </message>
    <message>
        <source>Hot gas takes far more room than liquid. Press Esc, click your new pipe, and set its bore to 40 mm. Then press Start, and give it ten seconds.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>El gas caliente ocupa mucho más que el líquido. Pulsa Esc, haz clic en tu nueva tubería y ajusta su calibre a 40 mm. Luego pulsa Arrancar y dale diez segundos.</translation>
    </message>
    <message>
        <source>The shaft is slow at first, and then runs away to full speed.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>El eje va lento al principio, y luego se dispara hasta su velocidad máxima.</translation>
    </message>
    <message>
        <source>Set the pipe&apos;s bore to 40 mm, then press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Ajusta el calibre de la tubería a 40 mm y pulsa Ctrl+R para empezar de cero.</translation>
    </message>
    <message>
        <source>That is over three times the gas generator&apos;s chamber pressure. Select the oxygen pump to see what it costs.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Es más del triple de la presión de cámara del motor con generador de gas. Selecciona la bomba de oxígeno para ver lo que cuesta.</translation>
    </message>
    <message>
        <source>Throttle by a thread</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>Regula con un hilo</translation>
    </message>
    <message>
        <source>The small valve called throttle feeds the preburner its fuel, and so sets the turbine&apos;s power. Close it part way to bring the whole engine down.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>La válvula pequeña llamada throttle da el combustible a la precámara, y así fija la potencia de la turbina. Ciérrala en parte para bajar el régimen de todo el motor.</translation>
    </message>
    <message>
        <source>Less fuel makes cooler gas, and cooler gas turns the shaft more slowly.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Menos combustible da un gas más frío, y un gas más frío mueve el eje más despacio.</translation>
    </message>
    <message>
        <source>The stalled turbopump</source>
        <extracomment>name in lessons/stalled-turbopump.json</extracomment>
        <translation>La turbobomba atascada</translation>
    </message>
    <message>
        <source>Everything is there, but nothing comes up to speed.</source>
        <extracomment>description in lessons/stalled-turbopump.json</extracomment>
        <translation>Está todo, pero nada alcanza su velocidad.</translation>
    </message>
    <message>
        <source>This engine only dribbles, and it has two faults. Make it hold 33 kN. The higher its specific impulse, the better.</source>
        <extracomment>description in lessons/stalled-turbopump.json</extracomment>
        <translation>Este motor apenas gotea, y tiene dos averías. Haz que mantenga 33 kN. Cuanto mayor sea su impulso específico, mejor.</translation>
    </message>
    <message>
        <source>Compare the speeds of the two pumps.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Compara las velocidades de las dos bombas.</translation>
    </message>
    <message>
        <source>A turbine needs low pressure behind it as much as high pressure in front.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Una turbina necesita baja presión detrás tanto como alta presión delante.</translation>
    </message>
    <message>
        <source>A turbine lives on the ratio of the pressures across it.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Una turbina vive de la relación entre sus presiones de entrada y de salida.</translation>
    </message>
    <message>
        <source>The starved expander</source>
        <extracomment>name in lessons/starved-expander.json</extracomment>
        <translation>El expansor sediento</translation>
    </message>
    <message>
        <source>A fine engine that cannot get enough to drink.</source>
        <extracomment>description in lessons/starved-expander.json</extracomment>
        <translation>Un buen motor que no consigue beber lo suficiente.</translation>
    </message>
    <message>
        <source>This expander has two faults, both on the hydrogen side. Make it hold 62 kN. The more thrust, the better.</source>
        <extracomment>description in lessons/starved-expander.json</extracomment>
        <translation>Este expansor tiene dos averías, ambas en el lado del hidrógeno. Haz que mantenga 62 kN. Cuanto más empuje, mejor.</translation>
    </message>
    <message>
        <source>See how much of the hydrogen really goes through the turbine.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>Mira cuánto hidrógeno pasa de verdad por la turbina.</translation>
    </message>
    <message>
        <source>Compare the pressure in the hydrogen tank with that at its pump&apos;s inlet.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>Compara la presión del tanque de hidrógeno con la de la entrada de su bomba.</translation>
    </message>
    <message>
        <source>Widen the pipe from the hydrogen tank to 58 mm, set the bypass to 27%, and press Restart.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>Ensancha la tubería del tanque de hidrógeno a 58 mm, ajusta la derivación al 27% y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>An expander has little power to spare, so every loss shows.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>A un expansor le sobra poca potencia, así que toda pérdida se nota.</translation>
    </message>
    <message>
        <source>Ullage and slosh</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Asentamiento y chapoteo</translation>
    </message>
    <message>
        <source>In free fall, the fuel is not at the bottom of the tank.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>En caída libre, el combustible no está en el fondo del tanque.</translation>
    </message>
    <message>
        <source>Coast</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Déjate llevar</translation>
    </message>
    <message>
        <source>A second nozzle is fitted</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Hay una segunda tobera instalada</translation>
    </message>
    <message>
        <source>Liquid at the outlet</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Líquido en la salida</translation>
    </message>
    <message>
        <source>It takes about twenty seconds. Any thrust settles it again, so keep the valves shut.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Tarda unos veinte segundos. Cualquier empuje lo vuelve a asentar, así que deja las válvulas cerradas.</translation>
    </message>
    <message>
        <source>If the engine started now, it would swallow helium instead of hydrazine.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Si el motor arrancara ahora, tragaría helio en vez de hidracina.</translation>
    </message>
    <message>
        <source>Settle it</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Asiéntalo</translation>
    </message>
    <message>
        <source>A gentle push is enough to bring the liquid back. Press Esc, and double-click the valve above your nozzle to blow a little helium through it.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>Basta un empujón suave para que el líquido vuelva. Pulsa Esc y haz doble clic en la válvula que está sobre tu tobera, para soplar un poco de helio por ella.</translation>
    </message>
    <message>
        <source>A gas thruster works in free fall, because gas fills its whole tank.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Un propulsor de gas funciona en caída libre, porque el gas llena todo su tanque.</translation>
    </message>
    <message>
        <source>Double-click the lit valve, and wait a few seconds.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Haz doble clic en la válvula iluminada y espera unos segundos.</translation>
    </message>
    <message>
        <source>That was an ullage burn, named after the empty space in a tank.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Eso fue un encendido de asentamiento, o de “ullage”, como se llama en inglés el espacio vacío de un tanque.</translation>
    </message>
    <message>
        <source>Calm it, and go</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Cálmalo y arranca</translation>
    </message>
    <message>
        <source>Loose liquid also sloshes, and rocks the ship at every nudge. Select the hydrazine tank and switch on its baffles, which damp the waves. Then press Start while the liquid is still settled.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>El líquido suelto también chapotea, y sacude la nave con cada empujón. Selecciona el tanque de hidracina y activa sus deflectores, que amortiguan las olas. Luego pulsa Arrancar mientras el líquido siga asentado.</translation>
    </message>
    <message>
        <source>The tank has baffles</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>El tanque tiene deflectores</translation>
    </message>
    <message>
        <source>Once the main engine is running, its own thrust holds the liquid down.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Con el motor principal en marcha, su propio empuje mantiene el líquido abajo.</translation>
    </message>
    <message>
        <source>Tick Baffles in the inspector, then press S.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Marca Deflectores en el inspector y pulsa S.</translation>
    </message>
    <message>
        <source>Settle, then start. Small tanks avoid all this with a bladder, which leaves the liquid nowhere to go.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Primero asentar, luego arrancar. Los tanques pequeños se ahorran todo esto con una vejiga, que no deja al líquido adónde ir.</translation>
    </message>
    <message>
        <source>Valves and check valves</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Válvulas de paso y de retención</translation>
    </message>
    <message>
        <source>Let gas in, keep it in, and let it out gently.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Deja entrar el gas, retenlo y suéltalo con suavidad.</translation>
    </message>
    <message>
        <source>Fill the bottle</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Llena la botella</translation>
    </message>
    <message>
        <source>A check valve lets fluid through one way only, from inlet to outlet. Put one in the gap, press Esc, and double-click the fill valve to open it.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Una válvula de retención deja pasar el fluido en un solo sentido, de la entrada a la salida. Pon una en el hueco, pulsa Esc y haz doble clic en la válvula de llenado para abrirla.</translation>
    </message>
    <message>
        <source>A check valve is fitted</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Hay una válvula de retención instalada</translation>
    </message>
    <message>
        <source>Bottle pressure</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Presión de la botella</translation>
    </message>
    <message>
        <source>If nothing flows, the check valve may be facing backwards. Select it and press M to mirror it.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Si no fluye nada, puede que la válvula de retención esté al revés. Selecciónala y pulsa M para reflejarla.</translation>
    </message>
    <message>
        <source>Place it on the lit tile without turning it, then double-click the lit valve and wait.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Colócala en la casilla iluminada sin girarla, haz doble clic en la válvula iluminada y espera.</translation>
    </message>
    <message>
        <source>The flow died away as the bottle&apos;s pressure came up to the supply&apos;s.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>El caudal se fue apagando a medida que la presión de la botella alcanzaba la de la fuente.</translation>
    </message>
    <message>
        <source>Lose the supply</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Pierde la fuente</translation>
    </message>
    <message>
        <source>Now pretend that the supply line has burst. Leave the fill valve open, select the supply, and drop its pressure to nothing.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Ahora imagina que la línea de la fuente ha reventado. Deja abierta la válvula de llenado, selecciona la fuente y baja su presión a cero.</translation>
    </message>
    <message>
        <source>If the bottle has emptied, raise the supply to 2 MPa to fill it again.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Si la botella se ha vaciado, sube la fuente a 2 MPa para volver a llenarla.</translation>
    </message>
    <message>
        <source>Select the supply and type 0 as its pressure.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Selecciona la fuente y escribe 0 en Presión.</translation>
    </message>
    <message>
        <source>The check valve shut by itself. Engines use them to keep fuel and oxidiser out of each other&apos;s pipes.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>La válvula de retención se cerró sola. Los motores las usan para que el combustible y el comburente no entren en las tuberías del otro.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/instruments.json
----------
name in parts/pumps.json</extracomment>
        <translation>Acelerador</translation>
    </message>
    <message>
        <source>A valve that is partly open is an orifice that you can adjust. Select the valve above the nozzle, and slide its opening until the thrust is in range.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Una válvula medio abierta es un orificio ajustable. Selecciona la válvula que está sobre la tobera, y desliza su apertura hasta que el empuje quede dentro del rango.</translation>
    </message>
    <message>
        <source>Fully open is too much.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Abierta del todo es demasiado.</translation>
    </message>
    <message>
        <source>Set the opening to 50%.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Ajusta la apertura al 50%.</translation>
    </message>
    <message>
        <source>A throttle works by wasting pressure, so that less is left for the nozzle.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Un acelerador funciona desperdiciando presión, para que quede menos para la tobera.</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Acero inoxidable</translation>
    </message>
    <message>
        <source>Aluminium alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Aleación de aluminio</translation>
    </message>
    <message>
        <source>Titanium alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Aleación de titanio</translation>
    </message>
    <message>
        <source>Carbon composite</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Compuesto de carbono</translation>
    </message>
    <message>
        <source>Copper alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Aleación de cobre</translation>
    </message>
    <message>
        <source>Nickel superalloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Superaleación de níquel</translation>
    </message>
    <message>
        <source>Niobium alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Aleación de niobio</translation>
    </message>
    <message>
        <source>Carbide-coated graphite</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Grafito recubierto de carburo</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Ala</translation>
    </message>
    <message>
        <source>Lifts to its left as it moves nose first, and stalls beyond 16°. Put it just behind the centre of mass.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Sustenta hacia su izquierda al avanzar de proa, y entra en pérdida a más de 16°. Ponla justo detrás del centro de masa.</translation>
    </message>
    <message>
        <source>Flaps</source>
        <extracomment>name in parts/air.json
----------
name in ships/simple-plane.json
----------
name in ships/twin-plane.json</extracomment>
        <translation>Flaps</translation>
    </message>
    <message>
        <source>More lift and more drag, for flying slowly.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Más sustentación y más resistencia, para volar despacio.</translation>
    </message>
    <message>
        <source>Control surface</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Superficie de control</translation>
    </message>
    <message>
        <source>A fin that hinges as you steer. At the tail it also keeps the nose into the wind.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Una aleta que pivota cuando maniobras. En la cola, además, mantiene la proa de cara al viento.</translation>
    </message>
    <message>
        <source>Travel</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>How far it hinges to either side.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Cuánto pivota hacia cada lado.</translation>
    </message>
    <message>
        <source>Propeller</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Hélice</translation>
    </message>
    <message>
        <source>A piston engine that burns fuel with air. Feed it from a tank under a little pressure.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Un motor de pistón que quema combustible con aire. Aliméntalo desde un tanque con algo de presión.</translation>
    </message>
    <message>
        <source>Rotor</source>
        <extracomment>name in parts/air.json
----------
name in ships/helicopter.json</extracomment>
        <translation>Rotor</translation>
    </message>
    <message>
        <source>A turboshaft with long blades, for hovering. It steers by tilting, so put it above the centre of mass.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Un turboeje con palas largas, para el vuelo estacionario. Maniobra inclinándose, así que ponlo sobre el centro de masa.</translation>
    </message>
    <message>
        <source>Jet</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Turborreactor</translation>
    </message>
    <message>
        <source>Light for its power and keeps its thrust at speed, but is thirsty and slow to spool up.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Ligero para su potencia, conserva el empuje a alta velocidad, pero gasta mucho y tarda en acelerar.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <extracomment>name in parts/air.json
----------
name in parts/flight.json
----------
name in parts/fragments.json</extracomment>
        <translation>Combustible</translation>
    </message>
    <message>
        <source>Wheel</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Sprung, braked and retractable. It reaches to its right, which is down when the nose points along a runway.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Con suspensión y freno, y retráctil. Se extiende hacia su derecha, que es abajo cuando la proa apunta a lo largo de una pista.</translation>
    </message>
    <message>
        <source>Brake</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Freno</translation>
    </message>
    <message>
        <source>How hard it grips the ground.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Con cuánta fuerza se agarra al suelo.</translation>
    </message>
    <message>
        <source>Landing leg</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Pata de aterrizaje</translation>
    </message>
    <message>
        <source>A sprung leg that folds away. Fit a mirrored pair, well apart.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Una pata plegable con suspensión. Instala dos simétricas, bien separadas.</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>name in parts/air.json
----------
name in ships/capsule.json</extracomment>
        <translation>Paracaídas</translation>
    </message>
    <message>
        <source>Slows a fall through air. Opened at too high a speed, it tears away.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Frena una caída en el aire. Si se abre a demasiada velocidad, se desgarra.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>It takes six seconds to fill.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Tarda seis segundos en inflarse.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <extracomment>name in parts/air.json
----------
name in parts/fragments.json</extracomment>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Twice as wide falls half as fast.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Con el doble de ancho, cae a la mitad de velocidad.</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>name in parts/air.json
----------
name in parts/fragments.json</extracomment>
        <translation>Resistencia</translation>
    </message>
    <message>
        <source>Heat shield</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Escudo térmico</translation>
    </message>
    <message>
        <source>Takes the heat of entry on its lower face, and shades the hull behind it. Make it wider than the ship.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Recibe el calor de la reentrada en su cara inferior, y protege el casco que tiene detrás. Hazlo más ancho que la nave.</translation>
    </message>
    <message>
        <source>Wider shades more, and slows the ship higher up.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Más ancho protege más, y frena la nave a mayor altura.</translation>
    </message>
    <message>
        <source>Material</source>
        <extracomment>name in parts/air.json
----------
name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/heat.json
----------
name in parts/pumps.json</extracomment>
        <translation>Material</translation>
    </message>
    <message>
        <source>Sets how hot its wall may get, and how heavy that is.</source>
        <extracomment>help in parts/air.json
----------
help in parts/engines.json
----------
help in parts/fragments.json
----------
help in parts/heat.json
----------
help in parts/pumps.json</extracomment>
        <translation>Determina cuánto puede calentarse su pared, y cuánto pesa.</translation>
    </message>
    <message>
        <source>Heating</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Calentamiento</translation>
    </message>
    <message>
        <source>Tanks</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Tanques</translation>
    </message>
    <message>
        <source>Valves</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Válvulas</translation>
    </message>
    <message>
        <source>Pumps and turbines</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Bombas y turbinas</translation>
    </message>
    <message>
        <source>Heat</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Electricity</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Electricidad</translation>
    </message>
    <message>
        <source>Mining</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Minería</translation>
    </message>
    <message>
        <source>Steering and docking</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Maniobra y acoplamiento</translation>
    </message>
    <message>
        <source>Air and ground</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Aire y tierra</translation>
    </message>
    <message>
        <source>Instruments</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Nozzle</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Tobera</translation>
    </message>
    <message>
        <source>Turns pressure into thrust. Feed it cold gas from a tank, or hot gas from a chamber.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Convierte la presión en empuje. Aliméntala con gas frío de un tanque, o con gas caliente de una cámara.</translation>
    </message>
    <message>
        <source>Combustion chamber</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Cámara de combustión</translation>
    </message>
    <message>
        <source>Preburner</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Precámara</translation>
    </message>
    <message>
        <source>A small chamber that makes gas cool enough for a turbine, by burning very rich or very lean. It is also called a gas generator.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Una cámara pequeña que produce un gas lo bastante frío para una turbina, quemando una mezcla muy rica o muy pobre. También se llama generador de gas.</translation>
    </message>
    <message>
        <source>Catalyst bed</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Lecho catalítico</translation>
    </message>
    <message>
        <source>Breaks hydrazine or peroxide down into hot gas, with no igniter.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Descompone hidracina o peróxido en gas caliente, sin ignitor.</translation>
    </message>
    <message>
        <source>Inlet</source>
        <extracomment>name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/mining.json
----------
name in parts/valves.json</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Outlet</source>
        <extracomment>name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/mining.json</extracomment>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Injector</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Inyector</translation>
    </message>
    <message>
        <source>All of its holes, taken as one.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Todos sus agujeros, tomados como uno solo.</translation>
    </message>
    <message>
        <source>Igniter</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Ignitor</translation>
    </message>
    <message>
        <source>Lights every chamber that it touches. It draws 100 W from the batteries.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Enciende todas las cámaras que toca. Consume 100 W de las baterías.</translation>
    </message>
    <message>
        <source>On</source>
        <extracomment>name in parts/engines.json
----------
name in parts/instruments.json
----------
name in parts/power.json</extracomment>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Switch it on before the propellants arrive.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Actívalo antes de que lleguen los propelentes.</translation>
    </message>
    <message>
        <source>Reactor</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Reactor</translation>
    </message>
    <message>
        <source>Heats whatever flows through its core. It goes on making heat after the drums are shut, so keep some flow going.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Calienta lo que fluya por su núcleo. Sigue dando calor tras cerrar los tambores, así que mantén algo de caudal.</translation>
    </message>
    <message>
        <source>Rated power</source>
        <extracomment>name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/power.json
----------
name in parts/pumps.json</extracomment>
        <translation>Potencia nominal</translation>
    </message>
    <message>
        <source>Its heat with the drums wide open.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Su calor con los tambores totalmente abiertos.</translation>
    </message>
    <message>
        <source>Control drums</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Tambores de control</translation>
    </message>
    <message>
        <source>Turn them out for more power.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Ábrelos para tener más potencia.</translation>
    </message>
    <message>
        <source>Decay heat</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Calor residual</translation>
    </message>
    <message>
        <source>Resistojet</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Resistojet</translation>
    </message>
    <message>
        <source>A small nozzle that heats its gas with electricity, to get more from each kilogram.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Una tobera pequeña que calienta su gas con electricidad, para sacar más de cada kilogramo.</translation>
    </message>
    <message>
        <source>The most that its heater draws.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Lo máximo que consume su calentador.</translation>
    </message>
    <message>
        <source>The share of its power that the heater may use.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>La parte de su potencia que puede usar el calentador.</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <extracomment>name in parts/engines.json
----------
name in parts/mining.json</extracomment>
        <translation>Termostato</translation>
    </message>
    <message>
        <source>The heater cuts out at this temperature.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>El calentador se corta a esta temperatura.</translation>
    </message>
    <message>
        <source>Ion thruster</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Propulsor iónico</translation>
    </message>
    <message>
        <source>Throws a trickle of gas very fast with electricity. It does best on xenon, and works only in vacuum.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Lanza un hilo de gas a gran velocidad con electricidad. Rinde más con xenón, y solo funciona en el vacío.</translation>
    </message>
    <message>
        <source>What it draws at full throttle.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Lo que consume con el acelerador a fondo.</translation>
    </message>
    <message>
        <source>The share of its power that it uses.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>La parte de su potencia que usa.</translation>
    </message>
    <message>
        <source>Exhaust speed</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Velocidad de salida</translation>
    </message>
    <message>
        <source>Faster saves propellant, but gives less thrust for the power.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Más velocidad ahorra propelente, pero da menos empuje con la misma potencia.</translation>
    </message>
    <message>
        <source>Inlet pressure</source>
        <extracomment>name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/valves.json</extracomment>
        <translation>Presión de entrada</translation>
    </message>
    <message>
        <source>Thruster</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Propulsor</translation>
    </message>
    <message>
        <source>A small nozzle with its own valve, which opens as you steer. Feed it gas, and fit it in opposed pairs far from the centre of mass.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Una tobera pequeña con su propia válvula, que se abre cuando maniobras. Aliméntalo con gas e instálalo en parejas opuestas, lejos del centro de masa.</translation>
    </message>
    <message>
        <source>Opening</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/flight.json
----------
name in parts/valves.json</extracomment>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Holds it open, whatever the steering asks.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Lo mantiene abierto, pida lo que pida la maniobra.</translation>
    </message>
    <message>
        <source>Reaction wheel</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Rueda de reacción</translation>
    </message>
    <message>
        <source>Turns the ship with electricity alone, until it is fully wound one way.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Gira la nave solo con electricidad, hasta que se satura en un sentido.</translation>
    </message>
    <message>
        <source>Torque</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>It can keep this up for 15 seconds.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Puede mantenerlo durante 15 segundos.</translation>
    </message>
    <message>
        <source>Wound</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Docking port</source>
        <extracomment>name in parts/flight.json
----------
name in ships/tug.json</extracomment>
        <translation>Puerto de acoplamiento</translation>
    </message>
    <message>
        <source>Latches to another that meets it gently, face to face, and joins their lines. Put a valve in each line.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Se engancha a otro que lo toque con suavidad y de frente, y une sus líneas. Pon una válvula en cada línea.</translation>
    </message>
    <message>
        <source>Oxidiser</source>
        <extracomment>name in parts/flight.json
----------
name in parts/fragments.json</extracomment>
        <translation>Comburente</translation>
    </message>
    <message>
        <source>Armed</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Armado</translation>
    </message>
    <message>
        <source>Switch it off to undock.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Desactívalo para desacoplar.</translation>
    </message>
    <message>
        <source>Decoupler</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Desacoplador</translation>
    </message>
    <message>
        <source>Cuts the hull and pipes along its lower edge, and pushes away what is below. Cut pipes seal themselves.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Corta el casco y las tuberías por su borde inferior, y aparta lo que queda debajo. Las tuberías cortadas se sellan solas.</translation>
    </message>
    <message>
        <source>Fired</source>
        <extracomment>name in parts/engines.json
----------
name in parts/flight.json</extracomment>
        <translation>Disparado</translation>
    </message>
    <message>
        <source>Switch it on to drop the stage.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Actívalo para soltar la etapa.</translation>
    </message>
    <message>
        <source>Span</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Extensión</translation>
    </message>
    <message>
        <source>The length of the cut. It must reach right across the hull.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>La longitud del corte. Debe cruzar todo el casco.</translation>
    </message>
    <message>
        <source>The most electricity that it can use. More works faster, and weighs more.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>La máxima electricidad que puede usar. Con más, trabaja más rápido y pesa más.</translation>
    </message>
    <message>
        <source>The share of its rated power that it may use.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>La parte de su potencia nominal que puede usar.</translation>
    </message>
    <message>
        <source>Pressure rating</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Presión nominal</translation>
    </message>
    <message>
        <source>Bore</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/valves.json</extracomment>
        <translation>Calibre</translation>
    </message>
    <message>
        <source>Width of the passage. Narrower lets less through.</source>
        <extracomment>help in parts/fragments.json
----------
help in parts/heat.json
----------
help in parts/valves.json</extracomment>
        <translation>Diámetro del conducto. Cuanto más estrecho, menos deja pasar.</translation>
    </message>
    <message>
        <source>Outlet pressure</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Presión de salida</translation>
    </message>
    <message>
        <source>Outlet temperature</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Temperatura de salida</translation>
    </message>
    <message>
        <source>Wall temperature</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Temperatura de pared</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Share of rated speed</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Parte de la velocidad nominal</translation>
    </message>
    <message>
        <source>Rated speed</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/pumps.json</extracomment>
        <translation>Velocidad nominal</translation>
    </message>
    <message>
        <source>It warns at 120% of this speed, and flies apart at 140%.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Avisa al 120% de esta velocidad, y se despedaza al 140%.</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Volante de inercia</translation>
    </message>
    <message>
        <source>Inertia beyond the rotor&apos;s own. More starts and stops it more gently.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Inercia añadida a la del rotor. Con más, arranca y para con más suavidad.</translation>
    </message>
    <message>
        <source>Shut-off pressure</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/fragments.json</extracomment>
        <translation>Presión de cierre</translation>
    </message>
    <message>
        <source>The rise that it makes at full speed with no flow.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>El aumento de presión que da a máxima velocidad y sin caudal.</translation>
    </message>
    <message>
        <source>Gimbal</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Cardán</translation>
    </message>
    <message>
        <source>How far its thrust may swing to either side, to steer the ship.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Cuánto puede desviarse su empuje a cada lado, para maniobrar la nave.</translation>
    </message>
    <message>
        <source>The share of its power that it makes.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>La parte de su potencia que entrega.</translation>
    </message>
    <message>
        <source>At full throttle in sea-level air. It fades as the air thins.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Con el acelerador a fondo y a nivel del mar. Disminuye al enrarecerse el aire.</translation>
    </message>
    <message>
        <source>Wider gives more thrust from the same power, above all at low speed.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Más diámetro da más empuje con la misma potencia, sobre todo a baja velocidad.</translation>
    </message>
    <message>
        <source>Fuel flow</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Caudal de combustible</translation>
    </message>
    <message>
        <source>Fuel pressure</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Presión de combustible</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/heat.json</extracomment>
        <translation>Área</translation>
    </message>
    <message>
        <source>Lift and drag grow with it.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>La sustentación y la resistencia crecen con ella.</translation>
    </message>
    <message>
        <source>Incidence</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Incidencia</translation>
    </message>
    <message>
        <source>Tilts it toward the side that it lifts to.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>La inclina hacia el lado al que sustenta.</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Sustentación</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Ángulo de ataque</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Bajada</translation>
    </message>
    <message>
        <source>Raised, it makes no drag.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Recogida, no ofrece resistencia.</translation>
    </message>
    <message>
        <source>Safe touchdown</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Velocidad de contacto segura</translation>
    </message>
    <message>
        <source>Meeting the ground faster than this is a crash. Stronger gear is heavier.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Tocar el suelo a más velocidad es estrellarse. Un tren más resistente pesa más.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Throat</source>
        <extracomment>name in lessons/first-thruster.json
----------
name in lessons/sizing.json
----------
name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/fragments.json
----------
name in parts/pumps.json
----------
name in parts/valves.json</extracomment>
        <translation>Garganta</translation>
    </message>
    <message>
        <source>Diameter at the narrowest point. Flow and thrust grow with its area.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Diámetro en el punto más estrecho. El caudal y el empuje crecen con su área.</translation>
    </message>
    <message>
        <source>Area ratio</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Relación de áreas</translation>
    </message>
    <message>
        <source>Exit area over throat area. More is better in vacuum, and worse in air.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Área de salida dividida por el área de la garganta. Más es mejor en el vacío, y peor en el aire.</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Changing it fills the tank afresh.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Al cambiarlo, el tanque se llena de nuevo.</translation>
    </message>
    <message>
        <source>Liquid</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Líquido</translation>
    </message>
    <message>
        <source>What it is filled with.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Con qué se llena.</translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Llenado</translation>
    </message>
    <message>
        <source>How much of it the liquid takes up.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Qué parte ocupa el líquido.</translation>
    </message>
    <message>
        <source>Gas</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Gas</translation>
    </message>
    <message>
        <source>What presses on the liquid. With none, a liquid sits under its own vapour.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Lo que presiona el líquido. Sin gas, el líquido queda bajo su propio vapor.</translation>
    </message>
    <message>
        <source>Fill pressure</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Presión de llenado</translation>
    </message>
    <message>
        <source>Of the gas and the vapour together.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Del gas y el vapor juntos.</translation>
    </message>
    <message>
        <source>Fill temperature</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Temperatura de llenado</translation>
    </message>
    <message>
        <source>Automatic is the liquid&apos;s usual storage temperature, or else room temperature.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Automático es la temperatura habitual de almacenamiento del líquido o, si no, la temperatura ambiente.</translation>
    </message>
    <message>
        <source>Thicker insulation slows the boil-off of cold liquids.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Un aislamiento más grueso frena la evaporación de los líquidos fríos.</translation>
    </message>
    <message>
        <source>Heater</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Calentador</translation>
    </message>
    <message>
        <source>Warms the wall with electricity, which raises the pressure.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Calienta la pared con electricidad, lo que sube la presión.</translation>
    </message>
    <message>
        <source>Bladder</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Vejiga</translation>
    </message>
    <message>
        <source>Keeps the liquid over its port with no thrust, and stops slosh.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Mantiene el líquido sobre su puerto sin empuje, y evita el chapoteo.</translation>
    </message>
    <message>
        <source>Baffles</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Deflectores</translation>
    </message>
    <message>
        <source>Damp the slosh.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Amortiguan el chapoteo.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/instruments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/instruments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Settled</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Asentado</translation>
    </message>
    <message>
        <source>Inside diameter. Make it at least half again as wide as the throat.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Diámetro interior. Hazlo al menos una vez y media el de la garganta.</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>name in lessons/chamber-length.json
----------
name in parts/air.json
----------
name in parts/fragments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Pooled liquid</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Líquido acumulado</translation>
    </message>
    <message>
        <source>Fuel injector</source>
        <extracomment>name in lessons/sizing.json
----------
name in parts/fragments.json</extracomment>
        <translation>Inyector de combustible</translation>
    </message>
    <message>
        <source>All of its fuel holes, taken as one.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Todos sus agujeros de combustible, tomados como uno solo.</translation>
    </message>
    <message>
        <source>Oxidiser injector</source>
        <extracomment>name in lessons/sizing.json
----------
name in parts/fragments.json</extracomment>
        <translation>Inyector de comburente</translation>
    </message>
    <message>
        <source>All of its oxidiser holes, taken as one. The two injectors set the mixture ratio.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Todos sus agujeros de comburente, tomados como uno solo. Los dos inyectores fijan la relación de mezcla.</translation>
    </message>
    <message>
        <source>Cooling jacket</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Camisa de refrigeración</translation>
    </message>
    <message>
        <source>Cools every chamber, nozzle and reactor that it touches, and warms its own fluid with that heat.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Refrigera cada cámara, tobera y reactor que toca, y calienta su propio fluido con ese calor.</translation>
    </message>
    <message>
        <source>Effectiveness</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Eficacia</translation>
    </message>
    <message>
        <source>Heat taken up</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Calor absorbido</translation>
    </message>
    <message>
        <source>Heat exchanger</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Intercambiador de calor</translation>
    </message>
    <message>
        <source>Passes heat between two streams that never mix.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Pasa calor entre dos corrientes que nunca se mezclan.</translation>
    </message>
    <message>
        <source>Hot inlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Entrada caliente</translation>
    </message>
    <message>
        <source>Hot outlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Salida caliente</translation>
    </message>
    <message>
        <source>Cold inlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Entrada fría</translation>
    </message>
    <message>
        <source>Cold outlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Salida fría</translation>
    </message>
    <message>
        <source>Hot bore</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Calibre del lado caliente</translation>
    </message>
    <message>
        <source>Cold bore</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Calibre del lado frío</translation>
    </message>
    <message>
        <source>How far each stream goes toward the temperature of the wall between them.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Cuánto se acerca cada corriente a la temperatura de la pared que las separa.</translation>
    </message>
    <message>
        <source>Heat passed</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Calor transferido</translation>
    </message>
    <message>
        <source>Hot flow</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Caudal caliente</translation>
    </message>
    <message>
        <source>Cold flow</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Caudal frío</translation>
    </message>
    <message>
        <source>Hot outlet temperature</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Temperatura de salida caliente</translation>
    </message>
    <message>
        <source>Cold outlet temperature</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Temperatura de salida fría</translation>
    </message>
    <message>
        <source>Radiator</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Radiador</translation>
    </message>
    <message>
        <source>Sheds the heat of its fluid into space.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Disipa al espacio el calor de su fluido.</translation>
    </message>
    <message>
        <source>Of its panels, both faces counted.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>De sus paneles, contando ambas caras.</translation>
    </message>
    <message>
        <source>Heat shed</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Calor disipado</translation>
    </message>
    <message>
        <source>Pressure gauge</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Manómetro</translation>
    </message>
    <message>
        <source>Shows the pressure at its port.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Muestra la presión en su puerto.</translation>
    </message>
    <message>
        <source>Port</source>
        <extracomment>name in parts/instruments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Full scale</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Fondo de escala</translation>
    </message>
    <message>
        <source>Where the needle stops.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Donde se detiene la aguja.</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Termómetro</translation>
    </message>
    <message>
        <source>Shows the temperature of the fluid at its port.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Muestra la temperatura del fluido en su puerto.</translation>
    </message>
    <message>
        <source>Flow meter</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Caudalímetro</translation>
    </message>
    <message>
        <source>Shows the flow through it, and counts the total.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Muestra el caudal que lo atraviesa, y cuenta el total.</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>Controller</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Controlador</translation>
    </message>
    <message>
        <source>Trims any setting of another part, to hold any reading at a target.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Regula cualquier ajuste de otra pieza, para mantener cualquier lectura en un objetivo.</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Mantiene</translation>
    </message>
    <message>
        <source>By trimming</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Regulando</translation>
    </message>
    <message>
        <source>Switched off, it leaves the setting where it is.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Desactivado, deja el ajuste como está.</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The value to hold, in the unit of the reading.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>El valor que debe mantener, en la unidad de la lectura.</translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Each second, it moves the setting by this many percent for each percent of error.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Cada segundo, mueve el ajuste este porcentaje por cada punto porcentual de error.</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>It also moves the setting at once, by this many percent for each percent that the error changes.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Además, mueve el ajuste al instante este porcentaje por cada punto porcentual que cambia el error.</translation>
    </message>
    <message>
        <source>Reversed</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Invertido</translation>
    </message>
    <message>
        <source>Switch this on if raising the setting lowers the reading.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Actívalo si al subir el ajuste baja la lectura.</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Error</translation>
    </message>
    <message>
        <source>Drill</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Taladro</translation>
    </message>
    <message>
        <source>Digs an asteroid that the ship is alongside, or a block of icy rock on the test stand. Ore is stowed as goods. Ice is lost unless a melter touches the drill.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Perfora un asteroide que esté junto a la nave, o un bloque de roca helada en el banco de pruebas. El mineral se guarda como mercancía. El hielo se pierde si no hay un fundidor tocando el taladro.</translation>
    </message>
    <message>
        <source>Ice dug</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Hielo extraído</translation>
    </message>
    <message>
        <source>Ore dug</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Mineral extraído</translation>
    </message>
    <message>
        <source>Melter</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Fundidor</translation>
    </message>
    <message>
        <source>Melts the ice from a drill that it touches, and pumps the water out.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Derrite el hielo de un taladro al que toca, y bombea el agua.</translation>
    </message>
    <message>
        <source>Delivery pressure</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Presión de entrega</translation>
    </message>
    <message>
        <source>It stops when the line is at this pressure.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Se para cuando la línea está a esta presión.</translation>
    </message>
    <message>
        <source>Water made</source>
        <extracomment>name in parts/mining.json
----------
name in parts/power.json</extracomment>
        <translation>Agua producida</translation>
    </message>
    <message>
        <source>Electrolyser</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Electrolizador</translation>
    </message>
    <message>
        <source>Splits water into hydrogen and oxygen, which leave mixed. It takes a great deal of electricity.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Descompone el agua en hidrógeno y oxígeno, que salen mezclados. Consume muchísima electricidad.</translation>
    </message>
    <message>
        <source>Mixed gas</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Gas mezclado</translation>
    </message>
    <message>
        <source>Water split</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Agua descompuesta</translation>
    </message>
    <message>
        <source>Separator</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Sends one fluid of a mixture out of one port, and all the rest out of the other.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Envía un fluido de una mezcla por un puerto, y todo el resto por el otro.</translation>
    </message>
    <message>
        <source>Mixture</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Chosen fluid</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Fluido elegido</translation>
    </message>
    <message>
        <source>The rest</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>El resto</translation>
    </message>
    <message>
        <source>Working pressure</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Presión de trabajo</translation>
    </message>
    <message>
        <source>The mixture must come at more than this. Both outlets push at it.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>La mezcla debe llegar a más presión que esta. Ambas salidas empujan a esta presión.</translation>
    </message>
    <message>
        <source>The fluid that it takes out.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>El fluido que extrae.</translation>
    </message>
    <message>
        <source>Chiller</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Enfriador</translation>
    </message>
    <message>
        <source>Cools what flows through it, and can turn a gas to liquid. The colder, the more electricity it takes.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Enfría lo que lo atraviesa, y puede licuar un gas. Cuanto más frío, más electricidad consume.</translation>
    </message>
    <message>
        <source>The fluid must come at more than this. The outlet pushes at it.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>El fluido debe llegar a más presión que esta. La salida empuja a esta presión.</translation>
    </message>
    <message>
        <source>It cools to this. Oxygen is liquid at 85 K, and hydrogen at 20 K.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Enfría hasta este valor. El oxígeno es líquido a 85 K, y el hidrógeno, a 20 K.</translation>
    </message>
    <message>
        <source>Stores electricity. All of a ship&apos;s batteries feed all of its parts, with no wires.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Almacena electricidad. Todas las baterías de una nave alimentan todas sus piezas, sin cables.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Changing it charges the battery afresh.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Al cambiarla, la batería se carga de nuevo.</translation>
    </message>
    <message>
        <source>Starting charge</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Carga inicial</translation>
    </message>
    <message>
        <source>How full it is at first.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Cuánta carga tiene al principio.</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Conectada</translation>
    </message>
    <message>
        <source>Switched out, it neither gives nor takes.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Desconectada, ni da ni recibe.</translation>
    </message>
    <message>
        <source>Stored</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Almacenado</translation>
    </message>
    <message>
        <source>Charge</source>
        <extracomment>name in parts/engines.json
----------
name in parts/power.json</extracomment>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Power drawn</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Potencia consumida</translation>
    </message>
    <message>
        <source>Solar panel</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Panel solar</translation>
    </message>
    <message>
        <source>Makes electricity from sunlight.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Produce electricidad con la luz del sol.</translation>
    </message>
    <message>
        <source>A larger panel makes more, and weighs more.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Un panel más grande produce más, y pesa más.</translation>
    </message>
    <message>
        <source>Fuel cell</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Pila de combustible</translation>
    </message>
    <message>
        <source>Joins hydrogen and oxygen into electricity and water. Water with nowhere to go is dumped.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Combina hidrógeno y oxígeno para dar electricidad y agua. El agua que no tiene adónde ir se desecha.</translation>
    </message>
    <message>
        <source>The most that it makes.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Lo máximo que produce.</translation>
    </message>
    <message>
        <source>It makes only as much as is wanted.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Solo produce lo que se necesita.</translation>
    </message>
    <message>
        <source>Radioisotope generator</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Generador de radioisótopos</translation>
    </message>
    <message>
        <source>Makes a little electricity for ever, but is heavy.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Produce un poco de electricidad para siempre, pero pesa mucho.</translation>
    </message>
    <message>
        <source>Each watt weighs 200 g.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Cada vatio pesa 200 g.</translation>
    </message>
    <message>
        <source>Electric pump</source>
        <extracomment>name in parts/pumps.json
----------
name in ships/electric-pump.json</extracomment>
        <translation>Bomba eléctrica</translation>
    </message>
    <message>
        <source>Raises the pressure of a liquid, on power from the batteries.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Sube la presión de un líquido con la energía de las baterías.</translation>
    </message>
    <message>
        <source>Its share of full speed. The rise goes with the square of this.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Su parte de la velocidad máxima. El aumento de presión es proporcional al cuadrado de este valor.</translation>
    </message>
    <message>
        <source>Pump</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Raises the pressure of a liquid. Put it on a shaft with a turbine or a motor. It cavitates if the liquid reaches it near boiling.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Sube la presión de un líquido. Ponla en un eje con una turbina o un motor eléctrico. Cavita si el líquido le llega a punto de hervir.</translation>
    </message>
    <message>
        <source>Turbine</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Turbina</translation>
    </message>
    <message>
        <source>Drives its shaft with the gas that drops through it.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Mueve su eje con el gas que se expande en ella.</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Temperatura de entrada</translation>
    </message>
    <message>
        <source>Motor</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Motor eléctrico</translation>
    </message>
    <message>
        <source>Turns its shaft on power from the batteries, to run a pump or to start a turbopump.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Gira su eje con la energía de las baterías, para mover una bomba o arrancar una turbobomba.</translation>
    </message>
    <message>
        <source>The most that it draws.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Lo máximo que consume.</translation>
    </message>
    <message>
        <source>The share of its rated speed that it drives toward.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>La parte de su velocidad nominal que intenta alcanzar.</translation>
    </message>
    <message>
        <source>Generator</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Charges the batteries from its shaft.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Carga las baterías con el giro de su eje.</translation>
    </message>
    <message>
        <source>What it takes from the shaft at its rated speed.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Lo que toma del eje a su velocidad nominal.</translation>
    </message>
    <message>
        <source>The share of that load that it puts on.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>La parte de esa carga que aplica.</translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>Large tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Tanque grande</translation>
    </message>
    <message>
        <source>A tank that covers seven tiles.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Un tanque que ocupa siete casillas.</translation>
    </message>
    <message>
        <source>Huge tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Tanque enorme</translation>
    </message>
    <message>
        <source>A tank that covers nineteen tiles.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Un tanque que ocupa diecinueve casillas.</translation>
    </message>
    <message>
        <source>Supply</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>A test-stand line that gives or takes any amount at a fixed pressure.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Una línea del banco de pruebas que da o recibe cualquier cantidad a una presión fija.</translation>
    </message>
    <message>
        <source>Fluid</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Fluido</translation>
    </message>
    <message>
        <source>What it gives.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Lo que suministra.</translation>
    </message>
    <message>
        <source>It holds its port at this.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Mantiene su puerto a este valor.</translation>
    </message>
    <message>
        <source>Automatic is the fluid&apos;s usual storage temperature.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Automático es la temperatura habitual de almacenamiento del fluido.</translation>
    </message>
    <message>
        <source>Valve</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Válvula</translation>
    </message>
    <message>
        <source>Opens, shuts or throttles a line.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Abre, cierra o estrangula una línea.</translation>
    </message>
    <message>
        <source>The share of its bore that is open.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>La parte de su calibre que está abierta.</translation>
    </message>
    <message>
        <source>Check valve</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Válvula de retención</translation>
    </message>
    <message>
        <source>Lets fluid through from inlet to outlet only.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Solo deja pasar el fluido de la entrada a la salida.</translation>
    </message>
    <message>
        <source>Regulator</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Regulador</translation>
    </message>
    <message>
        <source>Holds its outlet at a set pressure, however high its inlet is. The outlet droops as the flow grows.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Mantiene su salida a una presión de consigna, por alta que sea la de entrada. La salida decae al crecer el caudal.</translation>
    </message>
    <message>
        <source>Set pressure</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Presión de consigna</translation>
    </message>
    <message>
        <source>It shuts when its outlet reaches this.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Se cierra cuando su salida llega a este valor.</translation>
    </message>
    <message>
        <source>Relief valve</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Válvula de alivio</translation>
    </message>
    <message>
        <source>Stays shut until its inlet is well above its outlet. With a vent behind it, it protects a tank.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Sigue cerrada hasta que la presión de entrada supera con creces la de salida. Con un venteo detrás, protege un tanque.</translation>
    </message>
    <message>
        <source>The difference in pressure that opens it.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>La diferencia de presión que la abre.</translation>
    </message>
    <message>
        <source>Orifice</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Orificio</translation>
    </message>
    <message>
        <source>A fixed hole that meters a flow.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Un agujero fijo que dosifica un caudal.</translation>
    </message>
    <message>
        <source>Vent</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Venteo</translation>
    </message>
    <message>
        <source>Lets fluid overboard with no thrust.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Suelta fluido al exterior sin dar empuje.</translation>
    </message>
    <message>
        <source>Steel pipe</source>
        <extracomment>name in pipes.json</extracomment>
        <translation>Tubería de acero</translation>
    </message>
    <message>
        <source>Smooth drawn tube for any fluid.</source>
        <extracomment>help in pipes.json</extracomment>
        <translation>Tubo estirado liso, para cualquier fluido.</translation>
    </message>
    <message>
        <source>Braided hose</source>
        <extracomment>name in pipes.json</extracomment>
        <translation>Manguera trenzada</translation>
    </message>
    <message>
        <source>Lighter than steel pipe, but its ribbed lining costs more pressure.</source>
        <extracomment>help in pipes.json</extracomment>
        <translation>Más ligera que la tubería de acero, pero su interior corrugado cuesta más presión.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Flat country under sea-level air, for aircraft.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Terreno llano con aire de nivel del mar, para aeronaves.</translation>
    </message>
    <message>
        <source>Home runway</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Pista de origen</translation>
    </message>
    <message>
        <source>Far runway</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Pista lejana</translation>
    </message>
    <message>
        <source>Home pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Plataforma de origen</translation>
    </message>
    <message>
        <source>Valley pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Plataforma del valle</translation>
    </message>
    <message>
        <source>Haven</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Refugio</translation>
    </message>
    <message>
        <source>A small world with air, where orbit takes a third of the speed that it does on Earth.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Un mundo pequeño con aire, donde orbitar exige un tercio de la velocidad que en la Tierra.</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Plataforma de lanzamiento</translation>
    </message>
    <message>
        <source>Landing strip</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Pista de aterrizaje</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>No air, and a sixth of Earth&apos;s gravity.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Sin aire, y con un sexto de la gravedad terrestre.</translation>
    </message>
    <message>
        <source>Base pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Plataforma de la base</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Full size: nearly 8 km/s to gain, and as much to lose as heat.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>A tamaño real: casi 8 km/s que ganar, y otros tantos que perder en forma de calor.</translation>
    </message>
    <message>
        <source>Ascent to orbit</source>
        <extracomment>name in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Ascenso a órbita</translation>
    </message>
    <message>
        <source>Climb through the thick air, lean over to gain speed, and drop the first stage when it is spent. Coast to the top of your arc, and round it off there.</source>
        <extracomment>description in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Sube a través del aire denso, inclínate para ganar velocidad y suelta la primera etapa cuando se agote. Sigue por inercia hasta lo alto del arco, y circulariza allí.</translation>
    </message>
    <message>
        <source>Climb above 10 km</source>
        <extracomment>name in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Sube a más de 10 km</translation>
    </message>
    <message>
        <source>Drop the first stage</source>
        <extracomment>name in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Suelta la primera etapa</translation>
    </message>
    <message>
        <source>Reach an orbit that stays above the air, at 70 km</source>
        <extracomment>name in scenarios/ascent-to-orbit.json
----------
name in scenarios/moon-and-back.json</extracomment>
        <translation>Alcanza una órbita que quede por encima del aire, a 70 km</translation>
    </message>
    <message>
        <source>Helicopter hop</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Salto en helicóptero</translation>
    </message>
    <message>
        <source>Open the throttle until the rotor lifts you, and lean to move. Hover, then set down on the valley pad, 1.5 km to the left. The autopilot can hold your heading, or do it all.</source>
        <extracomment>description in scenarios/helicopter.json</extracomment>
        <translation>Abre el acelerador hasta que el rotor te eleve, e inclínate para avanzar. Haz vuelo estacionario y luego pósate en la plataforma del valle, 1,5 km a la izquierda. El piloto automático puede mantener el rumbo, o hacerlo todo.</translation>
    </message>
    <message>
        <source>Lift off, and climb above 20 m</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Despega y sube a más de 20 m</translation>
    </message>
    <message>
        <source>Hover for 10 seconds, slower than 2 m/s</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Haz vuelo estacionario 10 segundos, a menos de 2 m/s</translation>
    </message>
    <message>
        <source>Land and park on the valley pad</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Aterriza y estaciona en la plataforma del valle</translation>
    </message>
    <message>
        <source>Moon landing</source>
        <extracomment>name in scenarios/moon-landing.json</extracomment>
        <translation>Alunizaje</translation>
    </message>
    <message>
        <source>You are in a low orbit, 1,200 km short of the base. Brake against your speed, lower the legs, and come down on the pad at less than 5 m/s.</source>
        <extracomment>description in scenarios/moon-landing.json</extracomment>
        <translation>Estás en órbita baja, a 1200 km de la base. Frena contra tu velocidad, baja las patas y pósate en la plataforma a menos de 5 m/s.</translation>
    </message>
    <message>
        <source>Slow to less than 100 m/s</source>
        <extracomment>name in scenarios/moon-landing.json</extracomment>
        <translation>Frena a menos de 100 m/s</translation>
    </message>
    <message>
        <source>Park on the pad, on your legs</source>
        <extracomment>name in scenarios/moon-landing.json</extracomment>
        <translation>Estaciona en la plataforma, sobre las patas</translation>
    </message>
    <message>
        <source>Cross-country flight</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Vuelo de travesía</translation>
    </message>
    <message>
        <source>Open the throttle, and at 30 m/s raise the nose with the left arrow. On the way to the far runway, change to the rear tank. Land with flaps and gear down, brake, and refuel.</source>
        <extracomment>description in scenarios/plane.json</extracomment>
        <translation>Abre el acelerador y, a 30 m/s, levanta la proa con la flecha izquierda. De camino a la pista lejana, cambia al tanque trasero. Aterriza con los flaps y el tren bajados, frena y reabastécete.</translation>
    </message>
    <message>
        <source>Take off, and climb above 150 m</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Despega y sube a más de 150 m</translation>
    </message>
    <message>
        <source>Fly on the rear tank alone for 10 seconds</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Vuela 10 segundos solo con el tanque trasero</translation>
    </message>
    <message>
        <source>Touch down on the far runway with flaps and gear down</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Toca la pista lejana con los flaps y el tren bajados</translation>
    </message>
    <message>
        <source>Brake to a stop on the runway</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Frena hasta detenerte en la pista</translation>
    </message>
    <message>
        <source>Re-entry</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Reentrada</translation>
    </message>
    <message>
        <source>You are falling toward Earth at 7.6 km/s, nose first. Turn the heat shield into the wind, and open the parachute only once the air has slowed you.</source>
        <extracomment>description in scenarios/reentry.json</extracomment>
        <translation>Caes hacia la Tierra a 7,6 km/s, con la proa por delante. Pon el escudo térmico de cara al viento, y no abras el paracaídas hasta que el aire te haya frenado.</translation>
    </message>
    <message>
        <source>Come through the heat, to less than 500 m/s</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Supera el calor y baja de 500 m/s</translation>
    </message>
    <message>
        <source>Float down on the parachute</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Desciende con el paracaídas</translation>
    </message>
    <message>
        <source>Land in one piece</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Aterriza de una pieza</translation>
    </message>
    <message>
        <source>The depot is 100 km away. Cross on the main engine, stop beside it, and dock on thrusters. Then open the fill valve.</source>
        <extracomment>description in scenarios/rendezvous.json</extracomment>
        <translation>El depósito está a 100 km. Cruza con el motor principal, detente a su lado y acóplate con los propulsores. Luego abre la válvula de llenado.</translation>
    </message>
    <message>
        <source>Stop within 500 m of the depot</source>
        <extracomment>name in scenarios/rendezvous.json</extracomment>
        <translation>Detente a menos de 500 m del depósito</translation>
    </message>
    <message>
        <source>Take on fuel, until the tank holds 110 kg</source>
        <extracomment>name in scenarios/rendezvous.json</extracomment>
        <translation>Carga combustible hasta que el tanque tenga 110 kg</translation>
    </message>
    <message>
        <source>Capsule</source>
        <extracomment>name in ships/capsule.json</extracomment>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>A heat shield, a parachute and legs, with a reaction wheel to turn them. It has no engine.</source>
        <extracomment>description in ships/capsule.json</extracomment>
        <translation>Un escudo térmico, un paracaídas y patas, con una rueda de reacción para orientarlos. No tiene motor.</translation>
    </message>
    <message>
        <source>Gear</source>
        <extracomment>name in ships/capsule.json
----------
name in ships/helicopter.json
----------
name in ships/lander.json
----------
name in ships/simple-plane.json
----------
name in ships/twin-plane.json</extracomment>
        <translation>Tren</translation>
    </message>
    <message>
        <source>The simplest rocket: a bottle of nitrogen, a valve and a nozzle.</source>
        <extracomment>description in ships/cold-gas.json</extracomment>
        <translation>El cohete más simple: una botella de nitrógeno, una válvula y una tobera.</translation>
    </message>
    <message>
        <source>Batteries drive the pumps, so there is no turbine to feed and all the propellant reaches the chamber.</source>
        <extracomment>description in ships/electric-pump.json</extracomment>
        <translation>Las baterías mueven las bombas, así que no hay turbina que alimentar y todo el propelente llega a la cámara.</translation>
    </message>
    <message>
        <source>Expander</source>
        <extracomment>name in ships/expander.json</extracomment>
        <translation>Expansor</translation>
    </message>
    <message>
        <source>Hydrogen boils in the cooling jacket and drives the turbine on its way to the chamber. It starts on the warmth of the walls. Modelled on the RL10A-3-3A.</source>
        <extracomment>description in ships/expander.json</extracomment>
        <translation>El hidrógeno hierve en la camisa de refrigeración y mueve la turbina de camino a la cámara. Arranca con el calor de las paredes. Basado en el RL10A-3-3A.</translation>
    </message>
    <message>
        <source>Full-flow staged combustion</source>
        <extracomment>name in ships/full-flow.json</extracomment>
        <translation>Escalonada de flujo total</translation>
    </message>
    <message>
        <source>Each propellant has its own preburner and turbopump, and both reach the main chamber as hot gas.</source>
        <extracomment>description in ships/full-flow.json</extracomment>
        <translation>Cada propelente tiene su propia precámara y su turbobomba, y ambos llegan a la cámara principal como gas caliente.</translation>
    </message>
    <message>
        <source>A little of the propellant burns rich to drive the turbopump, and is thrown overboard. Modelled on the F-1.</source>
        <extracomment>description in ships/gas-generator.json</extracomment>
        <translation>Un poco del propelente arde en mezcla rica para mover la turbobomba, y se tira al exterior. Basado en el F-1.</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>name in ships/helicopter.json</extracomment>
        <translation>Helicóptero</translation>
    </message>
    <message>
        <source>A rotor that tilts to steer. The throttle sets its lift.</source>
        <extracomment>description in ships/helicopter.json</extracomment>
        <translation>Un rotor que se inclina para maniobrar. El acelerador fija su sustentación.</translation>
    </message>
    <message>
        <source>Ion drive</source>
        <extracomment>name in ships/ion.json</extracomment>
        <translation>Motor iónico</translation>
    </message>
    <message>
        <source>Sunlight throws xenon at 35 kilometres a second. The push is faint, but it lasts for months.</source>
        <extracomment>description in ships/ion.json</extracomment>
        <translation>La luz del sol lanza xenón a 35 kilómetros por segundo. El empuje es débil, pero dura meses.</translation>
    </message>
    <message>
        <source>Lander</source>
        <extracomment>name in ships/lander.json</extracomment>
        <translation>Aterrizador</translation>
    </message>
    <message>
        <source>A deeply throttled hydrazine engine on a gimbal, and legs. It has the delta-v to come down from lunar orbit.</source>
        <extracomment>description in ships/lander.json</extracomment>
        <translation>Un motor de hidracina muy regulable sobre un cardán, y patas. Tiene delta-v para bajar desde la órbita lunar.</translation>
    </message>
    <message>
        <source>Helium pushes hydrazine over a catalyst, which breaks it into hot gas. Modelled on the MR-80B.</source>
        <extracomment>description in ships/monopropellant.json</extracomment>
        <translation>El helio empuja hidracina sobre un catalizador, que la descompone en gas caliente. Basado en el MR-80B.</translation>
    </message>
    <message>
        <source>A reactor heats hydrogen, with nothing to burn. A controller turns the drums to hold the core at its temperature. Modelled on the NERVA flight design.</source>
        <extracomment>description in ships/nuclear.json</extracomment>
        <translation>Un reactor calienta hidrógeno, sin quemar nada. Un controlador gira los tambores para mantener la temperatura del núcleo. Basado en el diseño de vuelo del NERVA.</translation>
    </message>
    <message>
        <source>Pressure-fed</source>
        <extracomment>name in ships/pressure-fed.json</extracomment>
        <translation>Alimentación por presión</translation>
    </message>
    <message>
        <source>Helium pushes two propellants that light on contact, with no pump. Modelled on the AJ10-190.</source>
        <extracomment>description in ships/pressure-fed.json</extracomment>
        <translation>El helio empuja, sin bomba, dos propelentes que prenden por contacto. Basado en el AJ10-190.</translation>
    </message>
    <message>
        <source>Regulated gas</source>
        <extracomment>name in ships/regulated-gas.json</extracomment>
        <translation>Gas regulado</translation>
    </message>
    <message>
        <source>A regulator holds the thrust steady while the bottle runs down. A relief valve guards the line behind it.</source>
        <extracomment>description in ships/regulated-gas.json</extracomment>
        <translation>Un regulador mantiene constante el empuje mientras la botella se vacía. Una válvula de alivio protege la línea que le sigue.</translation>
    </message>
    <message>
        <source>Self-pressurised</source>
        <extracomment>name in ships/self-pressurised.json</extracomment>
        <translation>Autopresurizado</translation>
    </message>
    <message>
        <source>Nitrous oxide feeds itself on its own vapour pressure, and chills as it does so. It burns with ethanol.</source>
        <extracomment>description in ships/self-pressurised.json</extracomment>
        <translation>El óxido nitroso se impulsa con su propia presión de vapor, y al hacerlo se enfría. Arde con etanol.</translation>
    </message>
    <message>
        <source>Simple plane</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Avión sencillo</translation>
    </message>
    <message>
        <source>A propeller, two tanks to switch between, flaps, and wheels that fold away.</source>
        <extracomment>description in ships/simple-plane.json</extracomment>
        <translation>Una hélice, dos tanques entre los que alternar, flaps y ruedas retráctiles.</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Brakes</source>
        <extracomment>name in ships/simple-plane.json
----------
name in ships/twin-plane.json</extracomment>
        <translation>Frenos</translation>
    </message>
    <message>
        <source>Front tank</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Tanque delantero</translation>
    </message>
    <message>
        <source>Rear tank</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Tanque trasero</translation>
    </message>
    <message>
        <source>Staged combustion, fuel-rich</source>
        <extracomment>name in ships/staged-fuel-rich.json</extracomment>
        <translation>Escalonada, rica en combustible</translation>
    </message>
    <message>
        <source>All the hydrogen burns with a little oxygen to drive the turbine, then burns again in the main chamber. Nothing is thrown away. Modelled on the RS-25D.</source>
        <extracomment>description in ships/staged-fuel-rich.json</extracomment>
        <translation>Todo el hidrógeno arde con un poco de oxígeno para mover la turbina, y vuelve a arder en la cámara principal. No se tira nada. Basado en el RS-25D.</translation>
    </message>
    <message>
        <source>Staged combustion, oxidiser-rich</source>
        <extracomment>name in ships/staged-ox-rich.json</extracomment>
        <translation>Escalonada, rica en comburente</translation>
    </message>
    <message>
        <source>All the oxygen burns with a little kerosene to drive the turbine, then meets the rest of the fuel in the main chamber. Modelled on the RD-180.</source>
        <extracomment>description in ships/staged-ox-rich.json</extracomment>
        <translation>Todo el oxígeno arde con un poco de queroseno para mover la turbina, y se junta con el resto del combustible en la cámara principal. Basado en el RD-180.</translation>
    </message>
    <message>
        <source>Tap-off</source>
        <extracomment>name in ships/tap-off.json</extracomment>
        <translation>Sangrado de cámara</translation>
    </message>
    <message>
        <source>Hot gas is bled from the main chamber, cooled with hydrogen and sent through the turbine. There is no second fire to light.</source>
        <extracomment>description in ships/tap-off.json</extracomment>
        <translation>Se sangra gas caliente de la cámara principal, se enfría con hidrógeno y se envía a la turbina. No hay un segundo fuego que encender.</translation>
    </message>
    <message>
        <source>Three engines</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Tres motores</translation>
    </message>
    <message>
        <source>One tank feeds three groups of engines. The bottom one has the throttle; the left and right ones turn the ship.</source>
        <extracomment>description in ships/three-engines.json</extracomment>
        <translation>Un tanque alimenta tres grupos de motores. El inferior lleva el acelerador; el izquierdo y el derecho giran la nave.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Izquierdo</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Derecho</translation>
    </message>
    <message>
        <source>Tug</source>
        <extracomment>name in ships/tug.json</extracomment>
        <translation>Remolcador</translation>
    </message>
    <message>
        <source>A hydrazine engine for the crossing, nitrogen thrusters for the last metres, and a port to dock and refuel by.</source>
        <extracomment>description in ships/tug.json</extracomment>
        <translation>Un motor de hidracina para la travesía, propulsores de nitrógeno para los últimos metros y un puerto para acoplarse y reabastecerse.</translation>
    </message>
    <message>
        <source>Fill valve</source>
        <extracomment>name in ships/tug.json</extracomment>
        <translation>Válvula de llenado</translation>
    </message>
    <message>
        <source>Twin-engined plane</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Avión bimotor</translation>
    </message>
    <message>
        <source>Two jets, each with its own tank, and a crossfeed valve that lets one tank feed both.</source>
        <extracomment>description in ships/twin-plane.json</extracomment>
        <translation>Dos turborreactores, cada uno con su tanque, y una válvula de alimentación cruzada que permite que un tanque alimente a ambos.</translation>
    </message>
    <message>
        <source>Left fuel</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Combustible izq.</translation>
    </message>
    <message>
        <source>Right fuel</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Combustible der.</translation>
    </message>
    <message>
        <source>Crossfeed</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Alimentación cruzada</translation>
    </message>
    <message>
        <source>Two-stage rocket</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Cohete de dos etapas</translation>
    </message>
    <message>
        <source>Two pressure-fed stages with a decoupler between them. It can reach orbit round Haven.</source>
        <extracomment>description in ships/two-stage.json</extracomment>
        <translation>Dos etapas alimentadas por presión, con un desacoplador entre ellas. Puede llegar a la órbita de Refugio.</translation>
    </message>
    <message>
        <source>First stage</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Primera etapa</translation>
    </message>
    <message>
        <source>Second stage</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Segunda etapa</translation>
    </message>
    <message>
        <source>Next stage</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Siguiente etapa</translation>
    </message>
    <message>
        <source>Water pump</source>
        <extracomment>name in ships/water-pump.json</extracomment>
        <translation>Bomba de agua</translation>
    </message>
    <message>
        <source>A battery drives a pump that throws water. It is a poor rocket, but it shows how every pump-fed one works.</source>
        <extracomment>description in ships/water-pump.json</extracomment>
        <translation>Una batería mueve una bomba que lanza agua. Es un mal cohete, pero muestra cómo funcionan todos los que usan bombas.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Click a contact on the Sector chart to plan a crossing. Crossings, refits and hoses all spend your lead, and whatever is in the hold has mass.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Haz clic en un contacto de la carta del Sector para planificar una travesía. Las travesías, las modificaciones y las mangueras gastan tu ventaja, y todo lo que hay en la bodega tiene masa.</translation>
    </message>
    <message>
        <source>The tank&apos;s fill pressure is under “Filled with” in the inspector. The tank is rated for 480 kPa.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>La presión de llenado del tanque está en el inspector, en «Contenido». La presión nominal del tanque es de 480 kPa.</translation>
    </message>
    <message>
        <source>The mixture ratio is kilograms of oxidiser to each kilogram of fuel, and the injector&apos;s holes decide it. Select the chamber, and widen its oxidiser injector.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>La relación de mezcla son los kilogramos de comburente por cada kilogramo de combustible, y la deciden los orificios del inyector. Selecciona la cámara y ensancha su inyector de comburente.</translation>
    </message>
    <message>
        <source>The bed&apos;s inlet is a small hole that meters the hydrazine. Select the bed, and widen its injector.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>La entrada del lecho es un pequeño orificio que dosifica la hidracina. Selecciona el lecho y ensancha su inyector.</translation>
    </message>
    <message>
        <source>It is the injector that matters, not the bed&apos;s bore.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Lo que importa es el inyector, no el calibre del lecho.</translation>
    </message>
    <message>
        <source>Set the injector to 7 mm.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Ajusta el inyector a 7 mm.</translation>
    </message>
    <message>
        <source>The tank&apos;s fill is under “Filled with” in the inspector. It is 10% now.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>El llenado del tanque está en el inspector, en «Contenido». Ahora es del 10%.</translation>
    </message>
    <message>
        <source>Electric power</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Energía eléctrica</translation>
    </message>
    <message>
        <source>Throttle the flow</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Regula el caudal</translation>
    </message>
    <message>
        <source>Two lines of Lua open and shut a valve in waves.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Dos líneas de Lua abren y cierran una válvula en oleadas.</translation>
    </message>
    <message>
        <source>A script that errs, or runs too long in one tick, stops. The log gives its line. Mend it, or double-click the computer to try again.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Un script que falla, o que tarda demasiado en un tic, se detiene. El registro indica la línea. Corrígelo, o haz doble clic en el ordenador para reintentarlo.</translation>
    </message>
    <message>
        <source>Argon</source>
        <extracomment>name in mods/example/fluids.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Argón</translation>
    </message>
    <message>
        <source>A cheap, heavy, inert gas. Its figures are from CoolProp 7.1.0.</source>
        <extracomment>help in mods/example/fluids.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Un gas barato, pesado e inerte. Sus datos proceden de CoolProp 7.1.0.</translation>
    </message>
    <message>
        <source>A choked liquid</source>
        <extracomment>name in mods/example/lessons/choking.json</extracomment>
        <translation>Un líquido en flujo bloqueado</translation>
    </message>
    <message>
        <source>Make a flow that takes no notice of what lies downstream.</source>
        <extracomment>description in mods/example/lessons/choking.json</extracomment>
        <translation>Consigue un caudal que no dependa de lo que haya aguas abajo.</translation>
    </message>
    <message>
        <source>Choke the venturi</source>
        <extracomment>name in mods/example/lessons/choking.json</extracomment>
        <translation>Bloquea el flujo del venturi</translation>
    </message>
    <message>
        <source>The vent is so narrow that it holds the pressure up behind the venturi. Widen it until bubbles show in the throat.</source>
        <extracomment>description in mods/example/lessons/choking.json</extracomment>
        <translation>El venteo es tan estrecho que mantiene alta la presión tras el venturi. Ensánchalo hasta que aparezcan burbujas en la garganta.</translation>
    </message>
    <message>
        <source>Choking margin</source>
        <extracomment>name in mods/example/lessons/choking.json
----------
name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Margen de bloqueo</translation>
    </message>
    <message>
        <source>Select the vent, and set its bore to 6 mm.</source>
        <extracomment>help in mods/example/lessons/choking.json</extracomment>
        <translation>Selecciona el venteo y ajusta su calibre a 6 mm.</translation>
    </message>
    <message>
        <source>Widen the vent further if you like. The flow stays as it is.</source>
        <extracomment>help in mods/example/lessons/choking.json</extracomment>
        <translation>Ensancha más el venteo si quieres. El caudal no cambia.</translation>
    </message>
    <message>
        <source>Example mod</source>
        <extracomment>name in mods/example/mod.json</extracomment>
        <translation>Mod de ejemplo</translation>
    </message>
    <message>
        <source>A venturi, a turbopump that carries its own gas, a finned pipe and argon. Copy it to begin a mod of your own.</source>
        <extracomment>description in mods/example/mod.json</extracomment>
        <translation>Un venturi, una turbobomba que lleva su propio gas, una tubería con aletas y argón. Cópialo para empezar tu propio mod.</translation>
    </message>
    <message>
        <source>Cavitating venturi</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/valves.json</extracomment>
        <translation>Venturi cavitante</translation>
    </message>
    <message>
        <source>Liquid boils in its throat, so its flow follows the inlet pressure alone, whatever the chamber does.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>El líquido hierve en su garganta, así que su caudal solo depende de la presión de entrada, haga lo que haga la cámara.</translation>
    </message>
    <message>
        <source>Its narrowest place, with the pintle drawn right back.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Su punto más estrecho, con la aguja retirada del todo.</translation>
    </message>
    <message>
        <source>How much of the throat the pintle leaves free.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Qué parte de la garganta deja libre la aguja.</translation>
    </message>
    <message>
        <source>Bottle turbopump</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Turbobomba de botella</translation>
    </message>
    <message>
        <source>A pump whose turbine runs on a bottle of its own. A double click starts and stops it.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Una bomba cuya turbina funciona con su propia botella. Un doble clic la arranca y la para.</translation>
    </message>
    <message>
        <source>Bottle</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Botella</translation>
    </message>
    <message>
        <source>Drain</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Desagüe</translation>
    </message>
    <message>
        <source>The share of its rated speed that its governor holds.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>La parte de su velocidad nominal que mantiene su regulador.</translation>
    </message>
    <message>
        <source>The rise that it gives at its rated speed, with no flow.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>El aumento de presión que da a su velocidad nominal, sin caudal.</translation>
    </message>
    <message>
        <source>Turbine nozzle</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Tobera de la turbina</translation>
    </message>
    <message>
        <source>A wider one spins it up sooner, and drives a greater load.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Una más ancha la acelera antes, y mueve una carga mayor.</translation>
    </message>
    <message>
        <source>Turbine flow</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Caudal de la turbina</translation>
    </message>
    <message>
        <source>Finned pipe</source>
        <extracomment>name in mods/example/pipes.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Tubería con aletas</translation>
    </message>
    <message>
        <source>Fins inside and out. It sheds heat well, and costs pressure.</source>
        <extracomment>help in mods/example/pipes.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Aletas por dentro y por fuera. Disipa bien el calor, a costa de presión.</translation>
    </message>
    <message>
        <source>A scripted burn</source>
        <extracomment>name in mods/example/scenarios/scripted-burn.json</extracomment>
        <translation>Un encendido con script</translation>
    </message>
    <message>
        <source>Start the pump, and let the flight computer take you to 50 m/s.</source>
        <extracomment>description in mods/example/scenarios/scripted-burn.json</extracomment>
        <translation>Arranca la bomba y deja que el ordenador de vuelo te lleve a 50 m/s.</translation>
    </message>
    <message>
        <source>Gain 50 m/s</source>
        <extracomment>name in mods/example/scenarios/scripted-burn.json</extracomment>
        <translation>Gana 50 m/s</translation>
    </message>
    <message>
        <source>Scripted throttle</source>
        <extracomment>name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Acelerador con script</translation>
    </message>
    <message>
        <source>A bottle of argon spins a pump. A flight computer holds the thrust by moving the pintle of a cavitating venturi.</source>
        <extracomment>description in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Una botella de argón hace girar una bomba. Un ordenador de vuelo mantiene el empuje moviendo la aguja de un venturi cavitante.</translation>
    </message>
    <message>
        <source>Flight computer</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Ordenador de vuelo</translation>
    </message>
    <message>
        <source>Runs your Lua script at every tick. It can read any part or instrument, and set any part.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Ejecuta tu script de Lua en cada tic. Puede leer cualquier pieza o instrumento, y ajustar cualquier pieza.</translation>
    </message>
    <message>
        <source>Switched off, it keeps its memory and leaves every setting where it is.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Apagado, conserva su memoria y deja cada ajuste como está.</translation>
    </message>
    <message>
        <source>Input</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>A number for the script to read, as part.input. A sequence or a controller can set it.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Un número que el script puede leer como part.input. Una secuencia o un controlador puede ajustarlo.</translation>
    </message>
    <message>
        <source>A lever for the script to read, as part.throttle. A control group can work it.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Una palanca que el script puede leer como part.throttle. Un grupo de control puede accionarla.</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Salida</translation>
    </message>
    <message>
        <source>It bursts at twice this. Automatic builds it for the highest pressure that can reach it.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Revienta al doble de este valor. Automático la construye para la presión más alta que puede llegarle.</translation>
    </message>
    <message>
        <source>Sizing an engine</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Dimensionar un motor</translation>
    </message>
    <message>
        <source>Plumb an engine from parts as they come, and press {size}. Say what thrust you want, and the game chooses every size, writes the sequences and fires a copy to prove them.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Conecta un motor con las piezas tal como vienen y pulsa {size}. Di qué empuje quieres, y el juego elige cada tamaño, escribe las secuencias y enciende una copia para comprobarlos.</translation>
    </message>
    <message>
        <source>Engines has each engine&apos;s datasheet, and its own start, stop and throttle. The Firing Log lays any two firings over each other.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>«Motores» muestra la ficha técnica de cada motor, con su arranque, su parada y su acelerador. El registro de encendidos superpone dos encendidos cualesquiera.</translation>
    </message>
    <message>
        <source>Put a second nozzle on the right, and give it the same 4 mm throat, so that the two torques cancel. Then press Restart on the toolbar, to begin again from rest.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Pon una segunda tobera a la derecha y dale la misma garganta de 4 mm, para que los dos pares se anulen. Luego pulsa Reiniciar en la barra de herramientas, para empezar desde el reposo.</translation>
    </message>
    <message>
        <source>Place the nozzle on the lit tile without turning it, set its throat to 4 mm, and press Ctrl+R.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Pon la tobera en la casilla iluminada sin girarla, ajusta su garganta a 4 mm y pulsa Ctrl+R.</translation>
    </message>
    <message>
        <source>Booster engine</source>
        <extracomment>name in lessons/booster-engine.json</extracomment>
        <translation>Motor de despegue</translation>
    </message>
    <message>
        <source>From an empty grid: 100 kN at sea level, on the least propellant.</source>
        <extracomment>description in lessons/booster-engine.json</extracomment>
        <translation>Desde una cuadrícula vacía: 100 kN a nivel del mar, con el menor propelente.</translation>
    </message>
    <message>
        <source>Meet the specification</source>
        <extracomment>name in lessons/booster-engine.json
----------
name in lessons/kick-stage.json</extracomment>
        <translation>Cumple la especificación</translation>
    </message>
    <message>
        <source>Build an engine whose pumps a turbine drives, and hold 100 kN at sea level for twenty seconds, with a specific impulse over 265 s. The higher that is, the better.</source>
        <extracomment>description in lessons/booster-engine.json</extracomment>
        <translation>Construye un motor cuyas bombas mueva una turbina, y mantén 100 kN a nivel del mar durante veinte segundos, con un impulso específico de más de 265 s. Cuanto más alto, mejor.</translation>
    </message>
    <message>
        <source>The air pushes back on the nozzle, and only a high chamber pressure overcomes that.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>El aire empuja contra la tobera, y solo una presión de cámara alta lo vence.</translation>
    </message>
    <message>
        <source>A gas generator is the simplest: tap both pumps for a preburner, and lead the turbine’s exhaust to a nozzle of its own. Then use Size Engine.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>Un generador de gas es lo más sencillo: deriva las dos bombas a una precámara y lleva el escape de la turbina a una tobera propia. Luego usa «Dimensionar motor».</translation>
    </message>
    <message>
        <source>Staged combustion throws nothing overboard, and hydrogen does best of all.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>La combustión escalonada no desecha nada, y el hidrógeno es lo mejor de todo.</translation>
    </message>
    <message>
        <source>At sea level, chamber pressure is specific impulse.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>A nivel del mar, la presión de cámara es impulso específico.</translation>
    </message>
    <message>
        <source>Make it last</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Haz que dure</translation>
    </message>
    <message>
        <source>The narrowest part of a nozzle, its throat, decides how much gas gets out. This one empties the bottle in seconds. Click the nozzle, and narrow its throat in the inspector on the right.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>La parte más estrecha de una tobera, su garganta, decide cuánto gas sale. Esta vacía la botella en segundos. Haz clic en la tobera y estrecha su garganta en el inspector, a la derecha.</translation>
    </message>
    <message>
        <source>Thrust goes with the throat&apos;s area, so half the width gives a quarter of the push.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>El empuje va con el área de la garganta, así que la mitad de ancho da un cuarto del empuje.</translation>
    </message>
    <message>
        <source>Less gas each second means less thrust, and a bottle that lasts longer. Every engine makes that bargain.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Menos gas por segundo significa menos empuje, y una botella que dura más. Todos los motores hacen ese trato.</translation>
    </message>
    <message>
        <source>Kick stage</source>
        <extracomment>name in lessons/kick-stage.json</extracomment>
        <translation>Etapa de impulso</translation>
    </message>
    <message>
        <source>From an empty grid: 5 kN for half a minute, as light as you can.</source>
        <extracomment>description in lessons/kick-stage.json</extracomment>
        <translation>Desde una cuadrícula vacía: 5 kN durante medio minuto, lo más ligero que puedas.</translation>
    </message>
    <message>
        <source>Build a stage that gives 5 kN in a vacuum for thirty seconds, with a specific impulse over 300 s. Choose the propellants and the feed yourself. The lighter it is when dry, the better.</source>
        <extracomment>description in lessons/kick-stage.json</extracomment>
        <translation>Construye una etapa que dé 5 kN en vacío durante treinta segundos, con un impulso específico de más de 300 s. Elige tú los propelentes y la alimentación. Cuanto menos pese en seco, mejor.</translation>
    </message>
    <message>
        <source>MMH and nitrogen tetroxide light on contact, and so need no igniter.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>La MMH y el tetróxido de nitrógeno prenden al contacto, y no necesitan ignitor.</translation>
    </message>
    <message>
        <source>Plumb it first, and let Size Engine find the sizes. A low chamber pressure makes for light tanks.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>Conéctalo primero y deja que «Dimensionar motor» halle los tamaños. Una presión de cámara baja da tanques ligeros.</translation>
    </message>
    <message>
        <source>Every bar in the chamber is paid for in the walls of the tanks.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>Cada bar de la cámara se paga en las paredes de los tanques.</translation>
    </message>
    <message>
        <source>An engine to order</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Un motor por encargo</translation>
    </message>
    <message>
        <source>Work out a throat and injectors by hand, and then let the game do it.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Calcula a mano una garganta y unos inyectores, y luego deja que lo haga el juego.</translation>
    </message>
    <message>
        <source>The hot end</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>El extremo caliente</translation>
    </message>
    <message>
        <source>The order is for 2 kN in a vacuum, from oxygen and ethanol at a ratio of 1.6, with 15 bar in the chamber. Place a nozzle, a chamber above it, an igniter beside the chamber and a battery. The chamber and the nozzle join where their ports meet.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>El encargo es de 2 kN en vacío, con oxígeno y etanol en relación 1,6 y 15 bar en la cámara. Coloca una tobera, una cámara encima, un ignitor junto a la cámara y una batería. La cámara y la tobera se unen donde coinciden sus tomas.</translation>
    </message>
    <message>
        <source>The chamber feeds the nozzle</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>La cámara alimenta la tobera</translation>
    </message>
    <message>
        <source>A battery is on the ship</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Hay una batería en la nave</translation>
    </message>
    <message>
        <source>Put each part on a lit tile.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Pon cada pieza en una casilla iluminada.</translation>
    </message>
    <message>
        <source>If the chamber is further off, lay a pipe from its outlet to the nozzle.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Si la cámara está más lejos, tiende una tubería de su salida a la tobera.</translation>
    </message>
    <message>
        <source>That is all that burns. The rest is feed.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Eso es todo lo que arde. El resto es alimentación.</translation>
    </message>
    <message>
        <source>The feed</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>La alimentación</translation>
    </message>
    <message>
        <source>Place two supplies and two valves. Give one supply ethanol and the other oxygen, both at 18 bar, and pipe each through a valve to its port on the chamber.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Coloca dos fuentes y dos válvulas. Da etanol a una fuente y oxígeno a la otra, ambas a 18 bar, y conecta cada una por una válvula a su toma de la cámara.</translation>
    </message>
    <message>
        <source>A valve feeds the fuel port</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Una válvula alimenta la toma de combustible</translation>
    </message>
    <message>
        <source>A valve feeds the oxidiser port</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Una válvula alimenta la toma de oxidante</translation>
    </message>
    <message>
        <source>Each supply is piped to a valve</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Cada fuente está conectada a una válvula</translation>
    </message>
    <message>
        <source>The fuel port is on the left of the chamber, and the oxidiser port on the right.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>La toma de combustible está a la izquierda de la cámara, y la de oxidante a la derecha.</translation>
    </message>
    <message>
        <source>Select a supply to choose its fluid and its pressure in the inspector.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Selecciona una fuente para elegir su fluido y su presión en el inspector.</translation>
    </message>
    <message>
        <source>The 3 bar above the chamber is what the injectors will drop: a fifth of its pressure, as is usual.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Los 3 bar por encima de la cámara son lo que caerá en los inyectores: un quinto de su presión, como es habitual.</translation>
    </message>
    <message>
        <source>Work out the throat</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Calcula la garganta</translation>
    </message>
    <message>
        <source>Thrust is chamber pressure × throat area × a thrust coefficient, which is about 1.85 for this nozzle. Find the throat that gives 2 kN at 15 bar, and set it. A field takes a sum, so the game can do the arithmetic.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>El empuje es presión de cámara × área de garganta × un coeficiente de empuje, que en esta tobera es de 1,85 más o menos. Halla la garganta que da 2 kN a 15 bar, y ajústala. Un campo admite una cuenta, así que el juego puede hacer el cálculo.</translation>
    </message>
    <message>
        <source>The area is 2000 / (1.85 × 1500000) square metres, and a circle has an area of π × d² / 4.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>El área es 2000 / (1,85 × 1500000) metros cuadrados, y un círculo tiene un área de π × d² / 4.</translation>
    </message>
    <message>
        <source>Type sqrt(4 * 2000 / (3.14 * 1.85 * 1500000)) m as the throat.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Escribe sqrt(4 * 2000 / (3,14 * 1,85 * 1500000)) m como garganta.</translation>
    </message>
    <message>
        <source>The throat fixes the flow too: pressure × area ÷ c*. With a c* of 1700 m/s, that is 0.636 kg/s.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>La garganta fija también el caudal: presión × área ÷ c*. Con una c* de 1700 m/s, son 0,636 kg/s.</translation>
    </message>
    <message>
        <source>Work out the injectors</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Calcula los inyectores</translation>
    </message>
    <message>
        <source>At a ratio of 1.6, the 0.636 kg/s is 0.391 of oxygen and 0.245 of ethanol. An injector passes area × √(2 × density × drop). The drop is 3 bar, and the densities are 1141 and 789 kg/m³. Set both of the chamber’s injectors.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Con una relación de 1,6, los 0,636 kg/s son 0,391 de oxígeno y 0,245 de etanol. Un inyector deja pasar área × √(2 × densidad × caída). La caída es de 3 bar, y las densidades son 1141 y 789 kg/m³. Ajusta los dos inyectores de la cámara.</translation>
    </message>
    <message>
        <source>For the oxygen, the area is 0.391 / √(2 × 1141 × 300000) square metres.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Para el oxígeno, el área es 0,391 / √(2 × 1141 × 300000) metros cuadrados.</translation>
    </message>
    <message>
        <source>They come to 4.36 mm for the oxidiser and 3.79 mm for the fuel.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Salen 4,36 mm para el oxidante y 3,79 mm para el combustible.</translation>
    </message>
    <message>
        <source>Three numbers make an engine: one throat and two injectors.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Tres números hacen un motor: una garganta y dos inyectores.</translation>
    </message>
    <message>
        <source>Open both valves, with a double click on each, and see how near your sums came.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Abre las dos válvulas, con un doble clic en cada una, y mira cuánto se acercaron tus cuentas.</translation>
    </message>
    <message>
        <source>Press Esc first, to put down whatever is in your hand.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Pulsa antes Esc, para soltar lo que tengas en la mano.</translation>
    </message>
    <message>
        <source>If it does not light, the design report says why.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Si no prende, el informe de diseño dice por qué.</translation>
    </message>
    <message>
        <source>What is left over comes from the drop in the pipes, and from the round figures for c* and the coefficient.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Lo que falta viene de la caída en las tuberías, y de las cifras redondas de c* y del coeficiente.</translation>
    </message>
    <message>
        <source>Let the game do it</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Deja que lo haga el juego</translation>
    </message>
    <message>
        <source>The order has grown to 5 kN. Choose Size Engine from the Tools menu, ask for that thrust, and read its working: you will know the equations. Apply it, and press Restart.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>El encargo ha subido a 5 kN. Elige «Dimensionar motor» en el menú Herramientas, pide ese empuje y lee sus cálculos: reconocerás las ecuaciones. Aplícalo y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>It is the nozzle with a rule under it, on the toolbar.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Es la tobera con una regla debajo, en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Type 5 kN as the thrust, press Enter, and click Apply once the copy has been fired.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Escribe 5 kN como empuje, pulsa Intro y haz clic en Aplicar cuando se haya encendido la copia.</translation>
    </message>
    <message>
        <source>It does the same sums for any plumbing, pumps and turbines too, and then fires a copy to correct them.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Hace las mismas cuentas para cualquier circuito, también con bombas y turbinas, y luego enciende una copia para corregirlas.</translation>
    </message>
    <message>
        <source>This tank has no bladder, and with no thrust the liquid drifts away from its outlet. While it does, put a nozzle on the lit tile, and narrow its throat to 4 mm. The ] key makes time run faster.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>Este tanque no tiene vejiga y, sin empuje, el líquido se aleja de su salida. Mientras tanto, pon una tobera en la casilla iluminada y estrecha su garganta a 4 mm. La tecla ] acelera el tiempo.</translation>
    </message>
    <message>
        <source>Its throat</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Su garganta</translation>
    </message>
    <message>
        <source>Place the nozzle on the lit tile without turning it, set its throat, and wait.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Pon la tobera en la casilla iluminada sin girarla, ajusta su garganta y espera.</translation>
    </message>
    <message>
        <source>Burns a fuel with an oxidiser. It needs an igniter beside it, unless they light on contact. A wall of any metal needs a cooling jacket too.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Quema un combustible con un oxidante. Necesita un ignitor al lado, salvo que prendan al contacto. Una pared de metal necesita además una camisa de refrigeración.</translation>
    </message>
    <message>
        <source>Two tanks, two valves, a chamber and a nozzle make an engine. A bottle and a regulator make the tanks far smaller.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>Dos tanques, dos válvulas, una cámara y una tobera hacen un motor. Una botella y un regulador hacen los tanques mucho más pequeños.</translation>
    </message>
    <message>
        <source>Turbine power (the same)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Potencia de la turbina (ídem)</translation>
    </message>
    <message>
        <source>Unsymmetrical dimethylhydrazine</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Dimetilhidracina asimétrica</translation>
    </message>
    <message>
        <source>Isopropanol</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Isopropanol</translation>
    </message>
    <message>
        <source>Propane</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Propano</translation>
    </message>
    <message>
        <source>A storable fuel that lights on contact with nitrogen tetroxide. It stays liquid in the cold, where hydrazine would not.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un combustible almacenable que prende al contacto con tetróxido de nitrógeno. Sigue líquido en el frío, a diferencia de la hidracina.</translation>
    </message>
    <message>
        <source>Rubbing alcohol: a safe, cheap fuel that amateurs burn with nitrous oxide.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Alcohol de limpieza: un combustible seguro y barato que los aficionados queman con óxido nitroso.</translation>
    </message>
    <message>
        <source>A fuel that is liquid at room temperature under its own pressure, which can feed a small engine.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Un combustible que es líquido a temperatura ambiente bajo su propia presión, que puede alimentar un motor pequeño.</translation>
    </message>
    <message>
        <source>With no thrust, or while the ship is pushed tail first, liquid leaves the pick-up and gas goes out instead: a bladder cures that. A cold liquid boils off and raises the pressure: insulate it, and fit a relief valve.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Sin empuje, o mientras la nave es empujada de popa, el líquido deja la toma y sale gas: una vejiga lo remedia. Un líquido frío se evapora y sube la presión: aíslalo e instala una válvula de alivio.</translation>
    </message>
    <message>
        <source>The pressure rises until the disc ruptures. It stays open when the pressure falls.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La presión sube hasta que el disco se rompe. Queda abierto cuando la presión baja.</translation>
    </message>
    <message>
        <source>Once it has ruptured, everything behind it drains away. Fit a relief valve that opens first.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Una vez roto, se vacía todo lo que hay detrás. Instala una válvula de alivio que abra antes.</translation>
    </message>
    <message>
        <source>The vent closes in and the pressure behind the venturi rises, but the flow stays the same.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La salida se va cerrando y sube la presión tras el venturi, pero el caudal no cambia.</translation>
    </message>
    <message>
        <source>With less than 15% lost across it, it is not choked and is only a narrow pipe.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Si pierde menos del 15 %, no está bloqueado y es solo un tubo estrecho.</translation>
    </message>
    <message>
        <source>The cartridge fires, and its gas spins a turbine up.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>El cartucho se enciende y su gas lanza una turbina.</translation>
    </message>
    <message>
        <source>It works only once. Too large a charge makes the turbine run away.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Solo sirve una vez. Una carga demasiado grande embala la turbina.</translation>
    </message>
    <message>
        <source>The turbine and the hydrogen pump turn two and a half times as fast as the oxygen pump.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>La turbina y la bomba de hidrógeno giran dos veces y media más rápido que la de oxígeno.</translation>
    </message>
    <message>
        <source>Past twice its rated power it strips its teeth, and the shaft seizes.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Por encima del doble de su potencia nominal pierde los dientes y el eje se agarrota.</translation>
    </message>
    <message>
        <source>In air, a bell that is too wide for its pressure loses thrust, and then its jet separates from the wall. Its throat is the hottest place in an engine.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>En el aire, una campana demasiado ancha para su presión pierde empuje, y luego su chorro se separa de la pared. Su garganta es el punto más caliente de un motor.</translation>
    </message>
    <message>
        <source>Liquid that reaches it near boiling makes it cavitate, and the pressure collapses. Raise the tank&apos;s pressure, widen the feed, or lower its rated speed.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>El líquido que le llega casi hirviendo la hace cavitar, y la presión se desploma. Sube la presión del tanque, ensancha la alimentación o baja su velocidad nominal.</translation>
    </message>
    <message>
        <source>With too little flow, what it should cool melts. A coolant that boils locks it with vapour, and a fuel on too hot a wall cokes it.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Con poco caudal, se funde lo que debería enfriar. Un refrigerante que hierve la bloquea con vapor, y un combustible sobre una pared muy caliente la llena de coque.</translation>
    </message>
    <message>
        <source>Real fluids</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Fluidos reales</translation>
    </message>
    <message>
        <source>A gas under high pressure is not ideal. A bottle holds less helium than the pressure suggests, and far more xenon. Most gases chill as a regulator lets them down, while helium and hydrogen warm.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Un gas a alta presión no es ideal. Una botella guarda menos helio de lo que sugiere la presión, y mucho más xenón. Casi todos los gases se enfrían cuando un regulador los expande, mientras que el helio y el hidrógeno se calientan.</translation>
    </message>
    <message>
        <source>The gas in a tank has a temperature of its own. It cools as it spreads and warms as it is squeezed, and only slowly follows the wall and the liquid. So warm gas can press on a cold liquid, and less of it is needed.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>El gas de un tanque tiene su propia temperatura. Se enfría al expandirse, se calienta al comprimirse y solo sigue despacio a la pared y al líquido. Así, un gas templado puede empujar un líquido frío, y hace falta menos.</translation>
    </message>
    <message>
        <source>A liquid near its boiling point flashes in a hole, and chokes it: more drop then passes no more. Nitrous oxide needs wide injectors for that reason. A tank that is brim full of liquid gains pressure very fast as it warms.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Un líquido próximo a hervir se vaporiza en un agujero y lo bloquea: más caída ya no hace pasar más. Por eso el óxido nitroso necesita inyectores anchos. Un tanque lleno hasta el borde gana presión muy deprisa al calentarse.</translation>
    </message>
    <message>
        <source>Burning well</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Quemar bien</translation>
    </message>
    <message>
        <source>Drops need about a millisecond to burn. A short chamber throws them out unburnt, and a long one is heavy and hard to cool. Watch its stay time and its combustion efficiency.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Las gotas tardan un milisegundo en arder. Una cámara corta las expulsa sin quemar, y una larga pesa y cuesta enfriarla. Vigila su tiempo de residencia y el rendimiento de la combustión.</translation>
    </message>
    <message>
        <source>An injector should drop about a fifth of the chamber&apos;s pressure. That makes a fine spray, and keeps the flame from shaking the feed. Below a twentieth the engine chugs, which is what limits how far it can be throttled.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Un inyector debe perder cerca de un quinto de la presión de la cámara. Así pulveriza fino y la llama no sacude la alimentación. Por debajo de un vigésimo el motor pulsa, y eso limita cuánto se puede reducir su empuje.</translation>
    </message>
    <message>
        <source>A wider bell gains in a vacuum. In air it loses once the jet leaves at less than the air&apos;s pressure, and a much wider one separates and shakes. A short bell is light, but lets the jet fan out.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Una campana más ancha gana en el vacío. En el aire pierde en cuanto el chorro sale a menos presión que el aire, y en una mucho más ancha se separa y la sacude. Una campana corta es ligera, pero deja que el chorro se abra.</translation>
    </message>
    <message>
        <source>Keeping walls cool</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Mantener frías las paredes</translation>
    </message>
    <message>
        <source>Kerosene cools the chamber and the throat on its way to the injector.</source>
        <extracomment>description in handbook/topics.json</extracomment>
        <translation>El queroseno enfría la cámara y la garganta de camino al inyector.</translation>
    </message>
    <message>
        <source>The heat into a wall grows almost in step with the pressure, and is fiercest at the throat. At low pressure a niobium or graphite wall can glow it away. Beyond that it needs a jacket.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>El calor que entra en una pared crece casi a la par que la presión, y es máximo en la garganta. A baja presión, una pared de niobio o grafito puede radiarlo. Más allá necesita una camisa.</translation>
    </message>
    <message>
        <source>Fine channels speed the coolant up and cool better, but half the size costs eight times the pressure. The pump or the tank must pay for that.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Los canales finos aceleran el refrigerante y enfrían mejor, pero la mitad de tamaño cuesta ocho veces la presión. La bomba o el tanque han de pagarla.</translation>
    </message>
    <message>
        <source>A coolant that boils fills its channels with vapour, and the flow falls just when it is needed. A carbon fuel on too hot a wall leaves coke, which keeps the heat in.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Un refrigerante que hierve llena de vapor sus canales, y el caudal cae justo cuando hace falta. Un combustible con carbono deja coque en una pared muy caliente, y el coque retiene el calor.</translation>
    </message>
    <message>
        <source>A film of fuel along the wall cuts the heat at its source, and costs specific impulse. Left automatic, a chamber uses one only when it or its throat would otherwise melt.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Una película de combustible sobre la pared corta el calor en su origen y cuesta impulso específico. En automático, una cámara solo la usa cuando ella o su garganta se fundirían.</translation>
    </message>
    <message>
        <source>Choosing a shaft speed</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Elegir la velocidad del eje</translation>
    </message>
    <message>
        <source>The turbine spins both pumps up, and settles at its rated speed.</source>
        <extracomment>description in handbook/topics.json</extracomment>
        <translation>La turbina lanza ambas bombas y se estabiliza a su velocidad nominal.</translation>
    </message>
    <message>
        <source>A slow pump needs a wide impeller, which is heavy and wastes its power in friction. A slow turbine lets its gas go by. Small machines of either kind are poor, as their gaps do not shrink with them.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Una bomba lenta necesita un rodete ancho, que pesa y malgasta su potencia en fricción. Una turbina lenta deja pasar su gas. Las máquinas pequeñas de ambos tipos rinden poco, pues sus holguras no encogen con ellas.</translation>
    </message>
    <message>
        <source>A fast pump needs more pressure at its inlet, or it cavitates. Press the tank harder, which makes it heavier, or put a slow boost pump before it.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Una bomba rápida necesita más presión en su entrada, o cavita. Presuriza más el tanque, lo que lo hace más pesado, o ponle delante una bomba de refuerzo lenta.</translation>
    </message>
    <message>
        <source>One impeller can raise only so much pressure, least of all with hydrogen, so a pump may have several stages. Hydrogen also likes a far higher speed than oxygen does. A gearbox gives each pump its own.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Un rodete solo puede dar cierta presión, y menos con hidrógeno, así que una bomba puede tener varias etapas. El hidrógeno prefiere además mucha más velocidad que el oxígeno. Una caja de engranajes da a cada bomba la suya.</translation>
    </message>
    <message>
        <source>A turbopump that starts on its tanks&apos; pressure takes some seconds to come up. A start cartridge does it in one.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Una turbobomba que arranca con la presión de sus tanques tarda unos segundos. Un cartucho de arranque lo hace en uno.</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <extracomment>name in lessons.json</extracomment>
        <translation>Compromisos</translation>
    </message>
    <message>
        <source>Nothing in an engine is free. Find where each choice stops paying.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Nada es gratis en un motor. Descubre dónde deja de compensar cada elección.</translation>
    </message>
    <message>
        <source>How long a chamber?</source>
        <extracomment>name in lessons/chamber-length.json</extracomment>
        <translation>¿Qué longitud de cámara?</translation>
    </message>
    <message>
        <source>Drops need time to burn, and every centimetre weighs.</source>
        <extracomment>description in lessons/chamber-length.json</extracomment>
        <translation>Las gotas necesitan tiempo para arder, y cada centímetro pesa.</translation>
    </message>
    <message>
        <source>Give the drops time</source>
        <extracomment>name in lessons/chamber-length.json</extracomment>
        <translation>Da tiempo a las gotas</translation>
    </message>
    <message>
        <source>This chamber is so short that its spray leaves before it has burnt. Press Start, select the chamber, and lengthen it until it burns nearly everything.</source>
        <extracomment>description in lessons/chamber-length.json</extracomment>
        <translation>Esta cámara es tan corta que las gotas salen antes de arder. Pulsa Arrancar, selecciona la cámara y alárgala hasta que lo queme casi todo.</translation>
    </message>
    <message>
        <source>Combustion efficiency</source>
        <extracomment>name in lessons/chamber-length.json
----------
name in parts/fragments.json</extracomment>
        <translation>Rendimiento de la combustión</translation>
    </message>
    <message>
        <source>Watch its stay time grow with its length.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Mira cómo crece su tiempo de residencia con su longitud.</translation>
    </message>
    <message>
        <source>Set its length to 800 mm.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Ajusta su longitud a 800 mm.</translation>
    </message>
    <message>
        <source>The last few tenths of a percent took most of that length, and all of it is copper.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Las últimas décimas de punto costaron casi toda esa longitud, y toda es de cobre.</translation>
    </message>
    <message>
        <source>Find where it stops paying</source>
        <extracomment>name in lessons/chamber-length.json</extracomment>
        <translation>Busca dónde deja de compensar</translation>
    </message>
    <message>
        <source>Delta-v needs both a fast exhaust and a light ship. Shorten the chamber again, as far as it can go with little loss.</source>
        <extracomment>description in lessons/chamber-length.json</extracomment>
        <translation>El delta-v pide un escape rápido y una nave ligera. Acorta de nuevo la cámara, todo lo que puedas con poca pérdida.</translation>
    </message>
    <message>
        <source>Each halving costs about three times as much as the last.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Cada vez que la reduces a la mitad cuesta unas tres veces más que la anterior.</translation>
    </message>
    <message>
        <source>Set its length to 250 mm.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Ajusta su longitud a 250 mm.</translation>
    </message>
    <message>
        <source>Its volume over its throat&apos;s area is called L*. For kerosene about a metre is best, which is what you have found.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Su volumen dividido por el área de la garganta se llama L*. Para el queroseno lo mejor es cerca de un metro, que es lo que has hallado.</translation>
    </message>
    <message>
        <source>How high a pressure?</source>
        <extracomment>name in lessons/chamber-pressure.json</extracomment>
        <translation>¿Cuánta presión?</translation>
    </message>
    <message>
        <source>A gas generator throws away what its pumps use.</source>
        <extracomment>description in lessons/chamber-pressure.json</extracomment>
        <translation>Un generador de gas tira lo que gastan sus bombas.</translation>
    </message>
    <message>
        <source>Press harder</source>
        <extracomment>name in lessons/chamber-pressure.json</extracomment>
        <translation>Más presión</translation>
    </message>
    <message>
        <source>More pressure lets a bell expand further before it meets the air. Choose Size Engine from the Tools menu, and ask for 35 kN at sea level, for 40 s, at twice the chamber pressure. Apply it, then press Restart and Start.</source>
        <extracomment>description in lessons/chamber-pressure.json</extracomment>
        <translation>Con más presión, una campana puede expandir más antes de encontrar el aire. Elige Dimensionar motor en el menú Herramientas y pide 35 kN al nivel del mar, durante 40 s, con el doble de presión de cámara. Aplícalo y pulsa Reiniciar y Arrancar.</translation>
    </message>
    <message>
        <source>Leave the area ratio automatic, so that it suits the air.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Deja en automático la relación de áreas, para que se ajuste al aire.</translation>
    </message>
    <message>
        <source>Ask for 15 MPa.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Pide 15 MPa.</translation>
    </message>
    <message>
        <source>That gained over ten seconds. But the turbine now takes twice the gas.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Has ganado más de diez segundos. Pero ahora la turbina gasta el doble de gas.</translation>
    </message>
    <message>
        <source>Go too far</source>
        <extracomment>name in lessons/chamber-pressure.json</extracomment>
        <translation>Ve demasiado lejos</translation>
    </message>
    <message>
        <source>Size it again for twice that pressure, and compare. The datasheet gives the share of the flow that goes overboard.</source>
        <extracomment>description in lessons/chamber-pressure.json</extracomment>
        <translation>Dimensiónalo otra vez para el doble de esa presión y compara. La ficha técnica da la parte del caudal que se tira.</translation>
    </message>
    <message>
        <source>The pumps&apos; work grows in step with the pressure, and the gain does not.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>El trabajo de las bombas crece a la par que la presión, y la ganancia no.</translation>
    </message>
    <message>
        <source>Ask for 30 MPa.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Pide 30 MPa.</translation>
    </message>
    <message>
        <source>It has got worse. That peak is why engines above about 10 MPa burn their turbine&apos;s gas again.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Ha empeorado. Por ese máximo, los motores de más de unos 10 MPa vuelven a quemar el gas de su turbina.</translation>
    </message>
    <message>
        <source>How fine a channel?</source>
        <extracomment>name in lessons/channel-size.json</extracomment>
        <translation>¿Qué tamaño de canal?</translation>
    </message>
    <message>
        <source>Cooling is paid for in pressure.</source>
        <extracomment>description in lessons/channel-size.json</extracomment>
        <translation>La refrigeración se paga con presión.</translation>
    </message>
    <message>
        <source>Speed the coolant up</source>
        <extracomment>name in lessons/channel-size.json</extracomment>
        <translation>Acelera el refrigerante</translation>
    </message>
    <message>
        <source>The kerosene ambles through these wide channels, and the throat is hot enough to turn it to coke. Press Start, select the jacket, and make its channels much finer.</source>
        <extracomment>description in lessons/channel-size.json</extracomment>
        <translation>El queroseno se pasea por estos canales anchos, y la garganta está tan caliente que lo convierte en coque. Pulsa Arrancar, selecciona la camisa y haz sus canales mucho más finos.</translation>
    </message>
    <message>
        <source>Wetted wall</source>
        <extracomment>name in lessons/channel-size.json
----------
name in parts/heat.json</extracomment>
        <translation>Pared mojada</translation>
    </message>
    <message>
        <source>Faster coolant takes heat from a cooler wall.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Un refrigerante más rápido toma el calor de una pared más fría.</translation>
    </message>
    <message>
        <source>Set the channel size to 0.8 mm.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Ajusta el tamaño de canal a 0,8 mm.</translation>
    </message>
    <message>
        <source>The wall is safe, but look at the pressure that the jacket now takes. The engine is short of fuel.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>La pared está a salvo, pero mira la presión que consume ahora la camisa. Al motor le falta combustible.</translation>
    </message>
    <message>
        <source>Pay no more than you must</source>
        <extracomment>name in lessons/channel-size.json</extracomment>
        <translation>No pagues más de lo necesario</translation>
    </message>
    <message>
        <source>Half the size costs eight times the pressure. Widen the channels until the mixture is right again, while the wall stays cool enough.</source>
        <extracomment>description in lessons/channel-size.json</extracomment>
        <translation>La mitad de tamaño cuesta ocho veces la presión. Ensancha los canales hasta que la mezcla vuelva a ser correcta, sin que la pared se caliente de más.</translation>
    </message>
    <message>
        <source>Kerosene cokes only slowly below about 850 K.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Por debajo de unos 850 K, el queroseno forma coque despacio.</translation>
    </message>
    <message>
        <source>Set the channel size to 2.5 mm.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Ajusta el tamaño de canal a 2,5 mm.</translation>
    </message>
    <message>
        <source>The best channel is the widest that keeps the wall safe. At a high enough pressure none is, and a film must help.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>El mejor canal es el más ancho que mantiene a salvo la pared. A una presión muy alta ninguno basta, y debe ayudar una película.</translation>
    </message>
    <message>
        <source>This engine has no gas generator: the heat of the walls drives the pumps. Select the jacket and set its bore to 32 mm, so that the gas can get out of it. Then press Start.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>Este motor no tiene generador de gas: el calor de las paredes mueve las bombas. Selecciona la camisa y ajusta su calibre a 32 mm, para que el gas pueda salir. Luego pulsa Arrancar.</translation>
    </message>
    <message>
        <source>Set the bore to 32 mm, then press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Ajusta el calibre a 32 mm y pulsa Ctrl+R para un arranque limpio.</translation>
    </message>
    <message>
        <source>Set the bypass valve&apos;s opening to 15%.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Ajusta la apertura de la válvula de derivación al 15%.</translation>
    </message>
    <message>
        <source>These pumps need 200 kW, and batteries are heavy. A turbine takes that power from hot gas instead. Pick one up, press R twice to turn it like the outline, and place it.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Estas bombas necesitan 200 kW, y las baterías pesan. Una turbina saca esa potencia del gas caliente. Toma una, pulsa R dos veces para orientarla como la silueta y colócala.</translation>
    </message>
    <message>
        <source>Rein it in</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Refrénala</translation>
    </message>
    <message>
        <source>This turbine is so wide that it swallows too much gas, and drives the pumps well past their rated speed. Press Esc, select the turbine, and narrow its throat.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Esta turbina es tan ancha que traga demasiado gas y lleva las bombas muy por encima de su velocidad nominal. Pulsa Esc, selecciona la turbina y estrecha su garganta.</translation>
    </message>
    <message>
        <source>Set the turbine&apos;s throat to 9.5 mm.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Ajusta la garganta de la turbina a 9,5 mm.</translation>
    </message>
    <message>
        <source>About 7% of the propellant drives the pumps and is thrown overboard. The Saturn V flew on this cycle.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Cerca del 7% del propelente mueve las bombas y se tira al exterior. El Saturno V voló con este ciclo.</translation>
    </message>
    <message>
        <source>Set the oxidiser injector to 22 mm.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Ajusta el inyector de comburente a 22 mm.</translation>
    </message>
    <message>
        <source>Burning makes heavy molecules, such as water. A reactor can heat pure hydrogen instead, the lightest gas there is. Place one above the nozzle, and set its bore to 50 mm.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>La combustión produce moléculas pesadas, como el agua. En cambio, un reactor puede calentar hidrógeno puro, el gas más ligero que existe. Coloca uno sobre la tobera y ajusta su calibre a 50 mm.</translation>
    </message>
    <message>
        <source>Place it on the lit tile, press Esc, click it, and type 50 mm as its bore.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Colócalo en la casilla iluminada, pulsa Esc, haz clic en él y escribe 50 mm en Calibre.</translation>
    </message>
    <message>
        <source>Heating this much hydrogen takes a power station. Set the reactor&apos;s rated power to 130 MW, and press Start.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>Calentar tanto hidrógeno exige una central eléctrica. Ajusta la potencia nominal del reactor a 130 MW y pulsa Arrancar.</translation>
    </message>
    <message>
        <source>Set the rated power to 130 MW, then press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Ajusta la potencia nominal a 130 MW y pulsa Ctrl+R para empezar de cero.</translation>
    </message>
    <message>
        <source>How wide a bell?</source>
        <extracomment>name in lessons/sea-level-bell.json</extracomment>
        <translation>¿Qué anchura de campana?</translation>
    </message>
    <message>
        <source>In air, a nozzle can be too big.</source>
        <extracomment>description in lessons/sea-level-bell.json</extracomment>
        <translation>En el aire, una tobera puede ser demasiado grande.</translation>
    </message>
    <message>
        <source>Bring the jet back to the wall</source>
        <extracomment>name in lessons/sea-level-bell.json</extracomment>
        <translation>Devuelve el chorro a la pared</translation>
    </message>
    <message>
        <source>This bell was made for space, and here the air pushes the jet off its wall. Press Start, select the main nozzle, and lower its area ratio until it flows full.</source>
        <extracomment>description in lessons/sea-level-bell.json</extracomment>
        <translation>Esta campana se hizo para el espacio, y aquí el aire despega el chorro de su pared. Pulsa Arrancar, selecciona la tobera principal y baja su relación de áreas hasta que fluya llena.</translation>
    </message>
    <message>
        <source>Exit separated</source>
        <extracomment>name in lessons/sea-level-bell.json
----------
name in parts/fragments.json</extracomment>
        <translation>Salida separada</translation>
    </message>
    <message>
        <source>A separated jet shakes the bell from side to side.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Un chorro separado sacude la campana de lado a lado.</translation>
    </message>
    <message>
        <source>Set the area ratio to 25.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Ajusta la relación de áreas a 25.</translation>
    </message>
    <message>
        <source>It flows full, but leaves at far less than the air&apos;s pressure, so the air still drags on it.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Fluye llena, pero sale a mucha menos presión que el aire, así que el aire aún la frena.</translation>
    </message>
    <message>
        <source>Match the air</source>
        <extracomment>name in lessons/sea-level-bell.json</extracomment>
        <translation>Iguala el aire</translation>
    </message>
    <message>
        <source>Thrust is greatest when the jet leaves at just the pressure outside. Go on narrowing the bell, and find the peak.</source>
        <extracomment>description in lessons/sea-level-bell.json</extracomment>
        <translation>El empuje es máximo cuando el chorro sale justo a la presión exterior. Sigue estrechando la campana y busca el máximo.</translation>
    </message>
    <message>
        <source>Too narrow a bell loses as well.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Una campana demasiado estrecha también pierde.</translation>
    </message>
    <message>
        <source>Set the area ratio to 9.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Ajusta la relación de áreas a 9.</translation>
    </message>
    <message>
        <source>A first stage is given a somewhat wider bell than this, since it soon climbs into thinner air.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>A una primera etapa se le da una campana algo más ancha, pues pronto sube a un aire más tenue.</translation>
    </message>
    <message>
        <source>How fast a pump?</source>
        <extracomment>name in lessons/shaft-speed.json</extracomment>
        <translation>¿Qué velocidad de bomba?</translation>
    </message>
    <message>
        <source>Slow pumps are heavy and wasteful, and fast ones cavitate.</source>
        <extracomment>description in lessons/shaft-speed.json</extracomment>
        <translation>Las bombas lentas pesan y derrochan, y las rápidas cavitan.</translation>
    </message>
    <message>
        <source>Spin it faster</source>
        <extracomment>name in lessons/shaft-speed.json</extracomment>
        <translation>Hazla girar más rápido</translation>
    </message>
    <message>
        <source>The oxygen pump, on the right, is built to turn slowly, so its wide impellers waste most of its power. Press Start, select it, and raise its rated speed.</source>
        <extracomment>description in lessons/shaft-speed.json</extracomment>
        <translation>La bomba de oxígeno, a la derecha, está hecha para girar despacio, así que sus anchos rodetes derrochan casi toda su potencia. Pulsa Arrancar, selecciónala y sube su velocidad nominal.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <extracomment>name in lessons/shaft-speed.json
----------
name in parts/fragments.json
----------
name in parts/pumps.json</extracomment>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Watch its efficiency, its power and its mass.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Observa su rendimiento, su potencia y su masa.</translation>
    </message>
    <message>
        <source>Set its rated speed to 35000 rpm.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Ajusta su velocidad nominal a 35000 rpm.</translation>
    </message>
    <message>
        <source>It is a fraction of the weight, and spares the batteries too.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Pesa una fracción de lo que pesaba, y además ahorra baterías.</translation>
    </message>
    <message>
        <source>Find the limit</source>
        <extracomment>name in lessons/shaft-speed.json</extracomment>
        <translation>Busca el límite</translation>
    </message>
    <message>
        <source>Go on raising its speed, and watch the suction that it needs. Stop when the engine starts to starve.</source>
        <extracomment>description in lessons/shaft-speed.json</extracomment>
        <translation>Sigue subiendo su velocidad y observa la presión de succión que necesita. Para cuando al motor le empiece a faltar propelente.</translation>
    </message>
    <message>
        <source>Suction needed</source>
        <extracomment>name in lessons/shaft-speed.json
----------
name in parts/fragments.json</extracomment>
        <translation>Succión necesaria</translation>
    </message>
    <message>
        <source>The tank gives only so much above the boiling pressure.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>El tanque solo da un margen limitado sobre la presión de ebullición.</translation>
    </message>
    <message>
        <source>Set its rated speed to 170000 rpm.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Ajusta su velocidad nominal a 170000 rpm.</translation>
    </message>
    <message>
        <source>The best speed is just short of that. Beyond it you need a heavier tank, or a slow boost pump ahead of the fast one.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>La mejor velocidad queda justo por debajo. Más allá necesitas un tanque más pesado, o una bomba de refuerzo lenta delante de la rápida.</translation>
    </message>
    <message>
        <source>Set its opening to 28%.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Ajusta su apertura al 28%.</translation>
    </message>
    <message>
        <source>A hole 2 mm wide commands the whole engine. The RD-180 is throttled in the same way.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Un agujero de 2 mm gobierna todo el motor. El RD-180 se regula de la misma manera.</translation>
    </message>
    <message>
        <source>Join the oxygen pump to the shaft, widen both exhaust throats to 25 mm, and press Restart.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Une la bomba de oxígeno al eje, ensancha las dos gargantas del escape a 25 mm y pulsa Reiniciar.</translation>
    </message>
    <message>
        <source>Start cartridge</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Cartucho de arranque</translation>
    </message>
    <message>
        <source>A solid charge that blows hot gas, once. Pipe it to a turbine&apos;s inlet, to spin the pumps up for a quick start.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Una carga sólida que sopla gas caliente, una sola vez. Conéctala a la entrada de una turbina para lanzar las bombas y arrancar deprisa.</translation>
    </message>
    <message>
        <source>Once lit, it burns to its end.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Una vez encendido, arde hasta el final.</translation>
    </message>
    <message>
        <source>The gas that it makes. Changing it fits a new cartridge.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>El gas que produce. Al cambiarlo se monta un cartucho nuevo.</translation>
    </message>
    <message>
        <source>Burn time</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Tiempo de encendido</translation>
    </message>
    <message>
        <source>How long the charge lasts, if its gas can get away.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Cuánto dura la carga, si su gas puede escapar.</translation>
    </message>
    <message>
        <source>Burn pressure</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Presión de combustión</translation>
    </message>
    <message>
        <source>The most that it can push against.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>La máxima contra la que puede empujar.</translation>
    </message>
    <message>
        <source>Charge left</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Carga restante</translation>
    </message>
    <message>
        <source>Faster is smaller and mostly more efficient, but a fast pump needs more pressure at its inlet. It warns at 120% of this speed, and flies apart at 140%.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Más rápido es más pequeño y casi siempre más eficiente, pero una bomba rápida necesita más presión de entrada. Avisa al 120 % de esta velocidad y se despedaza al 140 %.</translation>
    </message>
    <message>
        <source>The rise droops as the flow grows. A wider bore droops less, but a pump does best where it has drooped by 15%.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>El aumento de presión cae al crecer el caudal. Con más diámetro cae menos, pero una bomba rinde más donde ha caído un 15 %.</translation>
    </message>
    <message>
        <source>Stages</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>How many impellers share the rise. Automatic gives it as many as its liquid and its speed call for.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Cuántos rodetes se reparten el aumento de presión. En automático tiene tantos como piden su líquido y su velocidad.</translation>
    </message>
    <message>
        <source>Bell length</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Longitud de la campana</translation>
    </message>
    <message>
        <source>Over that of a 15° cone. Shorter is lighter, but lets the jet fan out.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Respecto a la de un cono de 15°. Más corta es más ligera, pero deja que el chorro se abra.</translation>
    </message>
    <message>
        <source>A longer chamber burns more completely, but is heavier and gives more heat to its wall.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Una cámara más larga quema mejor, pero pesa más y cede más calor a su pared.</translation>
    </message>
    <message>
        <source>Stay time</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Tiempo de residencia</translation>
    </message>
    <message>
        <source>Pressure swing</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Oscilación de presión</translation>
    </message>
    <message>
        <source>Film cooling</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Refrigeración por película</translation>
    </message>
    <message>
        <source>The share of its fuel that runs along the wall and the throat, which costs specific impulse. Automatic uses only as much as keeps them from melting, and their coolant from boiling.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>La parte de su combustible que corre por la pared y la garganta, lo que cuesta impulso específico. En automático usa solo la necesaria para que no se fundan ni hierva su refrigerante.</translation>
    </message>
    <message>
        <source>Film</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Película</translation>
    </message>
    <message>
        <source>The furthest that the fluid may go toward each wall&apos;s temperature.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Lo más que el fluido puede acercarse a la temperatura de cada pared.</translation>
    </message>
    <message>
        <source>Channel size</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Tamaño de canal</translation>
    </message>
    <message>
        <source>Finer channels speed the coolant up, which cools the wall better and costs more pressure. Automatic suits the throat and the coolant.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Los canales más finos aceleran el refrigerante, lo que enfría mejor la pared y cuesta más presión. En automático se ajustan a la garganta y al refrigerante.</translation>
    </message>
    <message>
        <source>Width of its ports. Narrower lets less through.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Anchura de sus tomas. Más estrechas dejan pasar menos.</translation>
    </message>
    <message>
        <source>Coolant&apos;s speed</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Velocidad del refrigerante</translation>
    </message>
    <message>
        <source>Boiled</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Evaporado</translation>
    </message>
    <message>
        <source>Coke</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Coque</translation>
    </message>
    <message>
        <source>Faster is smaller and mostly more efficient, but needs more pressure at its inlet. Automatic suits its bore and its rise.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Más rápida es más pequeña y casi siempre más eficiente, pero necesita más presión de entrada. En automático se ajusta a su diámetro y a su aumento de presión.</translation>
    </message>
    <message>
        <source>Blade speed over jet speed</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Velocidad del álabe sobre la del chorro</translation>
    </message>
    <message>
        <source>Gearbox</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Caja de engranajes</translation>
    </message>
    <message>
        <source>Put it on a shaft, and each rotor there turns at its own rated speed. So a fast turbine can drive a slow pump.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Ponla en un eje y cada rotor girará a su propia velocidad nominal. Así una turbina rápida puede mover una bomba lenta.</translation>
    </message>
    <message>
        <source>It warns at 120% of this, and strips its teeth at twice this.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Avisa al 120 % de este valor y pierde los dientes al doble.</translation>
    </message>
    <message>
        <source>Gear ratio</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Relación de transmisión</translation>
    </message>
    <message>
        <source>Holds liquid under gas, or gas alone. Liquid leaves while thrust or spin holds it over the pick-up, which lies toward the ship&apos;s tail.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Contiene líquido bajo gas, o solo gas. El líquido sale mientras el empuje o el giro lo mantienen sobre la toma, que mira hacia la popa de la nave.</translation>
    </message>
    <message>
        <source>Burst disc</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Disco de ruptura</translation>
    </message>
    <message>
        <source>A thin plate that ruptures when its inlet is well above its outlet, and then stays open. With a vent behind it, it is a tank&apos;s last defence.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Una lámina que se rompe cuando su entrada supera con mucho a su salida, y luego queda abierta. Con un venteo detrás, es la última defensa de un tanque.</translation>
    </message>
    <message>
        <source>Burst pressure</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Presión de rotura</translation>
    </message>
    <message>
        <source>The difference in pressure that ruptures it. Changing it fits a new disc.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>La diferencia de presión que lo rompe. Al cambiarla se monta un disco nuevo.</translation>
    </message>
    <message>
        <source>Ruptured</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Roto</translation>
    </message>
    <message>
        <source>Meters a liquid by boiling it in a throat. While its outlet is below 85% of its inlet, nothing downstream can change the flow.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Dosifica un líquido haciéndolo hervir en una garganta. Mientras su salida esté por debajo del 85 % de su entrada, nada aguas abajo puede cambiar el caudal.</translation>
    </message>
    <message>
        <source>Drop, over what chokes it</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Caída, respecto a la que lo bloquea</translation>
    </message>
    <message>
        <source>AJ10-190</source>
        <extracomment>name in ships/aj10.json</extracomment>
        <translation>AJ10-190</translation>
    </message>
    <message>
        <source>The Space Shuttle&apos;s orbital manoeuvring engine: pressure-fed, on two propellants that light on contact.</source>
        <extracomment>description in ships/aj10.json</extracomment>
        <translation>El motor de maniobra orbital del transbordador espacial: alimentado a presión, con dos propelentes que prenden al contacto.</translation>
    </message>
    <message>
        <source>F-1</source>
        <extracomment>name in ships/f-1.json</extracomment>
        <translation>F-1</translation>
    </message>
    <message>
        <source>The Saturn V&apos;s first-stage engine, a kerosene gas generator, and the largest single chamber that has flown.</source>
        <extracomment>description in ships/f-1.json</extracomment>
        <translation>El motor de la primera etapa del Saturno V, un generador de gas de queroseno, y la mayor cámara única que ha volado.</translation>
    </message>
    <message>
        <source>MR-80B</source>
        <extracomment>name in ships/mr-80b.json</extracomment>
        <translation>MR-80B</translation>
    </message>
    <message>
        <source>The throttleable hydrazine engine that set the Curiosity rover down on Mars.</source>
        <extracomment>description in ships/mr-80b.json</extracomment>
        <translation>El motor regulable de hidracina que posó el róver Curiosity en Marte.</translation>
    </message>
    <message>
        <source>NERVA</source>
        <extracomment>name in ships/nerva.json</extracomment>
        <translation>NERVA</translation>
    </message>
    <message>
        <source>The flight design of the nuclear engine that was tested in Nevada in the 1960s. It never flew.</source>
        <extracomment>description in ships/nerva.json</extracomment>
        <translation>El diseño de vuelo del motor nuclear que se ensayó en Nevada en la década de 1960. Nunca voló.</translation>
    </message>
    <message>
        <source>RD-180</source>
        <extracomment>name in ships/rd-180.json</extracomment>
        <translation>RD-180</translation>
    </message>
    <message>
        <source>The Atlas V&apos;s oxygen-rich staged-combustion engine. One chamber stands for its two, and the supplies for its boost pumps.</source>
        <extracomment>description in ships/rd-180.json</extracomment>
        <translation>El motor del Atlas V, de combustión escalonada rica en oxígeno. Una cámara representa sus dos, y los suministros, sus bombas de refuerzo.</translation>
    </message>
    <message>
        <source>RL10A-3-3A</source>
        <extracomment>name in ships/rl10.json</extracomment>
        <translation>RL10A-3-3A</translation>
    </message>
    <message>
        <source>The Centaur&apos;s hydrogen expander. A gearbox turns its oxygen pump at two fifths of the turbine&apos;s speed.</source>
        <extracomment>description in ships/rl10.json</extracomment>
        <translation>El expansor de hidrógeno de la Centaur. Una caja de engranajes mueve su bomba de oxígeno a dos quintos de la velocidad de la turbina.</translation>
    </message>
    <message>
        <source>RS-25D</source>
        <extracomment>name in ships/rs-25.json</extracomment>
        <translation>RS-25D</translation>
    </message>
    <message>
        <source>The Space Shuttle&apos;s main engine at 109%. One preburner and a geared turbine stand for its two of each, and the supplies for its low-pressure pumps.</source>
        <extracomment>description in ships/rs-25.json</extracomment>
        <translation>El motor principal del transbordador espacial al 109 %. Un prequemador y una turbina con engranajes representan los dos de cada uno, y los suministros, sus bombas de baja presión.</translation>
    </message>
    <message>
        <source>Nothing follows you, and drives come plumbed.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Nada te sigue, y los motores vienen ya conectados.</translation>
    </message>
    <message>
        <source>The Tub</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>La Cafetera</translation>
    </message>
    <message>
        <source>Cold gas, a leak, and everything to find.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Gas frío, una fuga y todo por encontrar.</translation>
    </message>
    <message>
        <source>The Prospector</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>El Buscador</translation>
    </message>
    <message>
        <source>A drill and a large array: it earns at asteroids, and starts poor.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Un taladro y un gran panel: gana en los asteroides y empieza pobre.</translation>
    </message>
    <message>
        <source>Reach the third region.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Llega a la tercera región.</translation>
    </message>
    <message>
        <source>The Hauler</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>El Carguero</translation>
    </message>
    <message>
        <source>A small peroxide engine, twice the hold, and a locker of kits.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Un pequeño motor de peróxido, el doble de bodega y un armario de kits.</translation>
    </message>
    <message>
        <source>Cure five faults in one run.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Repara cinco averías en una partida.</translation>
    </message>
    <message>
        <source>The Courier</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>El Correo</translation>
    </message>
    <message>
        <source>A fine engine on tiny tanks, with no kits, no wheel and hardly a hold.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Un buen motor con tanques diminutos, sin kits, sin rueda y casi sin bodega.</translation>
    </message>
    <message>
        <source>Escape once.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Escapa una vez.</translation>
    </message>
    <message>
        <source>Calm, and well lit.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>En calma y con buena luz.</translation>
    </message>
    <message>
        <source>Dust holes lines and wears bearings. Rich in wrecks.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>El polvo perfora tuberías y gasta cojinetes. Abundan los pecios.</translation>
    </message>
    <message>
        <source>The Long Shadow</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>La Sombra Larga</translation>
    </message>
    <message>
        <source>Dark: solar panels give a tenth of their power.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Oscura: los paneles solares dan una décima parte de su potencia.</translation>
    </message>
    <message>
        <source>Hot: tanks warm up, and cryogens boil off.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Calurosa: los tanques se calientan y los criogénicos se evaporan.</translation>
    </message>
    <message>
        <source>The Frost Reach</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>El Confín Helado</translation>
    </message>
    <message>
        <source>Cold: tanks lose pressure, and valves and regulators freeze.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Fría: los tanques pierden presión, y válvulas y reguladores se congelan.</translation>
    </message>
    <message>
        <source>The Forge</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>La Fragua</translation>
    </message>
    <message>
        <source>Dark and cold. The Gate can be reached from here.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Oscuro y frío. Desde aquí se llega a la Puerta.</translation>
    </message>
    <message>
        <source>No pressurant</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Sin gas de presurización</translation>
    </message>
    <message>
        <source>Nothing pushes the propellant out of its tanks.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Nada empuja el propelente fuera de sus tanques.</translation>
    </message>
    <message>
        <source>Refill the bottle, or pipe another bottle of gas to its regulator.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Rellena la botella o conecta otra botella de gas a su regulador.</translation>
    </message>
    <message>
        <source>Holed tank</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Tanque perforado</translation>
    </message>
    <message>
        <source>One propellant never arrives.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Un propelente no llega nunca.</translation>
    </message>
    <message>
        <source>Feed the engine from another tank, or have a store repair and fill this one.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Alimenta el motor desde otro tanque o haz que un almacén repare y llene este.</translation>
    </message>
    <message>
        <source>Wrong fuel</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Combustible equivocado</translation>
    </message>
    <message>
        <source>Everything flows, and nothing burns.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Todo fluye y nada arde.</translation>
    </message>
    <message>
        <source>It holds water. Dump that and pump fuel in, or feed the engine from another tank.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Contiene agua. Vacíala y bombea combustible, o alimenta el motor desde otro tanque.</translation>
    </message>
    <message>
        <source>Clogged injector</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Inyector obstruido</translation>
    </message>
    <message>
        <source>The mixture is far from right.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>La mezcla está muy lejos de la correcta.</translation>
    </message>
    <message>
        <source>Fit a spare, overhaul it with a kit, or trim the engine to a lower thrust.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Monta un repuesto, revísala con un kit o ajusta el motor a menos empuje.</translation>
    </message>
    <message>
        <source>Choked catalyst bed</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Lecho catalítico atascado</translation>
    </message>
    <message>
        <source>The tank is at pressure, and little flows.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>El tanque tiene presión y fluye poco.</translation>
    </message>
    <message>
        <source>Seized pump</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Bomba agarrotada</translation>
    </message>
    <message>
        <source>One feed never comes up to pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Una alimentación nunca alcanza su presión.</translation>
    </message>
    <message>
        <source>Fit a spare, overhaul it with a kit, or pipe past the pumps and run on tank pressure.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Monta un repuesto, revísala con un kit o puentea las bombas y usa la presión del tanque.</translation>
    </message>
    <message>
        <source>Worn bearing</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Cojinete gastado</translation>
    </message>
    <message>
        <source>A pump has lost part of its pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Una bomba ha perdido parte de su presión.</translation>
    </message>
    <message>
        <source>Fouled turbine</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Turbina sucia</translation>
    </message>
    <message>
        <source>The shaft turns too slowly.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>El eje gira demasiado despacio.</translation>
    </message>
    <message>
        <source>Sheared shaft</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Eje cizallado</translation>
    </message>
    <message>
        <source>The turbine turns, and a pump does not.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>La turbina gira y una bomba no.</translation>
    </message>
    <message>
        <source>Join it to the turbine with the shaft tool, or to a motor.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Únela a la turbina con la herramienta de ejes, o a un motor.</translation>
    </message>
    <message>
        <source>Reversed check valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Válvula antirretorno invertida</translation>
    </message>
    <message>
        <source>A tank loses pressure as it empties, though its bottle is full.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Un tanque pierde presión al vaciarse, aunque su botella está llena.</translation>
    </message>
    <message>
        <source>Pipe its inlet to the regulator and its outlet to the tank, or take it out.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Conecta su entrada al regulador y su salida al tanque, o quítala.</translation>
    </message>
    <message>
        <source>Cracked jacket</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Camisa agrietada</translation>
    </message>
    <message>
        <source>Fuel pours out before it reaches the chamber.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>El combustible se derrama antes de llegar a la cámara.</translation>
    </message>
    <message>
        <source>Fit a spare, or take it off, pipe past it and run with more film or less pressure.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Monta un repuesto, o quítala, puentéala y usa más película o menos presión.</translation>
    </message>
    <message>
        <source>Split relief valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Válvula de alivio rajada</translation>
    </message>
    <message>
        <source>A cold tank will not hold its pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Un tanque frío no mantiene su presión.</translation>
    </message>
    <message>
        <source>Fit a spare, or leave it out and watch the tank&apos;s pressure.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Monta un repuesto, o prescinde de ella y vigila la presión del tanque.</translation>
    </message>
    <message>
        <source>Stuck valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Válvula atascada</translation>
    </message>
    <message>
        <source>A line has pressure on one side of a part, and none on the other.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Una línea tiene presión a un lado de una pieza y ninguna al otro.</translation>
    </message>
    <message>
        <source>Fit a spare, overhaul it with a kit, or have a store repair it.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Monta un repuesto, revísala con un kit o haz que un almacén la repare.</translation>
    </message>
    <message>
        <source>Frozen regulator</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Regulador congelado</translation>
    </message>
    <message>
        <source>The bottle is full, and the pressure beyond it sags under any flow.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>La botella está llena, pero la presión tras ella cae con cualquier caudal.</translation>
    </message>
    <message>
        <source>Dead igniter</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Encendedor muerto</translation>
    </message>
    <message>
        <source>Both propellants flow, and there is no spark.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Fluyen ambos propelentes, pero no hay chispa.</translation>
    </message>
    <message>
        <source>Flat battery</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Batería descargada</translation>
    </message>
    <message>
        <source>The pumps have no power.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Las bombas no tienen energía.</translation>
    </message>
    <message>
        <source>Fit a charged battery, charge it at a store, or wait for the solar panels.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Monta una batería cargada, cárgala en un almacén o espera a los paneles solares.</translation>
    </message>
    <message>
        <source>Missing line</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Tubería ausente</translation>
    </message>
    <message>
        <source>Someone has been here with a saw.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Alguien ha pasado por aquí con una sierra.</translation>
    </message>
    <message>
        <source>Lay a pipe to it, or move it until the two ports touch.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Tiende una tubería hasta ella, o muévela hasta que los dos puertos se toquen.</translation>
    </message>
    <message>
        <source>Holed line</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Tubería perforada</translation>
    </message>
    <message>
        <source>Something is spraying from a pipe.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Algo sale a chorro de una tubería.</translation>
    </message>
    <message>
        <source>Delete the pipe that leaks and lay a new one, or shut it off.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Borra la tubería que pierde y tiende otra, o aíslala.</translation>
    </message>
    <message>
        <source>Ceramic regulator</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Regulador cerámico</translation>
    </message>
    <message>
        <source>It never freezes, and takes a bottle at any pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Nunca se congela y admite una botella a cualquier presión.</translation>
    </message>
    <message>
        <source>Sapphire valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Válvula de zafiro</translation>
    </message>
    <message>
        <source>It never sticks, and is wide enough for any feed.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Nunca se atasca y es bastante ancha para cualquier alimentación.</translation>
    </message>
    <message>
        <source>Liner&apos;s gyro</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Giróscopo de transatlántico</translation>
    </message>
    <message>
        <source>It turns any ship without gas, and drinks power.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Gira cualquier nave sin gas y devora energía.</translation>
    </message>
    <message>
        <source>Isotope pile</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Pila de isótopos</translation>
    </message>
    <message>
        <source>Power in the deepest dark, at the weight of two people.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Energía en la oscuridad más honda, con el peso de dos personas.</translation>
    </message>
    <message>
        <source>Deep bottle</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Botella profunda</translation>
    </message>
    <message>
        <source>Helium at 60 MPa. It bursts a common regulator.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Helio a 60 MPa. Revienta un regulador corriente.</translation>
    </message>
    <message>
        <source>Magnetic pump</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Bomba magnética</translation>
    </message>
    <message>
        <source>It has no bearing to wear. In the hold, it hastens the salvage hose.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>No tiene cojinete que gastar. En la bodega acelera la manguera de rescate.</translation>
    </message>
    <message>
        <source>Diamond drill</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Taladro de diamante</translation>
    </message>
    <message>
        <source>It digs five times as fast, if you can power it.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Excava cinco veces más rápido, si puedes alimentarlo.</translation>
    </message>
    <message>
        <source>The engineer&apos;s notebook</source>
        <extracomment>name in hails.json</extracomment>
        <translation>El cuaderno de la maquinista</translation>
    </message>
    <message>
        <source>Forty pages in a small hand. The last one says: found it, too late.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Cuarenta páginas de letra menuda. La última dice: lo encontré, demasiado tarde.</translation>
    </message>
    <message>
        <source>Read it through</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Leerlo entero</translation>
    </message>
    <message>
        <source>Pack it for a collector</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Guardarlo para un coleccionista</translation>
    </message>
    <message>
        <source>The strongroom</source>
        <extracomment>name in hails.json</extracomment>
        <translation>La cámara acorazada</translation>
    </message>
    <message>
        <source>The manifest lists one item, insured for more than the ship.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>El manifiesto enumera un solo objeto, asegurado en más que la nave.</translation>
    </message>
    <message>
        <source>Cut in by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Abrirla a mano</translation>
    </message>
    <message>
        <source>Drill the hinge</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Taladrar la bisagra</translation>
    </message>
    <message>
        <source>The flight recorder</source>
        <extracomment>name in hails.json</extracomment>
        <translation>El registrador de vuelo</translation>
    </message>
    <message>
        <source>Its cell is flat. The last ten seconds would show what failed.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Su pila está agotada. Los últimos diez segundos dirían qué falló.</translation>
    </message>
    <message>
        <source>Power it up</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Darle corriente</translation>
    </message>
    <message>
        <source>Send it to the insurers</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Enviarlo a la aseguradora</translation>
    </message>
    <message>
        <source>A live beacon</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una baliza activa</translation>
    </message>
    <message>
        <source>It still calls for help, and something behind you is listening.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Aún pide ayuda, y algo detrás de ti está escuchando.</translation>
    </message>
    <message>
        <source>Send it off on a gas bottle</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Lanzarla con una botella de gas</translation>
    </message>
    <message>
        <source>Strip it for seals</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Desmontarla por sus juntas</translation>
    </message>
    <message>
        <source>A locker under pressure</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un armario a presión</translation>
    </message>
    <message>
        <source>The door bulges. The label says: spares.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>La puerta está abombada. La etiqueta dice: repuestos.</translation>
    </message>
    <message>
        <source>Bleed it down slowly</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Purgarlo despacio</translation>
    </message>
    <message>
        <source>Knock the latch off</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Romper el pestillo</translation>
    </message>
    <message>
        <source>A last letter</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una última carta</translation>
    </message>
    <message>
        <source>It is addressed to a depot far behind you, and was never sent.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Va dirigida a un almacén muy atrás, y nunca se envió.</translation>
    </message>
    <message>
        <source>Transmit it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Transmitirla</translation>
    </message>
    <message>
        <source>Keep the money folded in it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Quedarse el dinero que contiene</translation>
    </message>
    <message>
        <source>Frost on the hull</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Escarcha en el casco</translation>
    </message>
    <message>
        <source>A white streak runs aft from somewhere in the plumbing.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Una estela blanca corre hacia popa desde algún punto de las tuberías.</translation>
    </message>
    <message>
        <source>Trace it with a gauge</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Rastrearla con un manómetro</translation>
    </message>
    <message>
        <source>Blow gas through, and watch</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Soplar gas y observar</translation>
    </message>
    <message>
        <source>A jammed cargo pod</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una cápsula de carga atascada</translation>
    </message>
    <message>
        <source>It hangs by one bolt as thick as your arm.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Cuelga de un perno grueso como un brazo.</translation>
    </message>
    <message>
        <source>Pull it free with the engine</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Arrancarla con el motor</translation>
    </message>
    <message>
        <source>Saw through the bolt</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Serrar el perno</translation>
    </message>
    <message>
        <source>A job half done</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un trabajo a medias</translation>
    </message>
    <message>
        <source>A new regulator floats on its tether beside an open panel.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Un regulador nuevo flota atado junto a un panel abierto.</translation>
    </message>
    <message>
        <source>Fetch it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ir a por él</translation>
    </message>
    <message>
        <source>Fetch the tool bag instead</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Coger mejor la bolsa de herramientas</translation>
    </message>
    <message>
        <source>A scorched log</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un diario chamuscado</translation>
    </message>
    <message>
        <source>They outran it for nine days. They noted where it slowed.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Le sacaron ventaja nueve días. Anotaron dónde se frenaba.</translation>
    </message>
    <message>
        <source>Have the computer plot it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Que lo calcule el ordenador</translation>
    </message>
    <message>
        <source>Work it out by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Calcularlo a mano</translation>
    </message>
    <message>
        <source>A wire across the hatch</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un cable cruza la escotilla</translation>
    </message>
    <message>
        <source>Whoever left last did not want visitors. They left something worth it.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>El último en irse no quería visitas. Dejó algo que lo merece.</translation>
    </message>
    <message>
        <source>Disarm it with care</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Desactivarlo con cuidado</translation>
    </message>
    <message>
        <source>Trip it from outside</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Dispararlo desde fuera</translation>
    </message>
    <message>
        <source>A greenhouse</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un invernadero</translation>
    </message>
    <message>
        <source>One lamp still burns over one living tomato plant.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Una lámpara sigue encendida sobre una tomatera viva.</translation>
    </message>
    <message>
        <source>Charge the lamp, and mark the place</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Cargar la lámpara y señalar el lugar</translation>
    </message>
    <message>
        <source>Take the lamp&apos;s battery</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Llevarse la batería de la lámpara</translation>
    </message>
    <message>
        <source>Chalk marks</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Marcas de tiza</translation>
    </message>
    <message>
        <source>Another salvor has claimed this wreck, and circled what is wrong with it.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Otro chatarrero ha reclamado este pecio y ha rodeado lo que falla.</translation>
    </message>
    <message>
        <source>Pay the claim</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Pagar la reclamación</translation>
    </message>
    <message>
        <source>Rub out the name</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Borrar el nombre</translation>
    </message>
    <message>
        <source>An array, still folded</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un panel aún plegado</translation>
    </message>
    <message>
        <source>It never opened. That is probably why they are here.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Nunca se abrió. Seguramente por eso están aquí.</translation>
    </message>
    <message>
        <source>Unpick the springs</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Soltar los muelles</translation>
    </message>
    <message>
        <source>Cut the strap and duck</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Cortar la correa y agacharse</translation>
    </message>
    <message>
        <source>A tow</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un remolque</translation>
    </message>
    <message>
        <source>Our barge has drifted, and our own engine is too small to turn it.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Nuestra gabarra va a la deriva y nuestro motor es demasiado pequeño para virarla.</translation>
    </message>
    <message>
        <source>Give it a shove</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Darle un empujón</translation>
    </message>
    <message>
        <source>Nudge it on thrusters</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Empujarla con los propulsores</translation>
    </message>
    <message>
        <source>Flat cells</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Baterías agotadas</translation>
    </message>
    <message>
        <source>We have been reading by the light of the alarm panel for two days.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Llevamos dos días leyendo a la luz del panel de alarmas.</translation>
    </message>
    <message>
        <source>Run a cable across</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Tender un cable</translation>
    </message>
    <message>
        <source>Ask only for a good word</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Pedir solo que hablen bien de ti</translation>
    </message>
    <message>
        <source>A weeping seal</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una junta que gotea</translation>
    </message>
    <message>
        <source>It is only a drip. It is a drip of hydrazine, in the galley.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Solo es un goteo. Es un goteo de hidracina, en la cocina.</translation>
    </message>
    <message>
        <source>Sell them a kit</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Venderles un kit</translation>
    </message>
    <message>
        <source>Fit it for them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Montárselo</translation>
    </message>
    <message>
        <source>Going the other way</source>
        <extracomment>name in hails.json</extracomment>
        <translation>En dirección contraria</translation>
    </message>
    <message>
        <source>We could carry your transponder a while. It might follow us.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Podríamos llevar tu transpondedor un rato. Quizá nos siga.</translation>
    </message>
    <message>
        <source>Pay them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Pagarles</translation>
    </message>
    <message>
        <source>Call in a favour</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Cobrar un favor</translation>
    </message>
    <message>
        <source>The apprentice</source>
        <extracomment>name in hails.json</extracomment>
        <translation>El aprendiz</translation>
    </message>
    <message>
        <source>Our lad has never seen an engine built from six others. May he look?</source>
        <extracomment>description in hails.json</extracomment>
        <translation>El chico nunca ha visto un motor hecho con otros seis. ¿Puede mirar?</translation>
    </message>
    <message>
        <source>Show him round</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Enseñárselo</translation>
    </message>
    <message>
        <source>Let him loose on it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Dejarle trastear</translation>
    </message>
    <message>
        <source>A wager</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una apuesta</translation>
    </message>
    <message>
        <source>Fifty says that heap cannot light twice in a minute.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Van cincuenta a que ese trasto no enciende dos veces en un minuto.</translation>
    </message>
    <message>
        <source>Show them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Demostrárselo</translation>
    </message>
    <message>
        <source>Spin on the spot instead</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Girar sobre el sitio en su lugar</translation>
    </message>
    <message>
        <source>No questions</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Sin preguntas</translation>
    </message>
    <message>
        <source>It fell off a liner. The serial number fell off too.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Se cayó de un transatlántico. El número de serie también se cayó.</translation>
    </message>
    <message>
        <source>Buy it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Comprarlo</translation>
    </message>
    <message>
        <source>Report them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Denunciarlos</translation>
    </message>
    <message>
        <source>Short of hands</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Faltan manos</translation>
    </message>
    <message>
        <source>Our fitter left on the last ship out. Can you lay pipe?</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Nuestro montador se fue en la última nave. ¿Sabes tender tuberías?</translation>
    </message>
    <message>
        <source>Work a shift</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Hacer un turno</translation>
    </message>
    <message>
        <source>Work for kits</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Trabajar por kits</translation>
    </message>
    <message>
        <source>Closing down</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Cierre del negocio</translation>
    </message>
    <message>
        <source>We have heard what is behind you. Everything in the back room must go.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Sabemos lo que viene detrás de ti. Hay que vaciar la trastienda.</translation>
    </message>
    <message>
        <source>Buy a sealed crate</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Comprar una caja sellada</translation>
    </message>
    <message>
        <source>Help them pack</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ayudarles a empacar</translation>
    </message>
    <message>
        <source>Lights out</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Luces fuera</translation>
    </message>
    <message>
        <source>If we went dark and moved, it might waste time looking for us.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Si apagamos y nos movemos, quizá pierda tiempo buscándonos.</translation>
    </message>
    <message>
        <source>Push the depot aside</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Apartar el almacén</translation>
    </message>
    <message>
        <source>Pay for their gas</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Pagarles el gas</translation>
    </message>
    <message>
        <source>A name they know</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Un nombre conocido</translation>
    </message>
    <message>
        <source>The keeper looks up from the ledger. So you are the one who stops.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>La encargada alza la vista del libro. Así que tú eres quien se detiene.</translation>
    </message>
    <message>
        <source>Ask for credit</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Pedir crédito</translation>
    </message>
    <message>
        <source>Stay for supper</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Quedarse a cenar</translation>
    </message>
    <message>
        <source>A test article</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una pieza de ensayo</translation>
    </message>
    <message>
        <source>We need a new valve shaken by a real engine. Ours are all for sale.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Hay que sacudir una válvula nueva con un motor de verdad. Los nuestros están en venta.</translation>
    </message>
    <message>
        <source>Fire with it bolted on</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Encender con ella atornillada</translation>
    </message>
    <message>
        <source>Blow gas through it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Soplar gas por ella</translation>
    </message>
    <message>
        <source>A bright vein</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una veta brillante</translation>
    </message>
    <message>
        <source>Metal glints in a crack too narrow for a glove.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Brilla metal en una grieta demasiado estrecha para un guante.</translation>
    </message>
    <message>
        <source>Drill it out</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Taladrarla</translation>
    </message>
    <message>
        <source>Crack it with a gas charge</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Reventarla con una carga de gas</translation>
    </message>
    <message>
        <source>A miner&apos;s cache</source>
        <extracomment>name in hails.json</extracomment>
        <translation>El escondite de un minero</translation>
    </message>
    <message>
        <source>Under a cairn is a note: take one thing, leave one thing.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Bajo un mojón hay una nota: coge una cosa, deja una cosa.</translation>
    </message>
    <message>
        <source>Leave a kit</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Dejar un kit</translation>
    </message>
    <message>
        <source>Leave nothing</source>
        <extracomment>name in hails.json</extracomment>
        <translation>No dejar nada</translation>
    </message>
    <message>
        <source>Loose rubble</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Escombros sueltos</translation>
    </message>
    <message>
        <source>One good blast would spread this rock across your wake.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Un buen chorro esparciría esta roca por tu estela.</translation>
    </message>
    <message>
        <source>Turn the engine on it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Apuntarle el motor</translation>
    </message>
    <message>
        <source>Shovel it by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Palearla a mano</translation>
    </message>
    <message>
        <source>A buried probe</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Una sonda enterrada</translation>
    </message>
    <message>
        <source>Only its aerial shows. It is still warm.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Solo asoma su antena. Aún está caliente.</translation>
    </message>
    <message>
        <source>Dig it out by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Desenterrarla a mano</translation>
    </message>
    <message>
        <source>Drill down to it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Taladrar hasta ella</translation>
    </message>
    <message>
        <source>Something is following you. Lift engines from wrecks, pipe them up and cure their faults, until one can take you through the Gate at the Rim.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Algo te sigue. Saca motores de los pecios, conéctalos y repara sus averías, hasta que uno pueda llevarte por la Puerta del Confín.</translation>
    </message>
    <message>
        <source>A long, thin tank has more wall than a round one, so it weighs more and lets more heat in.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Un tanque largo y fino tiene más pared que uno redondo, así que pesa más y deja entrar más calor.</translation>
    </message>
    <message>
        <source>A payload coasts upward behind it.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Una carga útil asciende por inercia detrás.</translation>
    </message>
    <message>
        <source>With hull ahead of it, it does nothing.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Con casco por delante, no hace nada.</translation>
    </message>
    <message>
        <source>It is opened, and falls away.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Se abre y se desprende.</translation>
    </message>
    <message>
        <source>A payload coasts upward behind a nose cone.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Una carga útil asciende por inercia tras una ojiva.</translation>
    </message>
    <message>
        <source>A parachute opens above it.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Un paracaídas se abre encima.</translation>
    </message>
    <message>
        <source>Two seconds above 20 g kill the crew.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Dos segundos a más de 20 g matan a la tripulación.</translation>
    </message>
    <message>
        <source>Nose cone</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Ojiva</translation>
    </message>
    <message>
        <source>Cuts the drag of a ship that flies nose first. Put it at the very front, and make it as wide as the ship.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Reduce la resistencia de una nave que vuela de morro. Ponla en la punta y hazla tan ancha como la nave.</translation>
    </message>
    <message>
        <source>It helps only over the width that it covers.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Solo ayuda en la anchura que cubre.</translation>
    </message>
    <message>
        <source>Longer is sharper, and heavier.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Más larga es más afilada y más pesada.</translation>
    </message>
    <message>
        <source>Fairing</source>
        <extracomment>name in parts/air.json
----------
name in ships/lifter.json</extracomment>
        <translation>Cofia</translation>
    </message>
    <message>
        <source>A nose cone with a skirt, which keeps the wind&apos;s heat off what is below it. It falls away by itself above the air.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Una ojiva con faldón, que protege del calor del viento lo que hay debajo. Se desprende sola por encima del aire.</translation>
    </message>
    <message>
        <source>Switch it on to drop it now.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Actívalo para soltarla ahora.</translation>
    </message>
    <message>
        <source>Nose</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Punta</translation>
    </message>
    <message>
        <source>Skirt</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Faldón</translation>
    </message>
    <message>
        <source>How far down the ship it reaches.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Hasta dónde baja por la nave.</translation>
    </message>
    <message>
        <source>Crew capsule</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Cápsula tripulada</translation>
    </message>
    <message>
        <source>A cabin for up to four, who black out above 10 g. To bring them home it needs a heat shield and a parachute.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Una cabina para hasta cuatro, que se desmayan a más de 10 g. Para traerlos a casa necesita escudo térmico y paracaídas.</translation>
    </message>
    <message>
        <source>Seats</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Each adds 250 kg.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Cada uno añade 250 kg.</translation>
    </message>
    <message>
        <source>Felt</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Payload</source>
        <extracomment>name in parts/flight.json
----------
name in scenarios/booster-landing.json
----------
name in scenarios/most-payload.json</extracomment>
        <translation>Carga útil</translation>
    </message>
    <message>
        <source>Cargo that does nothing but weigh. Challenges count it.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Carga que no hace más que pesar. Los desafíos la cuentan.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>What there is to carry.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Lo que hay que llevar.</translation>
    </message>
    <message>
        <source>Stretch tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Tanque extensible</translation>
    </message>
    <message>
        <source>A barrel as long and as wide as you set it, up to the size of a first stage.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Un cilindro tan largo y ancho como lo ajustes, hasta el tamaño de una primera etapa.</translation>
    </message>
    <message>
        <source>In tiles. What is above it moves up to make room.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>En casillas. Lo que hay encima sube para dejar sitio.</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>In columns of tiles. An odd number keeps it over its ports.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>En columnas de casillas. Un número impar lo mantiene sobre sus tomas.</translation>
    </message>
    <message>
        <source>It follows the length and the width. Ask for more, and the tank grows longer.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Sigue a la longitud y la anchura. Pide más y el tanque se alarga.</translation>
    </message>
    <message>
        <source>Tern</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Tern</translation>
    </message>
    <message>
        <source>Haven&apos;s small moon, three hours away. It has no air, and a ninth of Earth&apos;s gravity.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>La pequeña luna de Refugio, a tres horas. No tiene aire, y su gravedad es un noveno de la terrestre.</translation>
    </message>
    <message>
        <source>Outpost pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Plataforma del puesto avanzado</translation>
    </message>
    <message>
        <source>Challenge: a booster that lands again</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Desafío: un propulsor que vuelve a aterrizar</translation>
    </message>
    <message>
        <source>Throw a payload above 70 km, let it go, and land the booster in one piece. The rocket may weigh at most 35 t.</source>
        <extracomment>description in scenarios/booster-landing.json</extracomment>
        <translation>Lanza una carga útil a más de 70 km, suéltala y aterriza el propulsor entero. El cohete puede pesar 35 t como mucho.</translation>
    </message>
    <message>
        <source>Lift off at no more than 35 t</source>
        <extracomment>name in scenarios/booster-landing.json
----------
name in scenarios/most-payload.json</extracomment>
        <translation>Despega con no más de 35 t</translation>
    </message>
    <message>
        <source>Carry a payload above 70 km</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Lleva una carga útil a más de 70 km</translation>
    </message>
    <message>
        <source>Let it go there</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Suéltala allí</translation>
    </message>
    <message>
        <source>Land with nothing broken</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Aterriza sin romper nada</translation>
    </message>
    <message>
        <source>Challenge: lightest moon return</source>
        <extracomment>name in scenarios/lightest-moon-return.json</extracomment>
        <translation>Desafío: el regreso lunar más ligero</translation>
    </message>
    <message>
        <source>Take a crew to Tern and back, on the lightest rocket that you can build.</source>
        <extracomment>description in scenarios/lightest-moon-return.json</extracomment>
        <translation>Lleva una tripulación a Tern y de vuelta, en el cohete más ligero que puedas construir.</translation>
    </message>
    <message>
        <source>Land on Tern with a crew</source>
        <extracomment>name in scenarios/lightest-moon-return.json
----------
name in scenarios/moon-and-back.json</extracomment>
        <translation>Aterriza en Tern con tripulación</translation>
    </message>
    <message>
        <source>Land with the crew alive</source>
        <extracomment>name in scenarios/lightest-moon-return.json
----------
name in scenarios/moon-and-back.json</extracomment>
        <translation>Aterriza con la tripulación viva</translation>
    </message>
    <message>
        <source>Mass at lift-off</source>
        <extracomment>name in scenarios/lightest-moon-return.json</extracomment>
        <translation>Masa al despegue</translation>
    </message>
    <message>
        <source>To the moon and back</source>
        <extracomment>name in scenarios/moon-and-back.json</extracomment>
        <translation>A la luna y de vuelta</translation>
    </message>
    <message>
        <source>Climb to orbit, and plan a transfer to Tern on the spacemap. The hydrogen warms on the way, so press Repressurise just before you relight for the capture. Drop that stage, and land. Then climb again, plan the return, and drop the lander before the capsule meets the air.</source>
        <extracomment>description in scenarios/moon-and-back.json</extracomment>
        <translation>Sube a órbita y planea en el mapa una transferencia a Tern. El hidrógeno se calienta por el camino, así que pulsa «Represurizar» justo antes de reencender para la captura. Suelta esa etapa y aterriza. Luego vuelve a subir, planea el regreso y suelta el módulo antes de que la cápsula llegue al aire.</translation>
    </message>
    <message>
        <source>Cross to Tern</source>
        <extracomment>name in scenarios/moon-and-back.json</extracomment>
        <translation>Cruza hasta Tern</translation>
    </message>
    <message>
        <source>Come back into the air of Haven</source>
        <extracomment>name in scenarios/moon-and-back.json</extracomment>
        <translation>Vuelve al aire de Refugio</translation>
    </message>
    <message>
        <source>Challenge: most payload to orbit</source>
        <extracomment>name in scenarios/most-payload.json</extracomment>
        <translation>Desafío: la mayor carga útil a órbita</translation>
    </message>
    <message>
        <source>Lift as much payload as you can from Haven into an orbit clear of the air, on a rocket of at most 35 t.</source>
        <extracomment>description in scenarios/most-payload.json</extracomment>
        <translation>Sube toda la carga útil que puedas desde Refugio a una órbita fuera del aire, con un cohete de 35 t como mucho.</translation>
    </message>
    <message>
        <source>Put a payload in an orbit above 70 km</source>
        <extracomment>name in scenarios/most-payload.json</extracomment>
        <translation>Pon una carga útil en una órbita a más de 70 km</translation>
    </message>
    <message>
        <source>Rendezvous in orbit</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Encuentro en órbita</translation>
    </message>
    <message>
        <source>The station is higher than you, and so goes round more slowly. Plan an intercept on the spacemap, which waits until a transfer will meet it. Then dock on thrusters.</source>
        <extracomment>description in scenarios/orbital-rendezvous.json</extracomment>
        <translation>La estación está más alta, así que gira más despacio. Planea en el mapa una intercepción, que espera hasta que una transferencia la alcance. Luego acóplate con los propulsores.</translation>
    </message>
    <message>
        <source>Station</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Raise your orbit to the station&apos;s</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Eleva tu órbita hasta la de la estación</translation>
    </message>
    <message>
        <source>Come within 500 m of the station</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Acércate a menos de 500 m de la estación</translation>
    </message>
    <message>
        <source>Booster</source>
        <extracomment>name in ships/booster.json</extracomment>
        <translation>Propulsor reutilizable</translation>
    </message>
    <message>
        <source>A pressure-fed stage that throws a payload above the air, and lands again on its legs.</source>
        <extracomment>description in ships/booster.json</extracomment>
        <translation>Una etapa alimentada a presión que lanza una carga útil por encima del aire y vuelve a posarse sobre sus patas.</translation>
    </message>
    <message>
        <source>Lifter</source>
        <extracomment>name in ships/lifter.json</extracomment>
        <translation>Lanzador</translation>
    </message>
    <message>
        <source>A gas-generator stage and a hydrogen expander, with a payload under a fairing.</source>
        <extracomment>description in ships/lifter.json</extracomment>
        <translation>Una etapa de generador de gas y un expansor de hidrógeno, con una carga útil bajo una cofia.</translation>
    </message>
    <message>
        <source>Moon rocket</source>
        <extracomment>name in ships/moon-rocket.json</extracomment>
        <translation>Cohete lunar</translation>
    </message>
    <message>
        <source>A gas-generator stage, a hydrogen expander that relights, a hydrazine lander and a capsule. It can land on Tern and come home.</source>
        <extracomment>description in ships/moon-rocket.json</extracomment>
        <translation>Una etapa de generador de gas, un expansor de hidrógeno que se reenciende, un módulo de hidracina y una cápsula. Puede aterrizar en Tern y volver.</translation>
    </message>
    <message>
        <source>Repressurise</source>
        <extracomment>name in ships/moon-rocket.json</extracomment>
        <translation>Represurizar</translation>
    </message>
    <message>
        <source>Airspeed</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Velocidad del aire</translation>
    </message>
    <message>
        <source>For a longer crossing, try Rendezvous in the gallery.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Para una travesía más larga, prueba «Encuentro espacial» en la galería.</translation>
    </message>
    <message>
        <source>Down safely. The Moon landing in the gallery starts from orbit.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>A salvo en tierra. El alunizaje de la galería empieza en órbita.</translation>
    </message>
</context>
<context>
    <name>hardstart::AlongsidePanel</name>
    <message>
        <source>Move On</source>
        <translation>Seguir adelante</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Mostradores</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Open space</source>
        <translation>Espacio abierto</translation>
    </message>
    <message>
        <source>Nothing is alongside.</source>
        <translation>No hay nada al lado.</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>Minería</translation>
    </message>
    <message>
        <source>Take their propellant</source>
        <translation>Quítales su propelente</translation>
    </message>
    <message>
        <source>They offer %1 for gas</source>
        <translation>Ofrecen %1 por gas</translation>
    </message>
    <message>
        <source>Fill its tanks, before taking them</source>
        <translation>Llena sus tanques antes de llevártelos</translation>
    </message>
    <message>
        <source>Fill your tanks</source>
        <translation>Llena tus tanques</translation>
    </message>
    <message>
        <source>Hoses: %1</source>
        <translation>Mangueras: %1</translation>
    </message>
    <message>
        <source>Pump All</source>
        <translation>Bombear todo</translation>
    </message>
    <message>
        <source>Rob Them</source>
        <translation>Robarles</translation>
    </message>
    <message>
        <source>The crew will run or shoot. Word will get round, and every store will charge you more.</source>
        <translation>La tripulación huirá o disparará. Se correrá la voz, y todas las tiendas te cobrarán más.</translation>
    </message>
    <message>
        <source>from your %1 to its %2</source>
        <translation>de tu %1 a su %2</translation>
    </message>
    <message>
        <source>from its %1 to your %2</source>
        <translation>de su %1 a tu %2</translation>
    </message>
    <message>
        <source>Rob…</source>
        <translation>Robar…</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Dar</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Bombear</translation>
    </message>
    <message>
        <source>Nothing to pump</source>
        <translation>Nada que bombear</translation>
    </message>
    <message>
        <source>A tank takes only the fluid that it is built for, and needs room.</source>
        <translation>Un tanque solo admite el fluido para el que está hecho, y necesita espacio.</translation>
    </message>
    <message>
        <source>Valuables</source>
        <translation>Objetos de valor</translation>
    </message>
    <message>
        <source>worth about %1</source>
        <translation>vale unos %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>Its drive</source>
        <translation>Su planta motriz</translation>
    </message>
    <message>
        <source>Swap…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Levantar</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Stow</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>The ship is laid out anew round the derelict&apos;s drive, with what is in its tanks.</source>
        <translation>La nave se redistribuye en torno a la planta motriz del pecio, con lo que haya en sus tanques.</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Lead: %1</source>
        <translation>Ventaja: %1</translation>
    </message>
    <message>
        <source>Broken: %1. Drop a spare on each to replace it.</source>
        <translation>Piezas rotas: %1. Suelta un repuesto sobre cada una para sustituirla.</translation>
    </message>
    <message>
        <source>Thrown away: %1.</source>
        <translation>Se desecha: %1.</translation>
    </message>
    <message>
        <source>Swap Drives</source>
        <translation>Cambiar planta motriz</translation>
    </message>
    <message>
        <source>Swap drives</source>
        <translation>Cambiar planta motriz</translation>
    </message>
    <message>
        <source>Fit a drill and switch it on. Ore goes to the hold. A melter that touches the drill gives water, which an electrolyser splits into hydrogen and oxygen.</source>
        <translation>Instala un taladro y actívalo. El mineral va a la bodega. Un fundidor que toque el taladro da agua, que un electrolizador separa en hidrógeno y oxígeno.</translation>
    </message>
    <message>
        <source>It turns at %1, and you at %2</source>
        <translation>Gira a %1, y tú a %2</translation>
    </message>
    <message>
        <source>Grapple</source>
        <translation>Garfio</translation>
    </message>
    <message>
        <source>Their engine is dead. They offer %1</source>
        <translation>Su motor está muerto. Ofrecen %1</translation>
    </message>
    <message>
        <source>Find the fault on their ship, and cure it with pipes or your own spares.</source>
        <translation>Busca la avería en su nave y repárala con tuberías o con tus repuestos.</translation>
    </message>
    <message>
        <source>Go Aboard</source>
        <translation>Subir a bordo</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Propelente</translation>
    </message>
    <message>
        <source>%1 %2 · %3</source>
        <translation>%1 %2 · %3</translation>
    </message>
    <message>
        <source>Repair kit</source>
        <translation>Kit de reparación</translation>
    </message>
    <message>
        <source>Built for %1 at %2</source>
        <translation>Construido para %1 a %2</translation>
    </message>
    <message>
        <source>Lift puts the engine and its tanks in your hand, to place yourself.</source>
        <translation>Levantar te pone en la mano el motor y sus tanques, para que los coloques tú.</translation>
    </message>
    <message>
        <source>The engine alone</source>
        <translation>Solo el motor</translation>
    </message>
    <message>
        <source>Without its tanks</source>
        <translation>Sin sus tanques</translation>
    </message>
    <message>
        <source>Your own drive</source>
        <translation>Tu propio motor</translation>
    </message>
    <message>
        <source>Take it off to make room</source>
        <translation>Quítalo para hacer sitio</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Its parts</source>
        <translation>Sus piezas</translation>
    </message>
    <message>
        <source>A tumbling wreck is within reach.</source>
        <translation>Hay un pecio dando tumbos al alcance.</translation>
    </message>
    <message>
        <source>Match that with the turning keys of the Fly layout, or spend %1 on a grapple.</source>
        <translation>Iguálalo con las teclas de giro de la vista de vuelo, o dedica %1 a un garfio.</translation>
    </message>
</context>
<context>
    <name>hardstart::Autosave</name>
    <message>
        <source>Autosave failed</source>
        <translation>Falló el autoguardado</translation>
    </message>
</context>
<context>
    <name>hardstart::BlueprintShelf</name>
    <message>
        <source>Blueprints</source>
        <translation>Planos</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Save a blueprint</source>
        <translation>Guardar un plano</translation>
    </message>
    <message>
        <source>Name of the blueprint:</source>
        <translation>Nombre del plano:</translation>
    </message>
    <message>
        <source>Cannot save the blueprint</source>
        <translation>No se puede guardar el plano</translation>
    </message>
    <message>
        <source>&amp;Delete This Blueprint…</source>
        <translation>&amp;Eliminar este plano…</translation>
    </message>
    <message>
        <source>Delete a blueprint</source>
        <translation>Eliminar un plano</translation>
    </message>
    <message>
        <source>Delete “%1”? This cannot be undone.</source>
        <translation>¿Eliminar “%1”? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Cannot delete the blueprint</source>
        <translation>No se puede eliminar el plano</translation>
    </message>
</context>
<context>
    <name>hardstart::Calculator</name>
    <message>
        <source>the speed is not a number</source>
        <translation>la velocidad no es un número</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>un error desconocido</translation>
    </message>
</context>
<context>
    <name>hardstart::ChecklistPanel</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation>Ajustar…</translation>
    </message>
    <message>
        <source>Overhaul…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Spends lead on a closer look at your engine, or the one alongside.</source>
        <translation>Gasta ventaja en examinar mejor tu motor o el de la nave abarloada.</translation>
    </message>
    <message>
        <source>Has the sizer get the most from the parts that are fitted.</source>
        <translation>Hace que el dimensionador saque el máximo de las piezas montadas.</translation>
    </message>
    <message>
        <source>Strips the selected part. A kit frees one that has seized or choked.</source>
        <translation>Desmonta la pieza seleccionada. Un kit la libera si está agarrotada u obstruida.</translation>
    </message>
    <message>
        <source>Trying the engines…</source>
        <translation>Probando los motores…</translation>
    </message>
    <message>
        <source>The engine gives %1, and was built for %2.</source>
        <translation>El motor da %1, y se construyó para %2.</translation>
    </message>
    <message>
        <source>The engine gives %1.</source>
        <translation>El motor da %1.</translation>
    </message>
    <message>
        <source>Hint · %1</source>
        <translation>Pista · %1</translation>
    </message>
    <message>
        <source>To do: %1 of %2</source>
        <translation>Pendiente: %1 de %2</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>With these parts the sizer reaches %1. It sets their sizes and the pipes&apos; bores. Try the result on the test stand.</source>
        <translation>Con estas piezas el dimensionador alcanza %1. Fija sus tamaños y los diámetros de las tuberías. Prueba el resultado en el banco.</translation>
    </message>
    <message>
        <source>Trim the Engine</source>
        <translation>Ajustar el motor</translation>
    </message>
    <message>
        <source>Select one part of the ship first.</source>
        <translation>Selecciona primero una pieza de la nave.</translation>
    </message>
    <message>
        <source>Overhaul</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Stripping %1 takes %2. If it has seized or choked, a kit frees it.</source>
        <translation>Desmontar %1 lleva %2. Si está agarrotado u obstruido, un kit lo libera.</translation>
    </message>
    <message>
        <source>Dump</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>The liquid in %1 will be gone for good.</source>
        <translation>El líquido de %1 se perderá para siempre.</translation>
    </message>
    <message>
        <source>The engine will be tried once the hose is done.</source>
        <translation>El motor se probará cuando termine la manguera.</translation>
    </message>
</context>
<context>
    <name>hardstart::CommandModel</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 (refused: %2)</source>
        <translation>%1 (rechazado: %2)</translation>
    </message>
</context>
<context>
    <name>hardstart::CommandSearch</name>
    <message>
        <source>Search the commands</source>
        <translation>Buscar comandos</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
</context>
<context>
    <name>hardstart::ControlDeck</name>
    <message>
        <source>Holding %1</source>
        <translation>Manteniendo %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Reabastecer</translation>
    </message>
    <message>
        <source>Undock</source>
        <translation>Desacoplar</translation>
    </message>
    <message>
        <source>Arm port</source>
        <translation>Armar puerto</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Slide toward the nose</source>
        <translation>Desplazar hacia la proa</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s left</source>
        <translation>Desplazar a la izquierda de la nave</translation>
    </message>
    <message>
        <source>Slide toward the tail</source>
        <translation>Desplazar hacia la popa</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s right</source>
        <translation>Desplazar a la derecha de la nave</translation>
    </message>
    <message>
        <source>Shift: gently</source>
        <translation>Mayús: suave</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Maniobra</translation>
    </message>
    <message>
        <source>Edit the control groups and their keys</source>
        <translation>Editar los grupos de control y sus teclas</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Piloto automático</translation>
    </message>
    <message>
        <source>Engines, gear, flaps and parachutes get their controls here.</source>
        <translation>Aquí aparecen los mandos de motores, tren, flaps y paracaídas.</translation>
    </message>
</context>
<context>
    <name>hardstart::ControlGroupsModel</name>
    <message>
        <source>A ship can have at most %1 control groups.</source>
        <translation>Una nave puede tener como máximo %1 grupos de control.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Add a control group</source>
        <translation>Añadir un grupo de control</translation>
    </message>
    <message>
        <source>A ship with no groups of its own gets the usual ones. Clear this one&apos;s keys instead.</source>
        <translation>Una nave sin grupos propios recibe los habituales. Mejor borra las teclas de este.</translation>
    </message>
    <message>
        <source>Remove a control group</source>
        <translation>Quitar un grupo de control</translation>
    </message>
    <message>
        <source>Use the usual control groups</source>
        <translation>Usar los grupos de control habituales</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Cualquier tipo</translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation>Cualquier motor</translation>
    </message>
    <message>
        <source>Legs and wheels</source>
        <translation>Patas y ruedas</translation>
    </message>
    <message>
        <source>The sequences</source>
        <translation>Las secuencias</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>El habitual</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Cualquier etiqueta</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>While held</source>
        <translation>Pulsador</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Palanca</translation>
    </message>
    <message>
        <source>The autopilot flies on the first main group that finds any parts.</source>
        <translation>El piloto automático usa el primer grupo principal que tenga alguna pieza.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Lowers</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Acciona</translation>
    </message>
    <message>
        <source>Nothing: choose a type or a tag</source>
        <translation>Nada: elige un tipo o una etiqueta</translation>
    </message>
    <message>
        <source>Nothing on this ship</source>
        <translation>Nada en esta nave</translation>
    </message>
    <message>
        <source>the start and stop sequences</source>
        <translation>las secuencias de arranque y parada</translation>
    </message>
    <message>
        <source>A group&apos;s name needs from 1 to %1 characters.</source>
        <translation>El nombre de un grupo debe tener de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>Another group is called %1.</source>
        <translation>Ya hay otro grupo llamado %1.</translation>
    </message>
    <message>
        <source>Change a control group</source>
        <translation>Cambiar un grupo de control</translation>
    </message>
</context>
<context>
    <name>hardstart::CurveChart</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
</context>
<context>
    <name>hardstart::Dock</name>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
</context>
<context>
    <name>hardstart::Document</name>
    <message>
        <source>New ship</source>
        <translation>Nave nueva</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Delete the selection</source>
        <translation>Eliminar la selección</translation>
    </message>
    <message>
        <source>A part needs a name of its own, with no dot in it.</source>
        <translation>Una pieza necesita un nombre único y sin puntos.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Change tags</source>
        <translation>Cambiar etiquetas</translation>
    </message>
    <message>
        <source>Delete a note</source>
        <translation>Eliminar una nota</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Set the bore of a run</source>
        <translation>Ajustar el calibre de un tramo</translation>
    </message>
    <message>
        <source>Join %1 and %2</source>
        <translation>Unir %1 y %2</translation>
    </message>
    <message>
        <source>Take %1 off its shaft</source>
        <translation>Quitar %1 de su eje</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>Enlazar %1</translation>
    </message>
</context>
<context>
    <name>hardstart::DonorView</name>
    <message>
        <source>Not recorded</source>
        <translation>Sin registro</translation>
    </message>
    <message>
        <source>The ship, and where its parts came from</source>
        <translation>La nave y la procedencia de sus piezas</translation>
    </message>
    <message>
        <source>%1 · %2 · parts: %3</source>
        <translation>%1 · %2 · piezas: %3</translation>
    </message>
</context>
<context>
    <name>hardstart::EditHistory</name>
    <message>
        <source>That step changes something that has come off the ship. Pause and restart first.</source>
        <translation>Ese paso cambia algo que se ha desprendido de la nave. Pausa y reinicia primero.</translation>
    </message>
</context>
<context>
    <name>hardstart::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Undo &amp;History</source>
        <translation>&amp;Historial de cambios</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Historial de cambios</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Save as a &amp;Blueprint…</source>
        <translation>Guardar como pla&amp;no…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some parts first.</source>
        <translation>No hay nada que pegar. Copia antes algunas piezas.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Cannot paste that text</source>
        <translation>No se puede pegar ese texto</translation>
    </message>
    <message>
        <source>&amp;Operate</source>
        <translation>&amp;Accionar</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Shift+R</source>
        <translation>Shift+R</translation>
    </message>
    <message>
        <source>Turn Ri&amp;ght</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>Refle&amp;jar</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Reno&amp;mbrar</translation>
    </message>
    <message>
        <source>Give the Run the Toolbar&apos;s Bor&amp;e</source>
        <translation>Dar al tramo el cali&amp;bre de la barra</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odo</translation>
    </message>
    <message>
        <source>Select E&amp;verything Connected</source>
        <translation>Se&amp;leccionar todo lo conectado</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Select the &amp;Whole Run</source>
        <translation>Selecc&amp;ionar el tramo entero</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>&amp;Select the Same Tag or Type</source>
        <translation>&amp;Seleccionar la misma etiqueta o tipo</translation>
    </message>
    <message>
        <source>Shift+A</source>
        <translation>Shift+A</translation>
    </message>
</context>
<context>
    <name>hardstart::ElementModel</name>
    <message>
        <source>Pipe</source>
        <translation>Tubería</translation>
    </message>
    <message>
        <source>Hose</source>
        <translation>Manguera</translation>
    </message>
    <message>
        <source>Orifice</source>
        <translation>Orificio</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Unidireccional</translation>
    </message>
    <message>
        <source>Boosted</source>
        <translation>Impulsado</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
    <message>
        <source>Pressure source</source>
        <translation>Fuente de presión</translation>
    </message>
    <message>
        <source>Flow source</source>
        <translation>Fuente de caudal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Caudal</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>∂m/∂p from</source>
        <translation>∂m/∂p origen</translation>
    </message>
    <message>
        <source>∂m/∂p to</source>
        <translation>∂m/∂p destino</translation>
    </message>
</context>
<context>
    <name>hardstart::EndScreen</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>The Adversary caught up with you in %1.</source>
        <translation>El Adversario te alcanzó en %1.</translation>
    </message>
    <message>
        <source>You got away</source>
        <translation>Has escapado</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Te atraparon</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Nave destruida</translation>
    </message>
    <message>
        <source>%1 · seed %2 · stops: %3 · %4 in %5 · %6</source>
        <translation>%1 · semilla %2 · paradas: %3 · %4 en %5 · %6</translation>
    </message>
    <message>
        <source>Specific impulse, stop by stop</source>
        <translation>Impulso específico, parada a parada</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>New Run…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Look at the Ship</source>
        <translation>Ver la nave</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Pantalla de título</translation>
    </message>
    <message>
        <source>%1 went through the Gate at %2. Nothing can catch you now.</source>
        <translation>%1 cruzó la Puerta a %2. Ya nada puede alcanzarte.</translation>
    </message>
    <message>
        <source>The ship&apos;s log</source>
        <translation>El cuaderno de bitácora</translation>
    </message>
    <message>
        <source>Score %L1 · your best is %L2</source>
        <translation>Puntuación %L1 · tu récord es %L2</translation>
    </message>
    <message>
        <source>Score %L1 · your best yet</source>
        <translation>Puntuación %L1 · tu mejor marca</translation>
    </message>
    <message>
        <source>Faults cured: %1 · pipes laid: %2 · emergencies: %3</source>
        <translation>Averías reparadas: %1 · tuberías tendidas: %2 · emergencias: %3</translation>
    </message>
</context>
<context>
    <name>hardstart::EngineCommands</name>
    <message>
        <source>Si&amp;ze Engine…</source>
        <translation>Dimensionar m&amp;otor…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>S&amp;cale…</source>
        <translation>Esca&amp;lar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Export Thrust C&amp;urve…</source>
        <translation>Exportar c&amp;urva de empuje…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+C</source>
        <translation>Ctrl+Alt+C</translation>
    </message>
    <message>
        <source>Found parts cannot be made to order.</source>
        <translation>Las piezas encontradas no se pueden hacer a medida.</translation>
    </message>
    <message>
        <source>The engine has been sized. Press Start to fire it.</source>
        <translation>El motor está dimensionado. Pulsa Arrancar para encenderlo.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Multiply the whole ship&apos;s thrust, pipes and tanks by:</source>
        <translation>Multiplicar el empuje, las tuberías y los tanques de toda la nave por:</translation>
    </message>
    <message>
        <source>Multiply the selection&apos;s thrust, pipes and tanks by:</source>
        <translation>Multiplicar el empuje, las tuberías y los tanques de la selección por:</translation>
    </message>
    <message>
        <source>RASP motor, at sea level (*.eng)</source>
        <translation>Motor RASP, a nivel del mar (*.eng)</translation>
    </message>
    <message>
        <source>RockSim motor, at sea level (*.rse)</source>
        <translation>Motor RockSim, a nivel del mar (*.rse)</translation>
    </message>
    <message>
        <source>Comma-separated values, at sea level (*.csv)</source>
        <translation>Valores separados por comas, a nivel del mar (*.csv)</translation>
    </message>
    <message>
        <source>Export the thrust curve</source>
        <translation>Exportar la curva de empuje</translation>
    </message>
    <message>
        <source>Firing a copy of the ship…</source>
        <translation>Encendiendo una copia de la nave…</translation>
    </message>
    <message>
        <source>The thrust curve has been written.</source>
        <translation>Se ha escrito la curva de empuje.</translation>
    </message>
    <message>
        <source>The curve includes a failure. %1</source>
        <translation>La curva incluye un fallo. %1</translation>
    </message>
    <message>
        <source>Cannot export the thrust curve</source>
        <translation>No se puede exportar la curva de empuje</translation>
    </message>
    <message>
        <source>Scaling, and firing a copy…</source>
        <translation>Escalando y encendiendo una copia…</translation>
    </message>
</context>
<context>
    <name>hardstart::EnginePanel</name>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Datasheet</source>
        <translation>Ficha técnica</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>An engine goes by the name of its nozzle.</source>
        <translation>Un motor se llama como su tobera.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Acelerador</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Arrancar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Dimensionar…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>This engine has no such sequence yet. Size Engine writes them, or add steps under Sequences.</source>
        <translation>Este motor aún no tiene esa secuencia. «Dimensionar motor» las escribe, o añade pasos en Secuencias.</translation>
    </message>
    <message>
        <source>Lead pipes from a tank that holds something to a nozzle, and the engine appears here.</source>
        <translation>Lleva tuberías desde un tanque que contenga algo hasta una tobera, y el motor aparecerá aquí.</translation>
    </message>
    <message>
        <source>Firing a copy of the engine…</source>
        <translation>Encendiendo una copia del motor…</translation>
    </message>
    <message>
        <source>A copy did not run. The design report says why.</source>
        <translation>Una copia no funcionó. El informe de diseño dice por qué.</translation>
    </message>
</context>
<context>
    <name>hardstart::EventLog</name>
    <message>
        <source>Notice</source>
        <translation>Información</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Warnings and failures appear here, with their cause and cure.</source>
        <translation>Aquí aparecen los avisos y los fallos, con su causa y su remedio.</translation>
    </message>
</context>
<context>
    <name>hardstart::ExampleView</name>
    <message>
        <source>Live example</source>
        <translation>Ejemplo en vivo</translation>
    </message>
</context>
<context>
    <name>hardstart::Expedition</name>
    <message>
        <source>Refit from the test stand</source>
        <translation>Modificación del banco de pruebas</translation>
    </message>
    <message>
        <source>The run could not be saved</source>
        <translation>No se pudo guardar la partida</translation>
    </message>
    <message>
        <source>The run that this trial was of is not among the saved games.</source>
        <translation>La partida de esta prueba no está entre las guardadas.</translation>
    </message>
    <message>
        <source>This run has one life, so only its last save can be loaded.</source>
        <translation>Esta partida tiene una sola vida, así que solo se puede cargar su último guardado.</translation>
    </message>
</context>
<context>
    <name>hardstart::ExplorerDeck</name>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Bodega</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sector</translation>
    </message>
    <message>
        <source>Alongside</source>
        <translation>Al lado</translation>
    </message>
    <message>
        <source>Ex&amp;plorer</source>
        <translation>E&amp;xplorador</translation>
    </message>
    <message>
        <source>&amp;New Run…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Load a Run…</source>
        <translation>&amp;Cargar una partida…</translation>
    </message>
    <message>
        <source>S&amp;kip the Guidance</source>
        <translation>&amp;Omitir la guía</translation>
    </message>
    <message>
        <source>Re&amp;play the Guidance</source>
        <translation>Repetir la g&amp;uía</translation>
    </message>
    <message>
        <source>&amp;Go to the Chosen Contact</source>
        <translation>&amp;Ir al contacto elegido</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Hurry the Crossing</source>
        <translation>&amp;Acelerar la travesía</translation>
    </message>
    <message>
        <source>Take &amp;Over</source>
        <translation>Tomar el &amp;mando</translation>
    </message>
    <message>
        <source>Make the &amp;Escape Burn</source>
        <translation>Hacer el encendido de &amp;escape</translation>
    </message>
    <message>
        <source>&amp;Call the Salvor…</source>
        <translation>&amp;Llamar al rescatador…</translation>
    </message>
    <message>
        <source>S&amp;wap Drives with the Derelict…</source>
        <translation>Cam&amp;biar planta motriz con el pecio…</translation>
    </message>
    <message>
        <source>Select the Ship&apos;s &amp;Drive</source>
        <translation>&amp;Seleccionar la planta motriz</translation>
    </message>
    <message>
        <source>&amp;Jettison the Selection…</source>
        <translation>&amp;Desechar la selección…</translation>
    </message>
    <message>
        <source>Jettison…</source>
        <translation>Desechar…</translation>
    </message>
    <message>
        <source>&amp;Try on the Test Stand</source>
        <translation>&amp;Probar en el banco de pruebas</translation>
    </message>
    <message>
        <source>Test Stand</source>
        <translation>Banco de pruebas</translation>
    </message>
    <message>
        <source>&amp;Reset the Trial</source>
        <translation>Res&amp;tablecer la prueba</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Co&amp;mmit the Refit</source>
        <translation>Con&amp;firmar la modificación</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>D&amp;iscard the Refit</source>
        <translation>Desca&amp;rtar la modificación</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Cannot begin the run</source>
        <translation>No se puede empezar la partida</translation>
    </message>
    <message>
        <source>&amp;Save the Run</source>
        <translation>&amp;Guardar la partida</translation>
    </message>
    <message>
        <source>Tr&amp;im the Engine…</source>
        <translation>Aj&amp;ustar el motor…</translation>
    </message>
    <message>
        <source>Buy a Hi&amp;nt</source>
        <translation>Comprar una p&amp;ista</translation>
    </message>
    <message>
        <source>O&amp;verhaul the Selected Part…</source>
        <translation>Re&amp;visar la pieza seleccionada…</translation>
    </message>
    <message>
        <source>D&amp;ump the Selected Tank…</source>
        <translation>Va&amp;ciar el tanque seleccionado…</translation>
    </message>
</context>
<context>
    <name>hardstart::FileMenu</name>
    <message>
        <source>Ships (*.json);;All files (*)</source>
        <translation>Naves (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Ship</source>
        <translation>&amp;Nueva nave</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Re&amp;cover Unsaved Work…</source>
        <translation>Re&amp;cuperar trabajo sin guardar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>No crash has left any work to recover.</source>
        <translation>Ningún cierre inesperado ha dejado trabajo que recuperar.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Title Screen</source>
        <translation>&amp;Pantalla de título</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Hardstart stopped without saving a ship. It kept a copy from %1.</source>
        <translation>Hardstart se cerró sin guardar una nave. Conservó una copia (%1).</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Cannot recover the ship</source>
        <translation>No se puede recuperar la nave</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de “%1”?</translation>
    </message>
    <message>
        <source>Cannot open the ship</source>
        <translation>No se puede abrir la nave</translation>
    </message>
    <message>
        <source>Open a ship</source>
        <translation>Abrir una nave</translation>
    </message>
    <message>
        <source>Save the ship</source>
        <translation>Guardar la nave</translation>
    </message>
    <message>
        <source>Cannot save the ship</source>
        <translation>No se puede guardar la nave</translation>
    </message>
    <message>
        <source>Commit or discard the trial first.</source>
        <translation>Confirma o descarta antes la prueba.</translation>
    </message>
    <message>
        <source>A mod is missing</source>
        <translation>Falta un mod</translation>
    </message>
    <message>
        <source>This ship needs a mod that is not loaded: %1.

Placeholders can stand in for its parts. Their scripts do not run, and saving keeps all their data.</source>
        <translation>Esta nave necesita un mod que no está cargado: %1.

Se pueden usar sustitutos en lugar de sus piezas. Sus scripts no se ejecutan, y al guardar se conservan todos sus datos.</translation>
    </message>
    <message>
        <source>Open with &amp;Placeholders</source>
        <translation>Abrir con &amp;sustitutos</translation>
    </message>
    <message>
        <source>&amp;Switch the Mod On</source>
        <translation>Activar el &amp;mod</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>Something else has changed %1 since it was opened here. Replacing it loses those changes.</source>
        <translation>Otra cosa ha cambiado %1 desde que se abrió aquí. Si lo reemplazas, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Reemplazarlo</translation>
    </message>
    <message>
        <source>A copy is kept as %1. Recover Unsaved Work, in the File menu, opens it.</source>
        <translation>Se ha guardado una copia en %1. «Recuperar trabajo sin guardar», en el menú Archivo, la abre.</translation>
    </message>
    <message>
        <source>No copy could be kept: %1</source>
        <translation>No se pudo guardar ninguna copia: %1</translation>
    </message>
    <message>
        <source>Hardstart met an error of its own (%1). The game is paused, as it was a moment before.</source>
        <translation>Hardstart ha tenido un error interno (%1). La partida está en pausa, tal como estaba un momento antes.</translation>
    </message>
    <message>
        <source>The simulation has stopped</source>
        <translation>La simulación se ha detenido</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galería</translation>
    </message>
    <message>
        <source>Save a &amp;Poster…</source>
        <translation>Guardar un &amp;póster…</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Motores…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Examples, scenarios and your own ships</source>
        <translation>Ejemplos, escenarios y tus propias naves</translation>
    </message>
    <message>
        <source>&amp;Real Engines…</source>
        <translation>Motores &amp;reales…</translation>
    </message>
    <message>
        <source>&amp;Craft…</source>
        <translation>&amp;Vehículos…</translation>
    </message>
    <message>
        <source>&amp;Scenarios…</source>
        <translation>&amp;Escenarios…</translation>
    </message>
    <message>
        <source>&amp;My Ships…</source>
        <translation>Mis &amp;naves…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>Save a poster</source>
        <translation>Guardar un póster</translation>
    </message>
    <message>
        <source>poster</source>
        <translation>póster</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Firing the engines for their figures…</source>
        <translation>Encendiendo los motores para obtener sus cifras…</translation>
    </message>
    <message>
        <source>Cannot save the poster</source>
        <translation>No se puede guardar el póster</translation>
    </message>
</context>
<context>
    <name>hardstart::FiringLog</name>
    <message>
        <source>%1: %2 for %3, failed</source>
        <translation>%1: %2 durante %3, con fallo</translation>
    </message>
    <message>
        <source>%1: %2 for %3</source>
        <translation>%1: %2 durante %3</translation>
    </message>
    <message>
        <source>%1: taken away</source>
        <translation>%1: se quitó</translation>
    </message>
    <message>
        <source>%1: added</source>
        <translation>%1: se añadió</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1, %2: %3 → %4</source>
        <translation>%1, %2: %3 → %4</translation>
    </message>
    <message>
        <source>pipe %1, Bore: %2 → %3</source>
        <translation>tubería %1, Calibre: %2 → %3</translation>
    </message>
    <message>
        <source>The pipes were laid differently.</source>
        <translation>Las tuberías estaban tendidas de otro modo.</translation>
    </message>
    <message>
        <source>The sequences differ.</source>
        <translation>Las secuencias son distintas.</translation>
    </message>
</context>
<context>
    <name>hardstart::FiringPanel</name>
    <message>
        <source>Firing Log</source>
        <translation>Registro de encendidos</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Impulso específico</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Relación de mezcla</translation>
    </message>
    <message>
        <source>Chamber pressure</source>
        <translation>Presión de cámara</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Frente a</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graficar</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>Time from ignition</source>
        <translation>Tiempo desde la ignición</translation>
    </message>
    <message>
        <source>Each firing is kept here from its ignition, so that any two can be compared.</source>
        <translation>Cada encendido se guarda aquí desde su ignición, para poder comparar dos cualesquiera.</translation>
    </message>
    <message>
        <source>The design was the same.</source>
        <translation>El diseño era el mismo.</translation>
    </message>
</context>
<context>
    <name>hardstart::FlightDeck</name>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Warp has dropped back to normal speed.</source>
        <translation>El tiempo ha vuelto a la velocidad normal.</translation>
    </message>
    <message>
        <source>F&amp;ly</source>
        <translation>Vue&amp;lo</translation>
    </message>
    <message>
        <source>Fly &amp;From</source>
        <translation>&amp;Volar desde</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>&amp;Piloto automático</translation>
    </message>
    <message>
        <source>&amp;Refuel and Recharge</source>
        <translation>&amp;Reabastecer y recargar</translation>
    </message>
    <message>
        <source>&amp;Undock</source>
        <translation>&amp;Desacoplar</translation>
    </message>
    <message>
        <source>The ship is not docked.</source>
        <translation>La nave no está acoplada.</translation>
    </message>
    <message>
        <source>Arm the &amp;Docking Ports</source>
        <translation>&amp;Armar los puertos de acoplamiento</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>Edit the Control &amp;Groups</source>
        <translation>Editar los &amp;grupos de control</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Show the &amp;Instruments and Controls</source>
        <translation>Mostrar &amp;instrumentos y mandos</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Deep space</source>
        <translation>Espacio profundo</translation>
    </message>
    <message>
        <source>Low orbit</source>
        <translation>Órbita baja</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>F&amp;ull Throttle</source>
        <translation>Empuje má&amp;ximo</translation>
    </message>
    <message>
        <source>Show the S&amp;tages</source>
        <translation>Mostrar las e&amp;tapas</translation>
    </message>
    <message>
        <source>&amp;Launch Another</source>
        <translation>&amp;Lanzar otra</translation>
    </message>
    <message>
        <source>A &amp;Copy of This Ship</source>
        <translation>Una &amp;copia de esta nave</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Desde un &amp;archivo…</translation>
    </message>
    <message>
        <source>S&amp;witch To</source>
        <translation>Cam&amp;biar a</translation>
    </message>
    <message>
        <source>There is no other ship</source>
        <translation>No hay otra nave</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
</context>
<context>
    <name>hardstart::FlowPanel</name>
    <message>
        <source>Pressure Path</source>
        <translation>Ruta de presión</translation>
    </message>
    <message>
        <source>Pressure along the path</source>
        <translation>Presión a lo largo de la ruta</translation>
    </message>
    <message>
        <source>Pump curve</source>
        <translation>Curva de la bomba</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>caudal</translation>
    </message>
    <message>
        <source>Rise of %1</source>
        <translation>Aumento de %1</translation>
    </message>
</context>
<context>
    <name>hardstart::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Real engines</source>
        <translation>Motores reales</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>My ships</source>
        <translation>Mis naves</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>The ships that you save appear here.</source>
        <translation>Aquí aparecen las naves que guardes.</translation>
    </message>
</context>
<context>
    <name>hardstart::GalleryModel</name>
    <message>
        <source>Goals: %1</source>
        <translation>Objetivos: %1</translation>
    </message>
    <message>
        <source>%1 · Δv %2</source>
        <translation>%1 · Δv %2</translation>
    </message>
    <message>
        <source>%1 · Isp %2</source>
        <translation>%1 · Isp %2</translation>
    </message>
    <message>
        <source>Cannot be shown</source>
        <translation>No se puede mostrar</translation>
    </message>
    <message>
        <source>%1 · parts: %2</source>
        <translation>%1 · piezas: %2</translation>
    </message>
</context>
<context>
    <name>hardstart::GroupEditor</name>
    <message>
        <source>Press…</source>
        <translation>Pulsa…</translation>
    </message>
    <message>
        <source>Nothing steers this ship. Fit thrusters, a reaction wheel, a gimballed engine or a control surface.</source>
        <translation>Esta nave no tiene con qué maniobrar. Instala propulsores, una rueda de reacción, un motor con cardán o una superficie de control.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>girar a la izquierda</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>girar a la derecha</translation>
    </message>
    <message>
        <source>slide forward</source>
        <translation>desplazarse adelante</translation>
    </message>
    <message>
        <source>slide back</source>
        <translation>desplazarse atrás</translation>
    </message>
    <message>
        <source>slide left</source>
        <translation>desplazarse a la izquierda</translation>
    </message>
    <message>
        <source>slide right</source>
        <translation>desplazarse a la derecha</translation>
    </message>
    <message>
        <source>The ship can now %1.</source>
        <translation>Ahora la nave puede %1.</translation>
    </message>
    <message>
        <source>It cannot %1.</source>
        <translation>No puede %1.</translation>
    </message>
    <message>
        <source>Gimbals need thrust, fins need wind and thrusters a feed.</source>
        <translation>Los cardanes necesitan empuje; las aletas, viento; y los propulsores, alimentación.</translation>
    </message>
    <message>
        <source>Control groups</source>
        <translation>Grupos de control</translation>
    </message>
    <message>
        <source>Add a group, for the selected part if there is one</source>
        <translation>Añadir un grupo, para la pieza seleccionada si la hay</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>Quitar el grupo</translation>
    </message>
    <message>
        <source>Go back to the usual groups</source>
        <translation>Volver a los grupos habituales</translation>
    </message>
</context>
<context>
    <name>hardstart::Guide</name>
    <message>
        <source>The tub leaks</source>
        <translation>La cafetera tiene una fuga</translation>
    </message>
    <message>
        <source>The vent called “leak” has seized open, and is losing the gas that you steer with. Drag it off the ship into the hold, or click it and press Delete.</source>
        <translation>El venteo llamado “leak” se ha agarrotado abierto, y pierde el gas con el que maniobras. Arrástralo de la nave a la bodega, o haz clic en él y pulsa Supr.</translation>
    </message>
    <message>
        <source>The first burn</source>
        <translation>El primer encendido</translation>
    </message>
    <message>
        <source>Click a contact on the sector chart: a derelict has parts and propellant for the taking. Set a cruising speed and press Go. A faster crossing gains lead, but both its burns cost more delta-v.</source>
        <translation>Haz clic en un contacto de la carta del sector: un pecio tiene piezas y propelente que puedes llevarte. Fija una velocidad de crucero y pulsa Ir. Una travesía más rápida te da ventaja, pero sus dos encendidos cuestan más delta-v.</translation>
    </message>
    <message>
        <source>The approach</source>
        <translation>La aproximación</translation>
    </message>
    <message>
        <source>The autopilot burns, coasts, turns round and burns again to stop. Thrusters close the last few metres. Time hurries by itself; Take Over gives you the ship at any moment.</source>
        <translation>El piloto automático enciende los motores, sigue por inercia, da la vuelta y los enciende otra vez para frenar. Los propulsores cubren los últimos metros. El tiempo se acelera solo; Tomar el mando te devuelve la nave en cualquier momento.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>A store</source>
        <translation>Una tienda</translation>
    </message>
    <message>
        <source>Sell what you have salvaged, and fill your tanks under Services. What you buy goes to the hold: drag it from there to the ship.</source>
        <translation>Vende lo que has recuperado, y llena tus tanques en Servicios. Lo que compras va a la bodega: arrástralo de ahí a la nave.</translation>
    </message>
    <message>
        <source>An asteroid</source>
        <translation>Un asteroide</translation>
    </message>
    <message>
        <source>A powered drill digs ore to sell, and ice that a melter turns to water. Speed time up while it works, and watch your lead.</source>
        <translation>Un taladro con energía extrae mineral para vender, y hielo que un fundidor convierte en agua. Acelera el tiempo mientras trabaja, y vigila tu ventaja.</translation>
    </message>
    <message>
        <source>The Adversary</source>
        <translation>El Adversario</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Skip Guidance</source>
        <translation>Omitir la guía</translation>
    </message>
    <message>
        <source>An emergency</source>
        <translation>Una emergencia</translation>
    </message>
    <message>
        <source>Space pauses. Mend it before the braking burn: click its event to find it. Delete a leaking pipe and lay it again with P. Then press Hurry under Sector.</source>
        <translation>Espacio pausa. Repárala antes de la frenada: haz clic en su suceso para encontrarla. Borra la tubería que pierde y tiéndela de nuevo con P. Luego pulsa Acelerar en Sector.</translation>
    </message>
    <message>
        <source>Pipe it up</source>
        <translation>Conéctala</translation>
    </message>
    <message>
        <source>Salvage comes with its feeds cut, and the checklist on the right names each one. Press P, click one port and then the other: the pipe finds its own way. Set its bore in the inspector.</source>
        <translation>Lo rescatado llega con las alimentaciones cortadas, y la lista de la derecha nombra cada una. Pulsa P, haz clic en un puerto y luego en el otro: la tubería encuentra su camino. Su diámetro se ajusta en el inspector.</translation>
    </message>
    <message>
        <source>Find the fault</source>
        <translation>Encuentra la avería</translation>
    </message>
    <message>
        <source>Every wreck has one. Fire the engine on the Test Stand, and follow the pressure from tank to nozzle until it drops. Drop a spare on the bad part, or overhaul it. A Hint costs lead.</source>
        <translation>Todo pecio tiene una. Enciende el motor en el banco y sigue la presión del tanque a la tobera hasta que caiga. Suelta un repuesto sobre la pieza mala o revísala. Una pista cuesta ventaja.</translation>
    </message>
    <message>
        <source>Point at the derelict&apos;s parts to read them. Drag one to your ship or to the hold, and pump its tanks from the list on the right. For a better drive, take your own off and Lift theirs. All work costs a little lead.</source>
        <translation>Señala las piezas del pecio para leerlas. Arrastra una a tu nave o a la bodega y bombea sus tanques desde la lista de la derecha. Para un motor mejor, quita el tuyo y levanta el suyo. Todo trabajo cuesta algo de ventaja.</translation>
    </message>
    <message>
        <source>The hatched front on the chart sweeps outward, faster in each region. Your lead is how long it needs to reach you. It shoots in the last half hour. Only the Gate, at the Rim, shakes it off.</source>
        <translation>El frente rayado de la carta avanza hacia fuera, más deprisa en cada región. Tu ventaja es lo que tarda en alcanzarte. Dispara en la última media hora. Solo la Puerta, en el Confín, te libra de él.</translation>
    </message>
</context>
<context>
    <name>hardstart::HandbookWindow</name>
    <message>
        <source>Back to the page before</source>
        <translation>Volver a la página anterior</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Handbook</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the handbook</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Live example</source>
        <translation>Ejemplo en vivo</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
</context>
<context>
    <name>hardstart::HeadingDial</name>
    <message>
        <source>Heading dial</source>
        <translation>Indicador de rumbo</translation>
    </message>
    <message>
        <source>The winged ring is prograde, the way you are moving, and the crossed ring is retrograde. The diamond is the target, and the triangle the next burn.</source>
        <translation>El anillo con alas es el prógrado, hacia donde te mueves, y el anillo con cruz, el retrógrado. El rombo es el objetivo, y el triángulo, el próximo encendido.</translation>
    </message>
</context>
<context>
    <name>hardstart::HexCanvas</name>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>hardstart::HistoryModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>hardstart::HoldPanel</name>
    <message>
        <source>Hold</source>
        <translation>Bodega</translation>
    </message>
    <message>
        <source>The hold is empty.
Drag parts here.</source>
        <translation>La bodega está vacía.
Arrastra piezas aquí.</translation>
    </message>
    <message>
        <source>Fit %1</source>
        <translation>Instalar %1</translation>
    </message>
    <message>
        <source>Choose something on the ship or in the hold.</source>
        <translation>Elige algo de la nave o de la bodega.</translation>
    </message>
    <message>
        <source>Jettison</source>
        <translation>Desechar</translation>
    </message>
    <message>
        <source>This will be gone for good: %1.</source>
        <translation>Esto se perderá para siempre: %1.</translation>
    </message>
</context>
<context>
    <name>hardstart::HoseDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Conectar</translation>
    </message>
    <message>
        <source>&amp;Take Hoses Off</source>
        <translation>&amp;Quitar mangueras</translation>
    </message>
    <message>
        <source>Hoses</source>
        <translation>Mangueras</translation>
    </message>
    <message>
        <source>&amp;From your</source>
        <translation>&amp;Desde tu</translation>
    </message>
    <message>
        <source>To the &amp;ship</source>
        <translation>A la &amp;nave</translation>
    </message>
    <message>
        <source>&amp;At its</source>
        <translation>&amp;En su</translation>
    </message>
    <message>
        <source>The ports are %1 apart. The hose pulls off at %2.</source>
        <translation>Los puertos están a %1 de distancia. La manguera se suelta a %2.</translation>
    </message>
    <message>
        <source>Bring a port of another ship within %1.</source>
        <translation>Acerca un puerto de otra nave a menos de %1.</translation>
    </message>
    <message>
        <source>Joined: %1 to %2, carrying %3</source>
        <translation>Conectada: de %1 a %2, con %3</translation>
    </message>
    <message>
        <source>No hose is joined.</source>
        <translation>No hay mangueras conectadas.</translation>
    </message>
</context>
<context>
    <name>hardstart::Inspector</name>
    <message>
        <source>Pipe</source>
        <translation>Tubería</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Filled with</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Ship&apos;s name</source>
        <translation>Nombre de la nave</translation>
    </message>
    <message>
        <source>Rename the ship</source>
        <translation>Renombrar la nave</translation>
    </message>
    <message>
        <source>Click a part, a pipe or a corner to read and tune it.</source>
        <translation>Haz clic en una pieza, una tubería o un vértice para ver sus lecturas y ajustes.</translation>
    </message>
    <message>
        <source>Part&apos;s name</source>
        <translation>Nombre de la pieza</translation>
    </message>
    <message>
        <source>Its name, by which sequences and links know it</source>
        <translation>Su nombre, por el que la conocen las secuencias y los enlaces</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 piezas</translation>
    </message>
    <message>
        <source>%1 pipes</source>
        <translation>%1 tuberías</translation>
    </message>
    <message>
        <source>Tuned together</source>
        <translation>Ajuste conjunto</translation>
    </message>
    <message>
        <source>They have no setting in common.</source>
        <translation>No tienen ningún ajuste en común.</translation>
    </message>
    <message>
        <source>A change goes to them all. Where they differ, the value is that of %1.</source>
        <translation>Un cambio se aplica a todas. Donde difieren, se muestra el valor de %1.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Words, with commas between</source>
        <translation>Palabras separadas por comas</translation>
    </message>
    <message>
        <source>Edit the Script…</source>
        <translation>Editar el script…</translation>
    </message>
    <message>
        <source>Livery</source>
        <translation>Librea</translation>
    </message>
    <message>
        <source>Paint the ship</source>
        <translation>Pintar la nave</translation>
    </message>
</context>
<context>
    <name>hardstart::InstrumentPanel</name>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
</context>
<context>
    <name>hardstart::KeysPage</name>
    <message>
        <source>Search the commands and keys</source>
        <translation>Buscar comandos y teclas</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Comandos y sus teclas</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Clash</source>
        <translation>Conflicto</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Cam&amp;biar</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>Si&amp;n tecla</translation>
    </message>
    <message>
        <source>Usua&amp;l Key</source>
        <translation>Tecla &amp;habitual</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>&amp;Restablecer todas</translation>
    </message>
    <message>
        <source>Press the new key for %1, or Esc to leave it.</source>
        <translation>Pulsa la nueva tecla para %1, o Esc para dejarla como está.</translation>
    </message>
    <message>
        <source>Two commands that share a key both ignore it. The throttle and other control groups belong to the ship: change them under Groups.</source>
        <translation>Si dos comandos comparten tecla, ambos la ignoran. El acelerador y los demás grupos de control pertenecen a la nave: cámbialos en Grupos.</translation>
    </message>
</context>
<context>
    <name>hardstart::Layouts</name>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Diseño</translation>
    </message>
    <message>
        <source>F&amp;ly</source>
        <translation>Vue&amp;lo</translation>
    </message>
    <message>
        <source>De&amp;bug</source>
        <translation>Depu&amp;ración</translation>
    </message>
    <message>
        <source>%1 Layout</source>
        <translation>Disposición %1</translation>
    </message>
    <message>
        <source>Debu&amp;g Panes</source>
        <translation>Paneles de depurac&amp;ión</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Restablecer la disp&amp;osición</translation>
    </message>
    <message>
        <source>Instruments in Doc&amp;ks</source>
        <translation>Instrumentos en paneles</translation>
    </message>
    <message>
        <source>Map over the &amp;Whole View</source>
        <translation>Mapa en toda la vista</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>hardstart::LedgerModel</name>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Fluid mass</source>
        <translation>Masa de fluido</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <source>+ supplied</source>
        <translation>+ aportado</translation>
    </message>
    <message>
        <source>− stored</source>
        <translation>− almacenado</translation>
    </message>
    <message>
        <source>− expelled</source>
        <translation>− expulsado</translation>
    </message>
    <message>
        <source>= missing</source>
        <translation>= faltante</translation>
    </message>
</context>
<context>
    <name>hardstart::LessonBrowser</name>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, completada</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Learn to build a rocket</source>
        <translation>Aprende a construir un cohete</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>hardstart::LessonPanel</name>
    <message>
        <source>above %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Pasos completados</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Leave the lesson, and keep the ship</source>
        <translation>Salir de la lección y conservar la nave</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Each hint is more direct than the last.</source>
        <translation>Cada pista es más directa que la anterior.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Restarts this step, and does it for you.</source>
        <translation>Reinicia este paso y lo hace por ti.</translation>
    </message>
    <message>
        <source>Puts back the lesson&apos;s own ship, whole and fuelled, as it is when the step begins.</source>
        <translation>Repone la nave de la lección, entera y abastecida, tal como está al empezar el paso.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Time held</source>
        <translation>Tiempo mantenido</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Keep tuning to beat your result, or move on.</source>
        <translation>Sigue ajustando para superar tu resultado, o continúa.</translation>
    </message>
    <message>
        <source>The ship is yours to play with, or you can move on.</source>
        <translation>La nave es tuya para experimentar, o puedes continuar.</translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Restart the step</source>
        <translation>Reiniciar el paso</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Cumplido</translation>
    </message>
    <message>
        <source>Not yet met</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Watch the ship and the inspector.</source>
        <translation>Observa la nave y el inspector.</translation>
    </message>
    <message>
        <source>Time is paused. Press Space to let it run.</source>
        <translation>El tiempo está en pausa. Pulsa Espacio para reanudarlo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Aún sin resultado</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>A result that was shown to you is not kept.</source>
        <translation>Un resultado obtenido con Muéstrame no se guarda.</translation>
    </message>
</context>
<context>
    <name>hardstart::LessonSession</name>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
</context>
<context>
    <name>hardstart::Lever</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>hardstart::LinkEditor</name>
    <message>
        <source>%1: part</source>
        <translation>%1: pieza</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: valor</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
</context>
<context>
    <name>hardstart::MainWindow</name>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Spacemap</source>
        <translation>Mapa espacial</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Frame the Ship</source>
        <translation>&amp;Encuadrar la nave</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Part &amp;Names and Tags</source>
        <translation>&amp;Nombres y etiquetas de las piezas</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Search the Parts</source>
        <translation>&amp;Buscar piezas</translation>
    </message>
    <message>
        <source>Search the &amp;Blueprints</source>
        <translation>Buscar &amp;planos</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin in the Plots</source>
        <translation>&amp;Fijar o soltar en las gráficas</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>&amp;Unpin Everything</source>
        <translation>&amp;Soltar todo</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>P&amp;lots</source>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>Space&amp;map</source>
        <translation>&amp;Mapa espacial</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Edit the Scr&amp;ipt…</source>
        <translation>&amp;Editar el script…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>M&amp;ods…</source>
        <translation>&amp;Mods…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>The mods have been reloaded.</source>
        <translation>Se han recargado los mods.</translation>
    </message>
    <message>
        <source>A mod could not be loaded. Tools, Mods says why.</source>
        <translation>No se pudo cargar un mod. El motivo está en Herramientas, Mods.</translation>
    </message>
    <message>
        <source>Cannot keep settings</source>
        <translation>No se pueden conservar los ajustes</translation>
    </message>
    <message>
        <source>Ctrl+Alt+%1</source>
        <translation>Ctrl+Alt+%1</translation>
    </message>
    <message>
        <source>&amp;Cutaway in Flight</source>
        <translation>Vista en &amp;corte en vuelo</translation>
    </message>
</context>
<context>
    <name>hardstart::MatrixModel</name>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>hardstart::MissionPanel</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Next scenario</source>
        <translation>Siguiente escenario</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1 (%2 s)</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Cumplido</translation>
    </message>
    <message>
        <source>Not yet met</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Complete. Well flown!</source>
        <translation>Completado. ¡Buen vuelo!</translation>
    </message>
    <message>
        <source>The ship is lost.</source>
        <translation>La nave se ha perdido.</translation>
    </message>
    <message>
        <source>Goals do not count on the test stand.</source>
        <translation>Los objetivos no cuentan en el banco de pruebas.</translation>
    </message>
    <message>
        <source>Complete, but a supply or unbreakable parts earn no score.</source>
        <translation>Completado, pero con un suministro o piezas irrompibles no hay puntuación.</translation>
    </message>
    <message>
        <source>%1: %2. Your best is %3.</source>
        <translation>%1: %2. Tu mejor marca es %3.</translation>
    </message>
    <message>
        <source>Fly My Own Ship…</source>
        <translation>Volar mi propia nave…</translation>
    </message>
</context>
<context>
    <name>hardstart::ModKeeper</name>
    <message>
        <source>The open ship does not fit the changed mods, so it keeps the old ones</source>
        <translation>La nave abierta no es compatible con los mods modificados, así que conserva los anteriores</translation>
    </message>
    <message>
        <source>The mods have been reloaded. The ship no longer fitted them, so it has been restarted.</source>
        <translation>Se han recargado los mods. La nave ya no encajaba con ellos, así que se ha reiniciado.</translation>
    </message>
</context>
<context>
    <name>hardstart::ModsScreen</name>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>Open the Mods &amp;Folder</source>
        <translation>Abrir la carpeta de &amp;mods</translation>
    </message>
    <message>
        <source>A mod is a folder in %1. Saving any of its files reloads it at once.</source>
        <translation>Un mod es una carpeta en %1. Al guardar cualquiera de sus archivos, se recarga al instante.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Kinds of pipe</source>
        <translation>Tipos de tubería</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>Fluidos</translation>
    </message>
    <message>
        <source>Propellants</source>
        <translation>Propelentes</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materiales</translation>
    </message>
    <message>
        <source>Explorer finds</source>
        <translation>Hallazgos de Explorador</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Cargado</translation>
    </message>
    <message>
        <source>Running as last loaded</source>
        <translation>Funciona con la última versión cargada</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Sin cargar</translation>
    </message>
    <message>
        <source>From --mods: %1</source>
        <translation>De --mods: %1</translation>
    </message>
    <message>
        <source>Comes with the game.</source>
        <translation>Viene con el juego.</translation>
    </message>
    <message>
        <source>Copy to My Mods</source>
        <translation>Copiar a mis mods</translation>
    </message>
    <message>
        <source>The copy takes its place, and is yours to edit</source>
        <translation>La copia ocupa su lugar, y puedes editarla</translation>
    </message>
    <message>
        <source>Cannot copy the mod</source>
        <translation>No se puede copiar el mod</translation>
    </message>
</context>
<context>
    <name>hardstart::NodeModel</name>
    <message>
        <source>ship %1</source>
        <translation>nave %1</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>descartado</translation>
    </message>
</context>
<context>
    <name>hardstart::Overlay</name>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Caudal másico</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Fluido</translation>
    </message>
    <message>
        <source>no flow</source>
        <translation>sin caudal</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
</context>
<context>
    <name>hardstart::OverlayMenu</name>
    <message>
        <source>O&amp;verlay</source>
        <translation>&amp;Capa</translation>
    </message>
    <message>
        <source>&amp;Pressure Overlay</source>
        <translation>Capa de &amp;presión</translation>
    </message>
    <message>
        <source>&amp;Mass Flow Overlay</source>
        <translation>Capa de caudal &amp;másico</translation>
    </message>
    <message>
        <source>&amp;Temperature Overlay</source>
        <translation>Capa de &amp;temperatura</translation>
    </message>
    <message>
        <source>&amp;Fluid Overlay</source>
        <translation>Capa de &amp;fluido</translation>
    </message>
    <message>
        <source>&amp;Readings on Hover</source>
        <translation>&amp;Lecturas al apuntar</translation>
    </message>
</context>
<context>
    <name>hardstart::PartPalette</name>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>Planos</translation>
    </message>
    <message>
        <source>Search parts</source>
        <translation>Buscar piezas</translation>
    </message>
    <message>
        <source>Search blueprints</source>
        <translation>Buscar planos</translation>
    </message>
</context>
<context>
    <name>hardstart::PlanCard</name>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Propelente</translation>
    </message>
    <message>
        <source>Arrives in</source>
        <translation>Llega en</translation>
    </message>
    <message>
        <source>Lead then</source>
        <translation>Ventaja al llegar</translation>
    </message>
    <message>
        <source>Burn in</source>
        <translation>Encendido en</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Burns can be planned once the ship is flying free.</source>
        <translation>Podrás planificar encendidos cuando la nave esté en vuelo libre.</translation>
    </message>
    <message>
        <source>Click a ship or a site to target it, or the track to plan a burn.</source>
        <translation>Haz clic en una nave o un lugar para fijarlo como objetivo, o en la trayectoria para planificar un encendido.</translation>
    </message>
    <message>
        <source>Pull the arrow the way to push. Drag the ring along the track.</source>
        <translation>Tira de la flecha hacia donde quieras empujar. Arrastra el anillo por la trayectoria.</translation>
    </message>
    <message>
        <source>Trying the engines…</source>
        <translation>Probando los motores…</translation>
    </message>
    <message>
        <source>No main engine fires, so only thrusters can fly this.</source>
        <translation>Ningún motor principal enciende, así que solo se puede hacer con propulsores.</translation>
    </message>
    <message>
        <source>The ship has this plan.</source>
        <translation>La nave tiene este plan.</translation>
    </message>
    <message>
        <source>Too little propellant: the ship has %1 left.</source>
        <translation>Falta propelente: a la nave le quedan %1.</translation>
    </message>
    <message>
        <source>The first burn is already due, and will be flown late.</source>
        <translation>El primer encendido ya debía haber empezado, y se hará con retraso.</translation>
    </message>
    <message>
        <source>Leaves %1 of delta-v.</source>
        <translation>Deja %1 de delta-v.</translation>
    </message>
</context>
<context>
    <name>hardstart::PlotLegend</name>
    <message>
        <source>Select something that has this reading</source>
        <translation>Selecciona algo que tenga esta lectura</translation>
    </message>
</context>
<context>
    <name>hardstart::PlotWidget</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%L1 s: %2</source>
        <translation>%L1 s: %2</translation>
    </message>
    <message>
        <source>Last run, %1: %2</source>
        <translation>Prueba anterior, %1: %2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>hardstart::PlotsPanel</name>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Caudal másico</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>Pin the selection, so that it stays plotted</source>
        <translation>Fijar la selección, para que siga en la gráfica</translation>
    </message>
    <message>
        <source>Unpin everything</source>
        <translation>Soltar todo</translation>
    </message>
    <message>
        <source>and…</source>
        <translation>y…</translation>
    </message>
    <message>
        <source>Quantity to plot</source>
        <translation>Magnitud que graficar</translation>
    </message>
    <message>
        <source>Second quantity, dashed, on the right-hand axis</source>
        <translation>Segunda magnitud, discontinua, en el eje derecho</translation>
    </message>
    <message>
        <source>Zoom the Plots &amp;In</source>
        <translation>&amp;Acercar las gráficas</translation>
    </message>
    <message>
        <source>Alt+=</source>
        <translation>Alt+=</translation>
    </message>
    <message>
        <source>Zoom the Plots &amp;Out</source>
        <translation>Ale&amp;jar las gráficas</translation>
    </message>
    <message>
        <source>Alt+-</source>
        <translation>Alt+-</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Plot the &amp;Last Run Too</source>
        <translation>Graficar también la &amp;prueba anterior</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>&amp;Export the Plots as CSV…</source>
        <translation>&amp;Exportar las gráficas como CSV…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+E</source>
        <translation>Ctrl+Alt+E</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export the plots</source>
        <translation>Exportar las gráficas</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Valores separados por comas (*.csv)</translation>
    </message>
    <message>
        <source>Cannot export the plots</source>
        <translation>No se pueden exportar las gráficas</translation>
    </message>
    <message>
        <source>Ratio or number</source>
        <translation>Proporción o número</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Impulso específico</translation>
    </message>
    <message>
        <source>Plot the &amp;Whole Run</source>
        <translation>Graficar la prueba &amp;entera</translation>
    </message>
    <message>
        <source>Plot the Whole &amp;Ship Too</source>
        <translation>Graficar también toda la &amp;nave</translation>
    </message>
    <message>
        <source>Alt+Shift+W</source>
        <translation>Alt+Shift+W</translation>
    </message>
</context>
<context>
    <name>hardstart::PressureChart</name>
    <message>
        <source>Fire the ship to see where its pressure goes. Select a part to follow the fluid through that.</source>
        <translation>Enciende la nave para ver dónde se pierde su presión. Selecciona una pieza para seguir el fluido a través de ella.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3, a change of %4</source>
        <translation>%1: de %2 a %3, un cambio de %4</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Tubería</translation>
    </message>
</context>
<context>
    <name>hardstart::PrunedModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Why it was left out</source>
        <translation>Por qué se descartó</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Rígido</translation>
    </message>
    <message>
        <source>Rigid: there is no room to store more</source>
        <translation>Rígido: no hay espacio para almacenar más</translation>
    </message>
    <message>
        <source>Shut</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Shorted</source>
        <translation>En cortocircuito</translation>
    </message>
    <message>
        <source>Shorted: both ends are one node</source>
        <translation>En cortocircuito: ambos extremos son el mismo nodo</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Dead end: flow has nowhere to go</source>
        <translation>Sin salida: el flujo no tiene adónde ir</translation>
    </message>
    <message>
        <source>Undriven</source>
        <translation>Sin impulsión</translation>
    </message>
    <message>
        <source>Undriven: no tank or pump reaches it</source>
        <translation>Sin impulsión: no le llega ningún tanque ni bomba</translation>
    </message>
    <message>
        <source>No return</source>
        <translation>Sin retorno</translation>
    </message>
    <message>
        <source>No return for this source&apos;s flow</source>
        <translation>El flujo de esta fuente no tiene retorno</translation>
    </message>
    <message>
        <source>Uncontrolled</source>
        <translation>Sin control</translation>
    </message>
    <message>
        <source>Uncontrolled: what it follows was pruned</source>
        <translation>Sin control: se descartó aquello que sigue</translation>
    </message>
    <message>
        <source>Source loop</source>
        <translation>Bucle de fuentes</translation>
    </message>
    <message>
        <source>Source loop: two supplies set one pressure</source>
        <translation>Bucle de fuentes: dos fuentes fijan una misma presión</translation>
    </message>
</context>
<context>
    <name>hardstart::ReadingsModel</name>
    <message>
        <source>Fluid</source>
        <translation>Fluido</translation>
    </message>
    <message>
        <source>Dry mass</source>
        <translation>Masa en seco</translation>
    </message>
    <message>
        <source>Rated for</source>
        <translation>Presión nominal</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>liquid and gas, %1 kg/m³</source>
        <translation>líquido y gas, %1 kg/m³</translation>
    </message>
    <message>
        <source>supercritical, %1 kg/m³</source>
        <translation>supercrítico, %1 kg/m³</translation>
    </message>
    <message>
        <source>boiling, %1 kg/m³</source>
        <translation>hirviendo, %1 kg/m³</translation>
    </message>
    <message>
        <source>gas, %1 kg/m³</source>
        <translation>gas, %1 kg/m³</translation>
    </message>
    <message>
        <source>liquid, %1 kg/m³</source>
        <translation>líquido, %1 kg/m³</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>Toma: %1</translation>
    </message>
</context>
<context>
    <name>hardstart::ReplayOffer</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Repla&amp;y the Last Failure…</source>
        <translation>Repetir el último fallo…</translation>
    </message>
</context>
<context>
    <name>hardstart::ReplayWindow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>From the first cause</source>
        <translation>Desde la primera causa</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Velocidad de la repetición</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Tiempo real</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1× más lento</translation>
    </message>
    <message>
        <source>Cutaway</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>hardstart::ReportPanel</name>
    <message>
        <source>Design Report</source>
        <translation>Informe de diseño</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Firing a copy of the ship…</source>
        <translation>Encendiendo una copia de la nave…</translation>
    </message>
    <message>
        <source>Click a fault to find its part.</source>
        <translation>Haz clic en un fallo para encontrar su pieza.</translation>
    </message>
    <message>
        <source>Apply the cure</source>
        <translation>Aplicar el remedio</translation>
    </message>
    <message>
        <source>Firing a copy of the ship: %1 so far…</source>
        <translation>Encendiendo una copia de la nave: %1 hasta ahora…</translation>
    </message>
</context>
<context>
    <name>hardstart::ResidualChart</name>
    <message>
        <source>Residual per iteration</source>
        <translation>Residuo por iteración</translation>
    </message>
    <message>
        <source>The worst error of each network before and after each of Newton&apos;s iterations, in units of its tolerance. A network has converged once it is under the dashed line.</source>
        <translation>El peor error de cada red antes y después de cada iteración de Newton, en unidades de su tolerancia. Una red ha convergido cuando queda bajo la línea discontinua.</translation>
    </message>
    <message>
        <source>Residual ÷ tolerance, by iteration</source>
        <translation>Residuo ÷ tolerancia, por iteración</translation>
    </message>
    <message>
        <source>Unconverged ticks: %L1</source>
        <translation>Tics sin converger: %L1</translation>
    </message>
</context>
<context>
    <name>hardstart::RunBar</name>
    <message>
        <source>Objective and standing</source>
        <translation>Objetivo y situación</translation>
    </message>
    <message>
        <source>Objective · %1</source>
        <translation>Objetivo · %1</translation>
    </message>
    <message>
        <source>On the test stand</source>
        <translation>En el banco de pruebas</translation>
    </message>
    <message>
        <source>Nothing here counts. Fire the engine, change what you like, then commit the refit or discard it.</source>
        <translation>Aquí nada cuenta. Enciende el motor, cambia lo que quieras y luego confirma o descarta la modificación.</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Delta-v / to escape</source>
        <translation>Delta-v / para escapar</translation>
    </message>
    <message>
        <source>%L1 / %L2 m/s</source>
        <translation>%L1 / %L2 m/s</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Bodega</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Reputation</source>
        <translation>Reputación</translation>
    </message>
    <message>
        <source>Good (+%1)</source>
        <translation>Buena (+%1)</translation>
    </message>
    <message>
        <source>Bad (%1)</source>
        <translation>Mala (%1)</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Aboard %1</source>
        <translation>A bordo de %1</translation>
    </message>
    <message>
        <source>Get their engine to run, then commit. You can fire it here as often as you like.</source>
        <translation>Haz que su motor funcione y confirma. Aquí puedes encenderlo cuantas veces quieras.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Maniobra</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>Kits</source>
        <translation>Kits</translation>
    </message>
</context>
<context>
    <name>hardstart::RunMenu</name>
    <message>
        <source>Speed of time</source>
        <translation>Velocidad del tiempo</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%L1k×</source>
        <translation>%L1k×</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>That sequence has no steps yet. Add some under Sequences, or double-click a valve to work it by hand.</source>
        <translation>Esa secuencia aún no tiene pasos. Añádelos en Secuencias, o haz doble clic en una válvula para accionarla a mano.</translation>
    </message>
    <message>
        <source>Run the &amp;Start Sequence</source>
        <translation>Ejecutar la secuencia de &amp;arranque</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Run the St&amp;op Sequence</source>
        <translation>Ejecutar la secuencia de para&amp;da</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>&amp;Restart with Full Tanks</source>
        <translation>&amp;Reiniciar con los tanques llenos</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Back to Before the Firing</source>
        <translation>&amp;Volver a antes del encendido</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Step One &amp;Tick</source>
        <translation>Avanzar un &amp;tic</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Má&amp;s rápido</translation>
    </message>
    <message>
        <source>Nor&amp;mal Speed</source>
        <translation>Velocidad &amp;normal</translation>
    </message>
    <message>
        <source>Hold on the Test Sta&amp;nd</source>
        <translation>Sujetar al &amp;banco de pruebas</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Hold on the Stand at Se&amp;a Level</source>
        <translation>Sujetar al banco a nivel del &amp;mar</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Fl&amp;y Free</source>
        <translation>V&amp;uelo libre</translation>
    </message>
    <message>
        <source>Shift+T</source>
        <translation>Shift+T</translation>
    </message>
    <message>
        <source>&amp;Unbreakable Parts</source>
        <translation>Piezas &amp;irrompibles</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Repair &amp;Everything</source>
        <translation>R&amp;eparar todo</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Arrancar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Nivel del mar</translation>
    </message>
</context>
<context>
    <name>hardstart::SalvageDragger</name>
    <message>
        <source>Salvage %1</source>
        <translation>Recuperar %1</translation>
    </message>
</context>
<context>
    <name>hardstart::SaveBrowser</name>
    <message>
        <source>Autosave</source>
        <translation>Autoguardado</translation>
    </message>
    <message>
        <source>Arrival or departure</source>
        <translation>Llegada o salida</translation>
    </message>
    <message>
        <source>Quicksave</source>
        <translation>Guardado rápido</translation>
    </message>
    <message>
        <source>Kept save</source>
        <translation>Guardado permanente</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Got away</source>
        <translation>Escapó</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Te atraparon</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Nave destruida</translation>
    </message>
    <message>
        <source>Test stand</source>
        <translation>Banco de pruebas</translation>
    </message>
    <message>
        <source>Deep space</source>
        <translation>Espacio profundo</translation>
    </message>
    <message>
        <source>A flight, %1 in</source>
        <translation>Un vuelo, a los %1</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 in · seed %4</source>
        <translation>%1 · %2 · tras %3 · semilla %4</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Cargar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Nothing has been saved yet. Runs of Explorer and quicksaved flights appear here.</source>
        <translation>Aún no hay nada guardado. Aquí aparecen las partidas de Explorador y los vuelos con guardado rápido.</translation>
    </message>
    <message>
        <source>Load goes back to its last save before the end.</source>
        <translation>Cargar vuelve al último guardado antes del final.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>This deletes every save of “%1”, last played %2.</source>
        <translation>Esto elimina todos los guardados de «%1», jugada por última vez el %2.</translation>
    </message>
    <message>
        <source>This deletes the save from %1.</source>
        <translation>Esto elimina el guardado del %1.</translation>
    </message>
    <message>
        <source>Cannot delete it</source>
        <translation>No se puede eliminar</translation>
    </message>
</context>
<context>
    <name>hardstart::SavedGames</name>
    <message>
        <source>Quic&amp;ksave</source>
        <translation>Guardado ráp&amp;ido</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Quick&amp;load</source>
        <translation>Carga rápi&amp;da</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>Saved &amp;Games…</source>
        <translation>Par&amp;tidas guardadas…</translation>
    </message>
    <message>
        <source>The run is saved as it was before this trial.</source>
        <translation>La partida se ha guardado como estaba antes de esta prueba.</translation>
    </message>
    <message>
        <source>The run is saved.</source>
        <translation>La partida se ha guardado.</translation>
    </message>
    <message>
        <source>Quicksaved.</source>
        <translation>Guardado rápido hecho.</translation>
    </message>
    <message>
        <source>Cannot quicksave</source>
        <translation>No se puede hacer el guardado rápido</translation>
    </message>
    <message>
        <source>Nothing has been quicksaved yet.</source>
        <translation>Aún no hay ningún guardado rápido.</translation>
    </message>
    <message>
        <source>Cannot load the save</source>
        <translation>No se puede cargar el guardado</translation>
    </message>
    <message>
        <source>Cannot keep your place</source>
        <translation>No se puede recordar dónde estabas</translation>
    </message>
</context>
<context>
    <name>hardstart::SchematicPane</name>
    <message>
        <source>S&amp;chematic</source>
        <translation>Es&amp;quema</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>&amp;Export Schematic…</source>
        <translation>E&amp;xportar esquema…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>Export the schematic</source>
        <translation>Exportar el esquema</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>Cannot export the schematic</source>
        <translation>No se puede exportar el esquema</translation>
    </message>
    <message>
        <source>Schematic over the Whole Window</source>
        <translation>Esquema en toda la ventana</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Shift+F4</translation>
    </message>
    <message>
        <source>Draw Like Engines Once</source>
        <translation>Dibujar una vez los motores iguales</translation>
    </message>
    <message>
        <source>Hide the Docks</source>
        <translation>Ocultar los paneles</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
</context>
<context>
    <name>hardstart::SchematicView</name>
    <message>
        <source>Schematic</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>Trazando…</translation>
    </message>
    <message>
        <source>Choose a part, and click here to place it. The pipe tool then joins any two ports.</source>
        <translation>Elige una pieza y haz clic aquí para colocarla. La herramienta de tuberías une luego dos tomas cualesquiera.</translation>
    </message>
</context>
<context>
    <name>hardstart::ScriptWindow</name>
    <message>
        <source>Select a flight computer first. It is under Instruments.</source>
        <translation>Selecciona primero un ordenador de vuelo. Está en Instrumentos.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>Script de %1</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Write Lua here. It runs from top to bottom at every tick.

Double-click a name on the right to put it in.</source>
        <translation>Escribe Lua aquí. Se ejecuta de arriba abajo en cada tic.

Haz doble clic en un nombre de la derecha para insertarlo.</translation>
    </message>
    <message>
        <source>What the script can name</source>
        <translation>Lo que el script puede nombrar</translation>
    </message>
    <message>
        <source>Run the script as it is now, with its memory cleared (%1)</source>
        <translation>Ejecutar el script tal como está, con la memoria borrada (%1)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Edit the script of %1</source>
        <translation>Editar el script de %1</translation>
    </message>
    <message>
        <source>How to</source>
        <translation>Cómo…</translation>
    </message>
    <message>
        <source>Keep a value</source>
        <translation>Conservar un valor</translation>
    </message>
    <message>
        <source>Set parts by type and tag</source>
        <translation>Ajustar piezas por tipo y etiqueta</translation>
    </message>
    <message>
        <source>Wait for a time</source>
        <translation>Esperar hasta un instante dado</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Maniobrar</translation>
    </message>
    <message>
        <source>Plot a value</source>
        <translation>Graficar un valor</translation>
    </message>
    <message>
        <source>Write to the log</source>
        <translation>Escribir en el registro</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Control groups</source>
        <translation>Grupos de control</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>Memoria: %1</translation>
    </message>
    <message>
        <source>Its computer is gone. Copy what you want to keep.</source>
        <translation>Su ordenador ya no está. Copia lo que quieras conservar.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Not applied yet.</source>
        <translation>Aún sin aplicar.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>El juego está en pausa.</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>En ejecución.</translation>
    </message>
    <message>
        <source>The computer is switched off.</source>
        <translation>El ordenador está apagado.</translation>
    </message>
</context>
<context>
    <name>hardstart::SectorChart</name>
    <message>
        <source>Sector chart</source>
        <translation>Carta del sector</translation>
    </message>
    <message>
        <source>The Adversary</source>
        <translation>El Adversario</translation>
    </message>
    <message>
        <source>The Adversary gets here in %1</source>
        <translation>El Adversario llega aquí en %1</translation>
    </message>
    <message>
        <source>The Adversary, %1 behind</source>
        <translation>El Adversario, %1 por detrás</translation>
    </message>
    <message>
        <source>Calling for help</source>
        <translation>Pide ayuda</translation>
    </message>
</context>
<context>
    <name>hardstart::SectorPanel</name>
    <message>
        <source>Cruise at</source>
        <translation>Crucero a</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Tiempo de encendido</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Propelente</translation>
    </message>
    <message>
        <source>Arrives in</source>
        <translation>Llega en</translation>
    </message>
    <message>
        <source>Lead on arrival</source>
        <translation>Ventaja al llegar</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Tomar el mando</translation>
    </message>
    <message>
        <source>Escape!</source>
        <translation>¡Escapar!</translation>
    </message>
    <message>
        <source>Salvor…</source>
        <translation>Rescatador…</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Cruising speed</source>
        <translation>Velocidad de crucero</translation>
    </message>
    <message>
        <source>Call the Salvor</source>
        <translation>Llamar al rescatador</translation>
    </message>
    <message>
        <source>Choose a contact</source>
        <translation>Elige un contacto</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>The scanner will tell more from nearer</source>
        <translation>El escáner dirá más desde más cerca</translation>
    </message>
    <message>
        <source>Leave the test stand first.</source>
        <translation>Sal primero del banco de pruebas.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Click a contact on the chart.</source>
        <translation>Haz clic en un contacto de la carta.</translation>
    </message>
    <message>
        <source>You are alongside it.</source>
        <translation>Estás a su lado.</translation>
    </message>
    <message>
        <source>It is too far off to plot a course to.</source>
        <translation>Está demasiado lejos para trazar un rumbo.</translation>
    </message>
    <message>
        <source>Trying the engines…</source>
        <translation>Probando los motores…</translation>
    </message>
    <message>
        <source>It is close by. The autopilot will close in.</source>
        <translation>Está cerca. El piloto automático se aproximará.</translation>
    </message>
    <message>
        <source>The ship has too little delta-v to get there and stop.</source>
        <translation>La nave no tiene suficiente delta-v para llegar y detenerse.</translation>
    </message>
    <message>
        <source>At this speed the Adversary catches you first.</source>
        <translation>A esta velocidad, el Adversario te alcanza antes.</translation>
    </message>
    <message>
        <source>The main engine cannot fly this, so the thrusters must.</source>
        <translation>El motor principal no puede hacerlo, así que lo harán los propulsores.</translation>
    </message>
    <message>
        <source>Leaves only %1: you will need propellant there.</source>
        <translation>Solo deja %1: allí necesitarás propelente.</translation>
    </message>
    <message>
        <source>Leaves %1 of delta-v.</source>
        <translation>Deja %1 de delta-v.</translation>
    </message>
    <message>
        <source>Closing in on the thrusters…</source>
        <translation>Acercándose con los propulsores…</translation>
    </message>
    <message>
        <source>Coasting…</source>
        <translation>Por inercia…</translation>
    </message>
    <message>
        <source>Burning…</source>
        <translation>Motores encendidos…</translation>
    </message>
    <message>
        <source>closing at %1</source>
        <translation>acercándose a %1</translation>
    </message>
    <message>
        <source>The thrusters have %1, and coming alongside takes up to %2.</source>
        <translation>Los propulsores tienen %1, y abarloarse cuesta hasta %2.</translation>
    </message>
    <message>
        <source>The salvor takes %1, and the Adversary is only %2 away</source>
        <translation>El rescatador tarda %1, y el Adversario está a solo %2</translation>
    </message>
</context>
<context>
    <name>hardstart::SequenceEditor</name>
    <message>
        <source>Each step waits, then sets one thing on one part. Select a valve or an igniter, and add a step for it.</source>
        <translation>Cada paso espera y luego cambia un ajuste de una pieza. Selecciona una válvula o un ignitor, y añádele un paso.</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>Move the step earlier</source>
        <translation>Adelantar el paso</translation>
    </message>
    <message>
        <source>Move the step later</source>
        <translation>Retrasar el paso</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Arranque</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Edit the start sequence</source>
        <translation>Editar la secuencia de arranque</translation>
    </message>
    <message>
        <source>Edit the stop sequence</source>
        <translation>Editar la secuencia de parada</translation>
    </message>
    <message>
        <source>Add a step for the selected part</source>
        <translation>Añadir un paso para la pieza seleccionada</translation>
    </message>
</context>
<context>
    <name>hardstart::SequenceModel</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>A time cannot be negative.</source>
        <translation>Un tiempo no puede ser negativo.</translation>
    </message>
    <message>
        <source>A step sets something on a part, such as a valve. Place one first.</source>
        <translation>Un paso ajusta algo en una pieza, como una válvula. Coloca una primero.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Quitar un paso</translation>
    </message>
    <message>
        <source>Move a step</source>
        <translation>Mover un paso</translation>
    </message>
    <message>
        <source>no condition</source>
        <translation>sin condición</translation>
    </message>
    <message>
        <source>above</source>
        <translation>mayor que</translation>
    </message>
    <message>
        <source>below</source>
        <translation>menor que</translation>
    </message>
    <message>
        <source>%1 has nothing to set.</source>
        <translation>%1 no tiene nada que ajustar.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Durante</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Solo cuando</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Change a step</source>
        <translation>Cambiar un paso</translation>
    </message>
    <message>
        <source>the whole ship</source>
        <translation>toda la nave</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
</context>
<context>
    <name>hardstart::Session</name>
    <message>
        <source>The script %1 is slowing the game down. Make it do less in each tick.</source>
        <translation>El script %1 está ralentizando el juego. Haz que trabaje menos en cada tic.</translation>
    </message>
</context>
<context>
    <name>hardstart::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Pages of settings</source>
        <translation>Páginas de configuración</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;General</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Unidades</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Interfaz</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Escala de la interfaz</translation>
    </message>
    <message>
        <source>Language and scale change when the game next starts.</source>
        <translation>El idioma y la escala cambian la próxima vez que se inicie el juego.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Movimiento reducido</translation>
    </message>
    <message>
        <source>Stills the stars, flames, rotors and flow marks, and leaves out sparks, flashes and the camera&apos;s glide.</source>
        <translation>Detiene las estrellas, las llamas, los rotores y las marcas de flujo, y omite las chispas, los destellos y el deslizamiento de la vista.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>hardstart::ShaftEditor</name>
    <message>
        <source>Take it off the shaft</source>
        <translation>Quitarla del eje</translation>
    </message>
    <message>
        <source>Part to share a shaft with</source>
        <translation>Pieza con la que compartir eje</translation>
    </message>
    <message>
        <source>It turns alone.</source>
        <translation>Gira sola.</translation>
    </message>
    <message>
        <source>It turns with %1.</source>
        <translation>Gira con %1.</translation>
    </message>
    <message>
        <source>Join to…</source>
        <translation>Unir a…</translation>
    </message>
</context>
<context>
    <name>hardstart::SizeDialog</name>
    <message>
        <source>Size the tanks and batteries</source>
        <translation>Dimensionar tanques y baterías</translation>
    </message>
    <message>
        <source>Size Engine</source>
        <translation>Dimensionar motor</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>All that fire first</source>
        <translation>Todos los que se encienden primero</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Of the engines together, where they will run.</source>
        <translation>De los motores juntos, donde vayan a funcionar.</translation>
    </message>
    <message>
        <source>Chamber pressure</source>
        <translation>Presión de cámara</translation>
    </message>
    <message>
        <source>More gives a smaller engine that does better in air, and needs stronger pumps or tanks.</source>
        <translation>Más da un motor más pequeño que rinde mejor en el aire, y necesita bombas o tanques más fuertes.</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Relación de mezcla</translation>
    </message>
    <message>
        <source>Oxidiser over fuel, by mass. It starts at that which gives the most specific impulse.</source>
        <translation>Oxidante entre combustible, en masa. Empieza en la que da más impulso específico.</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Tiempo de encendido</translation>
    </message>
    <message>
        <source>At full thrust.</source>
        <translation>A pleno empuje.</translation>
    </message>
    <message>
        <source>In a vacuum</source>
        <translation>En vacío</translation>
    </message>
    <message>
        <source>At sea level</source>
        <translation>A nivel del mar</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Funciona</translation>
    </message>
    <message>
        <source>Area ratio</source>
        <translation>Relación de áreas</translation>
    </message>
    <message>
        <source>Left to itself, it suits the air outside. In a vacuum it stays as it is.</source>
        <translation>Si no se indica, se adapta al aire exterior. En vacío se queda como está.</translation>
    </message>
    <message>
        <source>Turbine temperature</source>
        <translation>Temperatura de turbina</translation>
    </message>
    <message>
        <source>Hotter gas gives more power, until the blades melt.</source>
        <translation>Un gas más caliente da más potencia, hasta que los álabes se funden.</translation>
    </message>
    <message>
        <source>A copy is sized and fired as you change these. Tick a setting in the list to keep it as it is.</source>
        <translation>Con cada cambio se dimensiona y se enciende una copia. Marca un ajuste de la lista para dejarlo como está.</translation>
    </message>
    <message>
        <source>Test firing %1…</source>
        <translation>Encendido de prueba %1…</translation>
    </message>
    <message>
        <source>Finding the flows and pressures…</source>
        <translation>Calculando caudales y presiones…</translation>
    </message>
    <message>
        <source>Size the engine</source>
        <translation>Dimensionar el motor</translation>
    </message>
</context>
<context>
    <name>hardstart::SizingPreview</name>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Sized</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Fluido</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Caudal</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Pressure Budget</source>
        <translation>Balance de presiones</translation>
    </message>
    <message>
        <source>kept as it is</source>
        <translation>se deja como está</translation>
    </message>
    <message>
        <source>Each engine gets a start and a stop sequence of its own.</source>
        <translation>Cada motor recibe su propia secuencia de arranque y de parada.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hardstart::Spacemap</name>
    <message>
        <source>Spacemap</source>
        <translation>Mapa espacial</translation>
    </message>
</context>
<context>
    <name>hardstart::SpacemapPanel</name>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Close Up</source>
        <translation>De cerca</translation>
    </message>
    <message>
        <source>Keeps the ship in view, at docking range</source>
        <translation>Mantiene la nave a la vista, a distancia de acoplamiento</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Keeps the track and the target in view</source>
        <translation>Mantiene a la vista la trayectoria y el objetivo</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Keeps the planet and every contact in view</source>
        <translation>Mantiene a la vista el planeta y todos los contactos</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Interceptar</translation>
    </message>
    <message>
        <source>Plans one burn to reach the target ship, and one to stop beside it</source>
        <translation>Planifica un encendido para llegar a la nave objetivo, y otro para detenerse a su lado</translation>
    </message>
    <message>
        <source>Match Velocity</source>
        <translation>Igualar velocidad</translation>
    </message>
    <message>
        <source>Plans a burn to keep pace with the target ship, where it is closest</source>
        <translation>Planifica un encendido para igualar la velocidad de la nave objetivo, en el punto más cercano</translation>
    </message>
    <message>
        <source>Circularise</source>
        <translation>Circularizar</translation>
    </message>
    <message>
        <source>Plans a burn to round the orbit off at its highest point</source>
        <translation>Planifica un encendido para circularizar la órbita en su punto más alto</translation>
    </message>
    <message>
        <source>Add Burn</source>
        <translation>Añadir encendido</translation>
    </message>
    <message>
        <source>Adds a burn to shape by hand</source>
        <translation>Añade un encendido para ajustarlo a mano</translation>
    </message>
    <message>
        <source>Hoses…</source>
        <translation>Mangueras…</translation>
    </message>
    <message>
        <source>Joins a hose to a ship nearby, or takes hoses off</source>
        <translation>Conecta una manguera a una nave cercana, o quita las mangueras</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>Debris of %1</source>
        <translation>Restos de %1</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transferir</translation>
    </message>
    <message>
        <source>Plans a burn to pass low over the moon, or one that corrects the way there</source>
        <translation>Planea un encendido para pasar bajo sobre la luna, o uno que corrige el camino</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>Plans a burn into a round orbit, where the path is lowest</source>
        <translation>Planea un encendido a una órbita circular, donde la trayectoria es más baja</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Regresar</translation>
    </message>
    <message>
        <source>Plans a burn that ends in the planet&apos;s air, or one that corrects the way there</source>
        <translation>Planea un encendido que acaba en el aire del planeta, o uno que corrige el camino</translation>
    </message>
    <message>
        <source>Warp to the Burn</source>
        <translation>Acelerar hasta el encendido</translation>
    </message>
    <message>
        <source>Speeds time up until the next burn, or anything else that needs you</source>
        <translation>Acelera el tiempo hasta el próximo encendido, o hasta que algo te necesite</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
</context>
<context>
    <name>hardstart::SparsityPattern</name>
    <message>
        <source>Sparsity pattern</source>
        <translation>Patrón de dispersión</translation>
    </message>
    <message>
        <source>Brighter is larger, and round is negative. Each block is one network.</source>
        <translation>Más brillante es mayor, y redondo es negativo. Cada bloque es una red.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>%L1 unknowns, %L2 entries</source>
        <translation>%L1 incógnitas, %L2 entradas</translation>
    </message>
</context>
<context>
    <name>hardstart::StageModel</name>
    <message>
        <source>Stage</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Per tick</source>
        <translation>Por tic</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Conexionado</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Elements, pruning</source>
        <translation>Elementos, descarte</translation>
    </message>
    <message>
        <source>Newton solve</source>
        <translation>Método de Newton</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>Parts, motion</source>
        <translation>Piezas, movimiento</translation>
    </message>
    <message>
        <source>Whole tick</source>
        <translation>Tic completo</translation>
    </message>
    <message>
        <source>%L1 µs</source>
        <translation>%L1 µs</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>hardstart::StagePanel</name>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Tiempo de encendido</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Thrust/weight</source>
        <translation>Empuje/peso</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Where it sets off from</source>
        <translation>Desde dónde parte</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Lets the decouplers and engines decide the order again</source>
        <translation>Deja que los desacopladores y los motores decidan de nuevo el orden</translation>
    </message>
    <message>
        <source>Reorder the stages</source>
        <translation>Reordenar las etapas</translation>
    </message>
    <message>
        <source>From where it is</source>
        <translation>Desde donde está</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>fires %1</source>
        <translation>dispara %1</translation>
    </message>
    <message>
        <source>lights %1</source>
        <translation>enciende %1</translation>
    </message>
    <message>
        <source>%1 in all.</source>
        <translation>%1 en total.</translation>
    </message>
    <message>
        <source>Of the %1 spent, gravity took %2, drag %3 and steering %4.</source>
        <translation>De los %1 gastados, la gravedad se llevó %2, la resistencia %3 y el guiado %4.</translation>
    </message>
    <message>
        <source>It will lift off, steer and hold its course.</source>
        <translation>Despegará, podrá guiarse y mantendrá el rumbo.</translation>
    </message>
</context>
<context>
    <name>hardstart::StatusBar</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Isp</source>
        <translation>Isp</translation>
    </message>
    <message>
        <source>Δv so far</source>
        <translation>Δv acumulado</translation>
    </message>
    <message>
        <source>Show the next part that is in trouble</source>
        <translation>Mostrar la siguiente pieza con problemas</translation>
    </message>
    <message>
        <source>Show the design report</source>
        <translation>Mostrar el informe de diseño</translation>
    </message>
    <message>
        <source>Design report</source>
        <translation>Informe de diseño</translation>
    </message>
    <message>
        <source>Design Δv …</source>
        <translation>Δv de diseño …</translation>
    </message>
    <message>
        <source>Design faults: %1</source>
        <translation>Fallos de diseño: %1</translation>
    </message>
    <message>
        <source>Fuel for %1</source>
        <translation>Combustible para %1</translation>
    </message>
    <message>
        <source>Design Δv %1</source>
        <translation>Δv de diseño %1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Rotas: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Avisos: %1</translation>
    </message>
    <message>
        <source>No warnings</source>
        <translation>Sin avisos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hardstart::SweepPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Part to vary</source>
        <translation>Pieza que variar</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Ajuste que variar</translation>
    </message>
    <message>
        <source>Part to read</source>
        <translation>Pieza que leer</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Time at which to read</source>
        <translation>Momento de la lectura</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>From, to</source>
        <translation>Desde, hasta</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Tras</translation>
    </message>
    <message>
        <source>Choose a setting to vary and a reading to watch. A copy of the ship is fired on the test stand for each value.</source>
        <translation>Elige un ajuste que variar y una lectura que observar. Para cada valor se enciende una copia de la nave en el banco de pruebas.</translation>
    </message>
    <message>
        <source>Whole ship</source>
        <translation>Toda la nave</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>No value has given a reading yet.</source>
        <translation>Ningún valor ha dado aún una lectura.</translation>
    </message>
    <message>
        <source>something broke</source>
        <translation>algo se rompió</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Click a point to give the ship that value.</source>
        <translation>Haz clic en un punto para dar ese valor a la nave.</translation>
    </message>
    <message>
        <source>Set “%1” of %2</source>
        <translation>Ajustar «%1» de %2</translation>
    </message>
</context>
<context>
    <name>hardstart::TestFiring</name>
    <message>
        <source>Back to before the firing</source>
        <translation>Volver a antes del encendido</translation>
    </message>
</context>
<context>
    <name>hardstart::TileCursor</name>
    <message>
        <source>Free corner</source>
        <translation>Vértice libre</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Tubería</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tile %1, %2</source>
        <translation>Casilla %1, %2</translation>
    </message>
    <message>
        <source>%1 · Enter lets go</source>
        <translation>%1 · Intro suelta</translation>
    </message>
    <message>
        <source>%1 · Arrows move, Enter clicks</source>
        <translation>%1 · Las flechas mueven, Intro hace clic</translation>
    </message>
</context>
<context>
    <name>hardstart::TitleScreen</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>From a first thruster to a turbopump, by building them</source>
        <translation>Del primer propulsor a una turbobomba, construyéndolos</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Salvage, trade and outrun the Adversary</source>
        <translation>Recupera, comercia y deja atrás al Adversario</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Modo libre</translation>
    </message>
    <message>
        <source>Every part, no limits, and a test stand</source>
        <translation>Todas las piezas, sin límites y con banco de pruebas</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Engines and craft to fire and take apart</source>
        <translation>Motores y vehículos para encender y desmontar</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Land, dock and reach orbit</source>
        <translation>Aterriza, acóplate y llega a órbita</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configuración…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Hardstart</source>
        <translation>Hardstart</translation>
    </message>
    <message>
        <source>Plumb it. Fire it. Fly it.</source>
        <translation>Conéctalo. Enciéndelo. Hazlo volar.</translation>
    </message>
    <message>
        <source>Mods…</source>
        <translation>Mods…</translation>
    </message>
    <message>
        <source>Nothing has been begun yet</source>
        <translation>Aún no se ha empezado nada</translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation>Partidas guardadas…</translation>
    </message>
</context>
<context>
    <name>hardstart::Toolbox</name>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
</context>
<context>
    <name>hardstart::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation>&amp;Seleccionar y mover</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Lay &amp;Pipes</source>
        <translation>Tender &amp;tuberías</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>&amp;Join on a Shaft</source>
        <translation>Unir en un e&amp;je</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Paint &amp;Hull</source>
        <translation>Pintar &amp;casco</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Eye&amp;dropper</source>
        <translation>Cuenta&amp;gotas</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Write &amp;Notes</source>
        <translation>Escribir &amp;notas</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>&amp;Back Out</source>
        <translation>C&amp;ancelar</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;imetría</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The bore of the pipes that you lay next.</source>
        <translation>El calibre de las próximas tuberías que tiendas.</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Calibre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Text of the note:</source>
        <translation>Texto de la nota:</translation>
    </message>
    <message>
        <source>Text of the note, or none to delete it:</source>
        <translation>Texto de la nota, o nada para eliminarla:</translation>
    </message>
</context>
<context>
    <name>hardstart::TroubleCard</name>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Run the Script Again</source>
        <translation>Volver a ejecutar el script</translation>
    </message>
</context>
<context>
    <name>hardstart::TunableEditor</name>
    <message>
        <source>Make the present value the one that it starts at</source>
        <translation>Usar el valor actual como valor inicial</translation>
    </message>
    <message>
        <source>Rated from %1 to %2.</source>
        <translation>Admite de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 (differs)</source>
        <translation>%1 (difiere)</translation>
    </message>
    <message>
        <source>%1 (starts at %2)</source>
        <translation>%1 (empieza en %2)</translation>
    </message>
</context>
<context>
    <name>hardstart::TuningModel</name>
    <message>
        <source>Bore</source>
        <translation>Calibre</translation>
    </message>
    <message>
        <source>The inside diameter. A wider pipe loses less pressure, but weighs more and takes longer to fill.</source>
        <translation>El diámetro interior. Una tubería más ancha pierde menos presión, pero pesa más y tarda más en llenarse.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Presión nominal</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>The height of the bumps on its wall. A rough pipe loses more pressure.</source>
        <translation>La altura de las asperezas de su pared. Una tubería rugosa pierde más presión.</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Líquido</translation>
    </message>
    <message>
        <source>What it starts full of. A full line needs no time to prime.</source>
        <translation>De qué está llena al empezar. Una línea llena no necesita tiempo para cebarse.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Of that liquid. Left automatic, it is the one that the liquid is usually kept at.</source>
        <translation>De ese líquido. En automático, es aquella a la que suele conservarse.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Ajustar %1 de %2</translation>
    </message>
    <message>
        <source>Set %1 of the selection</source>
        <translation>Ajustar %1 de la selección</translation>
    </message>
    <message>
        <source>The pressure that it is built for. Left automatic, that is the highest that can reach it.</source>
        <translation>La presión para la que está construido. En automático, es la más alta que puede llegarle.</translation>
    </message>
</context>
<context>
    <name>hardstart::ValueField</name>
    <message>
        <source>From %1 to %2. Any usual unit may be typed.</source>
        <translation>De %1 a %2. Puedes escribir cualquier unidad habitual.</translation>
    </message>
</context>
<context>
    <name>hardstart::Welcome</name>
    <message>
        <source>Hardstart</source>
        <translation>Hardstart</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Vehículos</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Escenarios</translation>
    </message>
    <message>
        <source>Pick a part on the left to begin a ship, or fire one of these and take it apart.</source>
        <translation>Elige una pieza a la izquierda para empezar una nave, o enciende uno de estos y desmóntalo.</translation>
    </message>
    <message>
        <source>Real engines</source>
        <translation>Motores reales</translation>
    </message>
</context>
</TS>
