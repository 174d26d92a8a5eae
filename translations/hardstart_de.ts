<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Airflow</name>
    <message>
        <source>The hull is glowing, at %1. Slow down, climb, or turn a heat shield into the wind.</source>
        <translation>Der Rumpf glüht bei %1. Werde langsamer, steige oder dreh einen Hitzeschild in den Wind.</translation>
    </message>
    <message>
        <source>Burnt up at %1. Enter behind a heat shield that is wider than the ship.</source>
        <translation>Verglüht bei %1. Tritt hinter einem Hitzeschild ein, der breiter ist als das Schiff.</translation>
    </message>
</context>
<context>
    <name>Approach</name>
    <message>
        <source>There is no target ship. Pick one on the spacemap</source>
        <translation>Es gibt kein Zielschiff. Wähle eines auf der Raumkarte</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 ist außer Reichweite</translation>
    </message>
    <message>
        <source>Reaching %1 and stopping there needs %2 with a margin, and the ship has %3 left</source>
        <translation>%1 zu erreichen und dort zu stoppen braucht mit Reserve %2, und das Schiff hat noch %3</translation>
    </message>
    <message>
        <source>Stopped %1 from %2. Coming closer needs fed thrusters that can push every way.</source>
        <translation>%1 vor %2 gestoppt. Näher geht es nur mit gespeisten Steuerdüsen, die in jede Richtung schieben können.</translation>
    </message>
    <message>
        <source>Both ships need a free docking port, armed</source>
        <translation>Beide Schiffe brauchen einen freien, bereiten Andockstutzen</translation>
    </message>
    <message>
        <source>Alongside %1.</source>
        <translation>Längsseits von %1.</translation>
    </message>
    <message>
        <source>Undock first</source>
        <translation>Docke zuerst ab</translation>
    </message>
    <message>
        <source>Stopping beside %1 needs %2 with a margin, and the thrusters have %3 left</source>
        <translation>Neben %1 zu stoppen braucht mit Reserve %2, und die Steuerdüsen haben noch %3</translation>
    </message>
    <message>
        <source>The approach has ended. %1.</source>
        <translation>Der Anflug ist beendet. %1.</translation>
    </message>
    <message>
        <source>Stopped %1 from %2, as the thrusters have only %3 left. Give them more gas.</source>
        <translation>%1 vor %2 gestoppt, da die Steuerdüsen nur noch %3 haben. Gib ihnen mehr Gas.</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>%1 cannot be worked out</source>
        <translation>%1 lässt sich nicht ausrechnen</translation>
    </message>
</context>
<context>
    <name>Ascent</name>
    <message>
        <source>In orbit.</source>
        <translation>Im Orbit.</translation>
    </message>
    <message>
        <source>The engines stopped short of orbit. The ship needs more delta-v.</source>
        <translation>Die Triebwerke sind vor dem Orbit ausgegangen. Das Schiff braucht mehr Delta-v.</translation>
    </message>
</context>
<context>
    <name>Assembly</name>
    <message>
        <source>Its pipes would run into the ship&apos;s plumbing</source>
        <translation>Die Rohre würden in die Leitungen des Schiffs laufen</translation>
    </message>
    <message>
        <source>it has no parts and no pipes</source>
        <translation>enthält weder Teile noch Rohre</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
</context>
<context>
    <name>Attachment</name>
    <message>
        <source>%1 would float free. Put it beside the ship, or paint hull out to it first</source>
        <translation>%1 würde frei schweben. Setze es neben das Schiff oder male zuerst Rumpf bis dorthin</translation>
    </message>
</context>
<context>
    <name>Autopilot</name>
    <message>
        <source>The planned burns are done.</source>
        <translation>Die geplanten Manöver sind geflogen.</translation>
    </message>
    <message>
        <source>Plan a burn on the spacemap first</source>
        <translation>Plane zuerst ein Manöver auf der Raumkarte</translation>
    </message>
    <message>
        <source>The plan needs %1, and the ship has %2 left</source>
        <translation>Der Plan braucht %1, und das Schiff hat noch %2</translation>
    </message>
    <message>
        <source>There is no ground here</source>
        <translation>Hier gibt es keinen Boden</translation>
    </message>
    <message>
        <source>That needs a main engine that can be throttled</source>
        <translation>Dazu braucht es ein drosselbares Haupttriebwerk</translation>
    </message>
    <message>
        <source>The main engines give %1, and the ship weighs %2</source>
        <translation>Die Haupttriebwerke liefern %1, und das Schiff wiegt %2</translation>
    </message>
    <message>
        <source>The ship is held on the stand. Let it fly free first</source>
        <translation>Das Schiff steht auf dem Prüfstand. Lass es zuerst frei fliegen</translation>
    </message>
    <message>
        <source>The ship has crashed. Repair it or restart</source>
        <translation>Das Schiff ist zerschellt. Repariere es oder starte neu</translation>
    </message>
    <message>
        <source>The ship has nothing to steer with. Fit thrusters, a reaction wheel, a gimballed engine or a control surface</source>
        <translation>Das Schiff hat nichts zum Steuern. Baue Steuerdüsen, ein Reaktionsrad, ein schwenkbares Triebwerk oder ein Ruder ein</translation>
    </message>
    <message>
        <source>Pick a target on the spacemap first</source>
        <translation>Wähle zuerst ein Ziel auf der Raumkarte</translation>
    </message>
    <message>
        <source>The main engines cannot be throttled below %1, and the ship weighs %2</source>
        <translation>Die Haupttriebwerke lassen sich nicht unter %1 drosseln, und das Schiff wiegt %2</translation>
    </message>
    <message>
        <source>There is no orbit to climb to here</source>
        <translation>Hier gibt es keinen Orbit, in den man steigen könnte</translation>
    </message>
    <message>
        <source>No orbit is as low or as high as that</source>
        <translation>So niedrig oder so hoch liegt kein Orbit</translation>
    </message>
</context>
<context>
    <name>Avionics</name>
    <message>
        <source>instrument</source>
        <translation>Instrument</translation>
    </message>
</context>
<context>
    <name>Blasts</name>
    <message>
        <source>Parts broken by the blast of %1: %2.</source>
        <translation>Durch die Explosion von %1 zerstörte Teile: %2.</translation>
    </message>
</context>
<context>
    <name>Building</name>
    <message>
        <source>no pipe is there</source>
        <translation>dort ist kein Rohr</translation>
    </message>
</context>
<context>
    <name>Burning</name>
    <message>
        <source>%1 is in the way of the burn, and no thrusters can push the ship aside. Move clear first.</source>
        <translation>%1 ist dem Manöver im Weg, und keine Steuerdüse kann das Schiff zur Seite schieben. Weiche zuerst aus.</translation>
    </message>
    <message>
        <source>The engines stopped with %1 still to gain, so the plan has ended. Check their propellant.</source>
        <translation>Die Triebwerke sind ausgegangen, als noch %1 fehlten; der Plan ist beendet. Prüfe ihren Treibstoff.</translation>
    </message>
    <message>
        <source>Nothing can give the %1 still to gain, so the plan has ended.</source>
        <translation>Nichts kann die fehlenden %1 liefern; der Plan ist beendet.</translation>
    </message>
    <message>
        <source>The ship could not turn to the burn, so the plan has ended. Check the thrusters&apos; gas and the battery.</source>
        <translation>Das Schiff konnte sich nicht zum Manöver drehen; der Plan ist beendet. Prüfe das Gas der Steuerdüsen und die Batterie.</translation>
    </message>
</context>
<context>
    <name>BurstDisc</name>
    <message>
        <source>It ruptured at %1, and stays open. Find what raised the pressure. Changing its burst pressure fits a new disc.</source>
        <translation>Sie ist bei %1 geborsten und bleibt offen. Finde heraus, was den Druck erhöht hat. Wer ihren Berstdruck ändert, setzt eine neue Scheibe ein.</translation>
    </message>
</context>
<context>
    <name>CarryOver</name>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>Teiletyp</translation>
    </message>
    <message>
        <source>kind of pipe</source>
        <translation>Rohrart</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>Planet</translation>
    </message>
</context>
<context>
    <name>Chamber</name>
    <message>
        <source>Hard start: %1 of propellant had pooled before it lit, and peaked at %2. Switch the igniter on before the valves open.</source>
        <translation>Harter Start: Vor der Zündung hatten sich %1 Treibstoff angesammelt, die Druckspitze lag bei %2. Schalte den Zünder ein, bevor die Ventile öffnen.</translation>
    </message>
    <message>
        <source>room for what pools in it before it lights</source>
        <translation>Platz für das, was sich vor dem Zünden darin sammelt</translation>
    </message>
    <message>
        <source>as much as keeps the walls from harm</source>
        <translation>so viel, wie die Wände vor Schaden bewahrt</translation>
    </message>
    <message>
        <source>Chugging: an injector drops too little to keep the flame from shaking its feed, and the pressure swings by %1. Narrow the injectors, or throttle less deeply.</source>
        <translation>Druckschwingung: An einem Einspritzer fällt zu wenig Druck ab, sodass die Flamme ihre Zufuhr aufschaukelt, und der Druck schwankt um %1. Verenge die Einspritzer oder drossle weniger tief.</translation>
    </message>
    <message>
        <source>Its propellants leave before they have burnt, so it is only %1 efficient. Make it longer or wider.</source>
        <translation>Ihre Treibstoffe entweichen, bevor sie verbrannt sind, darum erreicht sie nur %1 Wirkungsgrad. Mache sie länger oder weiter.</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Predicts a ship&apos;s burn, and says what is wrong with it.</source>
        <translation>Sagt den Brennverlauf eines Schiffs voraus und nennt seine Mängel.</translation>
    </message>
    <message>
        <source>print the report as JSON</source>
        <translation>den Bericht als JSON ausgeben</translation>
    </message>
    <message>
        <source>Engine %1</source>
        <translation>Triebwerk %1</translation>
    </message>
    <message>
        <source>print each engine&apos;s datasheet first</source>
        <translation>zuerst das Datenblatt jedes Triebwerks ausgeben</translation>
    </message>
    <message>
        <source>Stage %1: %2 in %3, from %4 to %5, with a thrust of %6 times its weight</source>
        <translation>Stufe %1: %2 in %3, von %4 auf %5, mit einem Schub vom %6-Fachen ihres Gewichts</translation>
    </message>
    <message>
        <source>firing a copy</source>
        <translation>eine Kopie wird gezündet</translation>
    </message>
    <message>
        <source>firing each engine for its datasheet</source>
        <translation>jedes Triebwerk wird für sein Datenblatt gezündet</translation>
    </message>
</context>
<context>
    <name>Collisions</name>
    <message>
        <source>Bumped into %1 at %2.</source>
        <translation>%1 mit %2 angestoßen.</translation>
    </message>
    <message>
        <source>Collided with %1 at %2. Match its velocity before you come close.</source>
        <translation>Mit %1 kollidiert, bei %2. Gleiche die Geschwindigkeit an, bevor du nahe kommst.</translation>
    </message>
    <message>
        <source>Collided with %1 at %2. Drop a stage once its engines have stopped, and fly straight until it is clear.</source>
        <translation>Mit %1 zusammengestoßen, bei %2. Wirf eine Stufe erst ab, wenn ihre Triebwerke aus sind, und flieg geradeaus, bis sie weg ist.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Hardstart: plumb a spaceship, fire it and fly it.</source>
        <translation>Hardstart: ein Raumschiff verrohren, zünden und fliegen.</translation>
    </message>
    <message>
        <source>Opens the window. Only this needs a display.</source>
        <translation>Öffnet das Fenster. Nur das braucht einen Bildschirm.</translation>
    </message>
    <message>
        <source>run 3 seconds, save the window and exit</source>
        <translation>3 Sekunden laufen, das Fenster als Bild speichern und beenden</translation>
    </message>
    <message>
        <source>before a screenshot, save 4 seconds of frames</source>
        <translation>vor einem Bildschirmfoto 4 Sekunden Einzelbilder speichern</translation>
    </message>
    <message>
        <source>begin in design, fly or debug</source>
        <translation>im Layout design, fly oder debug beginnen</translation>
    </message>
    <message>
        <source>bring up a pane, such as schematic or report</source>
        <translation>einen Bereich zeigen, etwa schematic oder report</translation>
    </message>
    <message>
        <source>FILE is a ship file, or the name of an example such as cold-gas.
Exit status: 0 when done, 1 when a check finds problems, 2 for bad input.</source>
        <translation>FILE ist eine Schiffsdatei oder der Name eines Beispiels wie cold-gas.
Exit-Status: 0 bei Erfolg, 1 wenn eine Prüfung Probleme findet, 2 bei falscher Eingabe.</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>%1 needs %2; see hardstart --help</source>
        <translation>%1 braucht %2; siehe hardstart --help</translation>
    </message>
    <message>
        <source>%1 is one argument too many; see hardstart --help</source>
        <translation>%1 ist ein Argument zu viel; siehe hardstart --help</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>die Ausgabe kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>also load this mod, or folder of mods; may be repeated</source>
        <translation>auch diese Mod oder diesen Ordner mit Mods laden; mehrfach möglich</translation>
    </message>
    <message>
        <source>a mod is left out: %1</source>
        <translation>eine Mod wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>--%1 needs the name of a file</source>
        <translation>--%1 braucht einen Dateinamen</translation>
    </message>
    <message>
        <source>--%1 would write over %2; name another file</source>
        <translation>--%1 würde %2 überschreiben; bitte eine andere Datei angeben</translation>
    </message>
    <message>
        <source>save a poster of the ship, as PNG or PDF, and exit</source>
        <translation>ein Poster des Schiffs als PNG oder PDF speichern und beenden</translation>
    </message>
    <message>
        <source>save a picture of many ships and exit</source>
        <translation>ein Bild vieler Schiffe speichern und beenden</translation>
    </message>
</context>
<context>
    <name>CoolingJacket</name>
    <message>
        <source>Vapour lock: its coolant boils at %1, and the vapour chokes the flow and blankets the wall. Raise the pressure in it, send more coolant through it, or give the chamber a film.</source>
        <translation>Dampfsperre: Sein Kühlmittel siedet bei %1, und der Dampf drosselt den Durchfluss und bedeckt die Wand. Erhöhe den Druck darin, schicke mehr Kühlmittel hindurch oder gib der Kammer einen Kühlfilm.</translation>
    </message>
    <message>
        <source>as much as its channels can take</source>
        <translation>so viel, wie seine Kanäle aufnehmen</translation>
    </message>
    <message>
        <source>Coking: its fuel cracks on a wall at %1, and the carbon keeps the heat in. Narrow its channels, or give the chamber a film.</source>
        <translation>Verkokung: Sein Brennstoff zersetzt sich an einer Wand von %1, und der Kohlenstoff staut die Wärme. Verenge seine Kanäle oder gib der Kammer einen Kühlfilm.</translation>
    </message>
    <message>
        <source>enough to cool the nozzle</source>
        <translation>genug, um die Düse zu kühlen</translation>
    </message>
    <message>
        <source>as fine as the pressure allows</source>
        <translation>so fein, wie der Druck erlaubt</translation>
    </message>
    <message>
        <source>the widest that keep the walls cool</source>
        <translation>die weitesten, die die Wände kühl halten</translation>
    </message>
</context>
<context>
    <name>Couplings</name>
    <message>
        <source>Docked with %1.</source>
        <translation>An %1 angedockt.</translation>
    </message>
    <message>
        <source>Undocked from %1.</source>
        <translation>Von %1 abgedockt.</translation>
    </message>
    <message>
        <source>The hose pulled off, %1 long. Match velocity before you join one.</source>
        <translation>Der Schlauch ist bei %1 Länge abgerissen. Gleiche die Geschwindigkeit an, bevor du einen anschließt.</translation>
    </message>
</context>
<context>
    <name>CrewCapsule</name>
    <message>
        <source>The crew is blacking out, at %1 g. Throttle down, or enter the air less steeply.</source>
        <translation>Die Besatzung verliert bei %1 g das Bewusstsein. Drosseln oder flacher in die Luft eintreten.</translation>
    </message>
    <message>
        <source>The crew did not survive %1 g. Throttle down, or enter the air less steeply.</source>
        <translation>Die Besatzung hat %1 g nicht überlebt. Drosseln oder flacher in die Luft eintreten.</translation>
    </message>
</context>
<context>
    <name>Crews</name>
    <message>
        <source>%1 cuts your hose and runs.</source>
        <translation>%1 kappt deinen Schlauch und flieht.</translation>
    </message>
    <message>
        <source>%1 is turning to fight. Get %2 away.</source>
        <translation>%1 dreht zum Kampf bei. Geh auf %2 Abstand.</translation>
    </message>
    <message>
        <source>Shot by %1. Replace it, or have a store repair it.</source>
        <translation>Von %1 zerschossen. Ersetze das Teil oder lass es an einem Handelsposten reparieren.</translation>
    </message>
    <message>
        <source>You are robbing %1. Word will get round, and prices will rise.</source>
        <translation>Du raubst %1 aus. Das spricht sich herum, und die Preise werden steigen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 thanks you with %n credit(s), and will speak well of you.</source>
        <translation>
            <numerusform>%1 dankt dir mit %n Credit und wird gut von dir reden.</numerusform>
            <numerusform>%1 dankt dir mit %n Credits und wird gut von dir reden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is adrift, and offers %n credit(s) for %2 of %3.</source>
        <translation>
            <numerusform>%1 treibt hilflos und bietet %n Credit für %2 %3.</numerusform>
            <numerusform>%1 treibt hilflos und bietet %n Credits für %2 %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has heard of you.</source>
        <translation>%1 hat von dir gehört.</translation>
    </message>
    <message>
        <source>The engine of %1 is dead, and its crew offers %L2 cr for getting it to run.</source>
        <translation>Das Triebwerk von %1 ist tot, und die Besatzung bietet %L2 Cr dafür, dass es wieder läuft.</translation>
    </message>
</context>
<context>
    <name>CsvLog</name>
    <message>
        <source>stopped after %1; the rows so far are in %2</source>
        <translation>nach %1 abgebrochen; die bisherigen Zeilen stehen in %2</translation>
    </message>
    <message>
        <source>stopped after %1</source>
        <translation>nach %1 abgebrochen</translation>
    </message>
</context>
<context>
    <name>Cycle</name>
    <message>
        <source>No steady flow was found for this plumbing.</source>
        <translation>Für diese Verrohrung wurde keine stetige Strömung gefunden.</translation>
    </message>
    <message>
        <source>%1 makes no thrust against the air at that pressure.</source>
        <translation>%1 liefert bei diesem Druck keinen Schub gegen die Luft.</translation>
    </message>
    <message>
        <source>%1 is fed %2 and %3, which do not burn together.</source>
        <translation>%1 erhält %2 und %3, die nicht miteinander verbrennen.</translation>
    </message>
    <message>
        <source>%1 drives no pump. Join it to one on a shaft.</source>
        <translation>%1 treibt keine Pumpe an. Verbinde sie über eine Welle mit einer.</translation>
    </message>
    <message>
        <source>Nothing drives %1. Join it on a shaft to a motor, or to a turbine whose gas goes on to a nozzle.</source>
        <translation>Nichts treibt %1 an. Verbinde sie über eine Welle mit einem Motor oder mit einer Turbine, deren Gas zu einer Düse weiterströmt.</translation>
    </message>
    <message>
        <source>At %1 the turbine %2 gives %3, and its pumps need %4.</source>
        <translation>Bei %1 liefert die Turbine %2 %3, und ihre Pumpen brauchen %4.</translation>
    </message>
    <message>
        <source>%1 is kept at %2, and the engine needs %3 from it.</source>
        <translation>%1 bleibt bei %2, und das Triebwerk braucht daraus %3.</translation>
    </message>
    <message>
        <source>%1 needs “%2” to be %3, and it goes up to %4.</source>
        <translation>%1 braucht für „%2“ den Wert %3, und das geht nur bis %4.</translation>
    </message>
    <message>
        <source>%1 needs “%2” to be %3, and it goes down to %4.</source>
        <translation>%1 braucht für „%2“ den Wert %3, und das geht nur bis %4 hinunter.</translation>
    </message>
</context>
<context>
    <name>DataFile</name>
    <message>
        <source>a number is needed</source>
        <translation>eine Zahl wird benötigt</translation>
    </message>
</context>
<context>
    <name>Datasheet</name>
    <message>
        <source>Thrust in a vacuum</source>
        <translation>Schub im Vakuum</translation>
    </message>
    <message>
        <source>Thrust at sea level</source>
        <translation>Schub am Boden</translation>
    </message>
    <message>
        <source>Specific impulse in a vacuum</source>
        <translation>Spezifischer Impuls im Vakuum</translation>
    </message>
    <message>
        <source>Specific impulse at sea level</source>
        <translation>Spezifischer Impuls auf Meereshöhe</translation>
    </message>
    <message>
        <source>Lowest throttle</source>
        <translation>Kleinste Drosselstellung</translation>
    </message>
    <message>
        <source>Total impulse</source>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>The engine, without tanks or pipes</source>
        <translation>Das Triebwerk, ohne Tanks und Rohre</translation>
    </message>
    <message>
        <source>Thrust over that weight</source>
        <translation>Schub im Verhältnis zu diesem Gewicht</translation>
    </message>
</context>
<context>
    <name>DebugPanes</name>
    <message>
        <source>Nothing needs solving</source>
        <translation>Es gibt nichts zu lösen</translation>
    </message>
    <message>
        <source>Place a part that has ports</source>
        <translation>Platziere ein Teil mit Anschlüssen</translation>
    </message>
    <message>
        <source>Nothing was left out</source>
        <translation>Nichts wurde weggelassen</translation>
    </message>
    <message>
        <source>No command has been given yet</source>
        <translation>Es wurde noch kein Befehl gegeben</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Ledgers</source>
        <translation>Bilanzen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>DefaultGoals</name>
    <message>
        <source>This engine has only one propellant, and so no mixture ratio.</source>
        <translation>Dieses Triebwerk hat nur einen Treibstoff und daher kein Mischungsverhältnis.</translation>
    </message>
</context>
<context>
    <name>DesignReader</name>
    <message>
        <source>belongs in %1</source>
        <translation>gehört in %1</translation>
    </message>
    <message>
        <source>%1 has no shaft</source>
        <translation>%1 hat keine Welle</translation>
    </message>
    <message>
        <source>%1 is on a shaft already</source>
        <translation>%1 sitzt schon auf einer Welle</translation>
    </message>
    <message>
        <source>needs either &quot;above&quot; or &quot;below&quot;</source>
        <translation>braucht entweder &quot;above&quot; oder &quot;below&quot;</translation>
    </message>
    <message>
        <source>that tile has a note already</source>
        <translation>dieses Feld hat schon eine Notiz</translation>
    </message>
    <message>
        <source>another group has that name</source>
        <translation>eine andere Gruppe heißt schon so</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>Teiletyp</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>only a flight computer takes a script</source>
        <translation>nur ein Flugcomputer nimmt ein Skript an</translation>
    </message>
    <message>
        <source>livery</source>
        <translation>Lackierung</translation>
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
        <translation>%1 Stunden</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>The thrust line misses the centre of mass by %1, so the ship will spin. Move the nozzle, or move mass to the other side.</source>
        <translation>Die Schubachse verfehlt den Schwerpunkt um %1, also wird sich das Schiff drehen. Versetze die Düse oder verlagere Masse auf die andere Seite.</translation>
    </message>
    <message>
        <source>No fault was found, but a copy made no thrust. It is fired in space, by its start sequence alone.</source>
        <translation>Kein Mangel gefunden, aber eine Kopie lieferte keinen Schub. Sie wird im All gezündet, allein durch ihre Startsequenz.</translation>
    </message>
    <message>
        <source>A copy fired from start to finish with no fault.</source>
        <translation>Eine Kopie brannte von Anfang bis Ende ohne Mangel.</translation>
    </message>
    <message>
        <source>A copy showed no fault, and was still burning.</source>
        <translation>Eine Kopie zeigte keinen Mangel und brannte noch.</translation>
    </message>
    <message>
        <source>never ends</source>
        <translation>endlos</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Brenndauer</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Spezifischer Impuls</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Runs out first</source>
        <translation>Zuerst leer</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mass when spent</source>
        <translation>Masse bei Brennschluss</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>Thrust line misses it by</source>
        <translation>Versatz der Schubachse</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>%1 N·m</source>
        <translation>%1 N·m</translation>
    </message>
    <message>
        <source>A copy showed no fault, and was still burning. A script keeps the trial&apos;s steps short, so it could not follow the burn to its end.</source>
        <translation>Eine Kopie zeigte keinen Fehler und brannte noch. Ein Skript hält die Schritte des Probelaufs kurz, daher konnte er dem Brand nicht bis zum Ende folgen.</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>The control group %1 works nothing: %2</source>
        <translation>Die Steuergruppe %1 bedient nichts: %2</translation>
    </message>
    <message>
        <source>It cannot hold its heading: flown free, it starts to tumble after about %1, and so gains far less than this delta-v. Give a nozzle a gimbal, or add thrusters or a reaction wheel, and use the autopilot.</source>
        <translation>Es kann seine Ausrichtung nicht halten: Im freien Flug beginnt es nach etwa %1 zu taumeln und erreicht daher weit weniger als dieses Delta-v. Mache eine Düse schwenkbar oder füge Steuerdüsen oder ein Reaktionsrad hinzu, und nutze den Autopiloten.</translation>
    </message>
    <message>
        <source>Thrust at sea level</source>
        <translation>Schub am Boden</translation>
    </message>
    <message>
        <source>Thrust in a vacuum</source>
        <translation>Schub im Vakuum</translation>
    </message>
    <message>
        <source>Greatest thrust on the climb</source>
        <translation>Größter Schub im Aufstieg</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>It makes no thrust.</source>
        <translation>Es liefert keinen Schub.</translation>
    </message>
    <message>
        <source>%1 fails %2 into the start.</source>
        <translation>%1 versagt %2 nach dem Start.</translation>
    </message>
    <message>
        <source>%1 does not stay alight.</source>
        <translation>%1 brennt nicht weiter.</translation>
    </message>
    <message>
        <source>%1 cannot reach its target.</source>
        <translation>%1 kann den Sollwert nicht erreichen.</translation>
    </message>
    <message>
        <source>At %1, “%2” is %3, where %4.</source>
        <translation>Bei %1 beträgt „%2“ %3; %4.</translation>
    </message>
    <message>
        <source>%1 warns: %2</source>
        <translation>%1 warnt: %2</translation>
    </message>
    <message>
        <source>A pipe</source>
        <translation>Ein Rohr</translation>
    </message>
    <message>
        <source>Size Engine can choose sizes that suit each other.</source>
        <translation>„Triebwerk auslegen“ kann Größen wählen, die zueinander passen.</translation>
    </message>
</context>
<context>
    <name>Diagnostician</name>
    <message>
        <source>pipe %1</source>
        <translation>Rohr %1</translation>
    </message>
    <message>
        <source>Edit the ship</source>
        <translation>Schiff bearbeiten</translation>
    </message>
    <message>
        <source>Put %1</source>
        <translation>%1 einsetzen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove %1; put %2</source>
        <translation>%1 entfernen; %2 einsetzen</translation>
    </message>
    <message>
        <source>Set %1.%2 to %3</source>
        <translation>%1.%2 auf %3 setzen</translation>
    </message>
    <message>
        <source>Operate %1</source>
        <translation>%1 betätigen</translation>
    </message>
    <message>
        <source>Run the start sequence</source>
        <translation>Startsequenz ausführen</translation>
    </message>
    <message>
        <source>Run the stop sequence</source>
        <translation>Stoppsequenz ausführen</translation>
    </message>
    <message>
        <source>Repair everything</source>
        <translation>Alles reparieren</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message>
        <source>Make parts unbreakable</source>
        <translation>Teile unzerstörbar machen</translation>
    </message>
    <message>
        <source>Let parts break</source>
        <translation>Teile zerstörbar machen</translation>
    </message>
    <message>
        <source>Move to space</source>
        <translation>Ins All wechseln</translation>
    </message>
    <message>
        <source>Move to the test stand</source>
        <translation>Auf den Prüfstand wechseln</translation>
    </message>
    <message>
        <source>Join %1 to %2 with a hose</source>
        <translation>%1 per Schlauch mit %2 verbinden</translation>
    </message>
    <message>
        <source>Take off the hoses</source>
        <translation>Schläuche abnehmen</translation>
    </message>
    <message>
        <source>Steer: turn %L1, slide %L2 right and %L3 forward</source>
        <translation>Steuern: %L1 drehen, %L2 nach rechts und %L3 nach vorn schieben</translation>
    </message>
    <message>
        <source>Set the group %1 to %2</source>
        <translation>Gruppe %1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Autopilot: %1</source>
        <translation>Autopilot: %1</translation>
    </message>
    <message>
        <source>Set the course</source>
        <translation>Kurs setzen</translation>
    </message>
    <message>
        <source>Rate the engines</source>
        <translation>Triebwerke vermessen</translation>
    </message>
    <message>
        <source>Refuel and recharge</source>
        <translation>Tanken und laden</translation>
    </message>
    <message>
        <source>Restart from another place</source>
        <translation>An anderem Ort neu starten</translation>
    </message>
    <message>
        <source>Salvage or trade</source>
        <translation>Bergen oder handeln</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Throttle to %1</source>
        <translation>Auf %1 drosseln</translation>
    </message>
    <message>
        <source>Restart with %1</source>
        <translation>Mit %1 neu beginnen</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>%1 starten</translation>
    </message>
    <message>
        <source>Switch to another ship</source>
        <translation>Zu einem anderen Schiff wechseln</translation>
    </message>
</context>
<context>
    <name>DisplayUnits</name>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Massenstrom</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Any unit can still be typed. Files stay in SI.</source>
        <translation>Eingeben kannst du weiter jede Einheit. Dateien bleiben in SI.</translation>
    </message>
</context>
<context>
    <name>DriveSwap</name>
    <message>
        <source>There is no drive alongside</source>
        <translation>Längsseits liegt kein Antrieb</translation>
    </message>
    <message>
        <source>Only on Drifter is a drive swapped for you. Lift its parts, and pipe them up</source>
        <translation>Nur als Bummler wird ein Antrieb für dich getauscht. Hebe seine Teile herüber und verrohre sie</translation>
    </message>
</context>
<context>
    <name>Drives</name>
    <message>
        <source>No way was found to lay out the drive %1</source>
        <translation>Für den Antrieb %1 wurde keine Anordnung gefunden</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>there is no part %1</source>
        <translation>es gibt kein Teil %1</translation>
    </message>
    <message>
        <source>there is no pipe %1</source>
        <translation>es gibt kein Rohr %1</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>That is in the way of a piece that has come off the ship. Pause and restart first.</source>
        <translation>Das ist einem Stück im Weg, das sich vom Schiff gelöst hat. Pausiere und starte erst neu.</translation>
    </message>
</context>
<context>
    <name>EngineGoals</name>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>tunable</source>
        <translation>Einstellung</translation>
    </message>
</context>
<context>
    <name>EngineGraph</name>
    <message>
        <source>The flow goes round a loop on its way to %1, which cannot be sized.</source>
        <translation>Die Strömung läuft auf dem Weg zu %1 im Kreis, und das lässt sich nicht auslegen.</translation>
    </message>
    <message>
        <source>Nothing feeds the port “%1” of %2. Lead a pipe to it from a tank that holds something.</source>
        <translation>Nichts speist den Anschluss „%1“ von %2. Führe ein Rohr von einem gefüllten Tank dorthin.</translation>
    </message>
    <message>
        <source>main nozzle</source>
        <translation>Hauptdüse</translation>
    </message>
    <message>
        <source>There is no engine to size. Lead pipes from a tank that holds something to a nozzle.</source>
        <translation>Es gibt kein Triebwerk zum Auslegen. Führe Rohre von einem gefüllten Tank zu einer Düse.</translation>
    </message>
</context>
<context>
    <name>EnginesCommand</name>
    <message>
        <source>there is no reading %1</source>
        <translation>es gibt keinen Messwert %1</translation>
    </message>
    <message>
        <source>example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Kennwert</translation>
    </message>
    <message>
        <source>published</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>sized from its goals</source>
        <translation>nach seinen Zielen ausgelegt</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Fires the real engines, and sets their figures beside the published ones.</source>
        <translation>Zündet die echten Triebwerke und stellt ihre Werte neben die veröffentlichten.</translation>
    </message>
    <message>
        <source>sizing and firing</source>
        <translation>Auslegen und Zünden</translation>
    </message>
    <message>
        <source>sizing and firing %1</source>
        <translation>%1 wird ausgelegt und gezündet</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Click or drag over parts and pipes to delete them.</source>
        <translation>Klicke oder ziehe über Teile und Rohre, um sie zu löschen.</translation>
    </message>
</context>
<context>
    <name>Escape</name>
    <message>
        <source>Stage %1 of 4 is passed. %2</source>
        <translation>Stufe %1 von 4 ist bestanden. %2</translation>
    </message>
    <message>
        <source>Escape takes a thrust of %1, and the ship has %2.</source>
        <translation>Die Flucht braucht einen Schub von %1, und das Schiff hat %2.</translation>
    </message>
    <message>
        <source>Escape takes %1, and the ship has %2.</source>
        <translation>Die Flucht braucht %1, und das Schiff hat %2.</translation>
    </message>
    <message>
        <source>Burn outward with at least %1.</source>
        <translation>Brenne mit mindestens %1 nach außen.</translation>
    </message>
    <message>
        <source>Keep burning, for %1 without a break.</source>
        <translation>Brenne weiter, %1 ohne Unterbrechung.</translation>
    </message>
    <message>
        <source>Shut down for %1. Then light again, and reach %2 outward.</source>
        <translation>Schalte für %1 ab. Zünde dann erneut und erreiche %2 nach außen.</translation>
    </message>
    <message>
        <source>From here the Gate&apos;s beacon can be heard. You have its bearing.</source>
        <translation>Von hier ist die Bake des Tors zu hören. Du hast seine Peilung.</translation>
    </message>
    <message>
        <source>The Gate&apos;s bearing takes a stop in each region, or one more in the Rim for each that you miss. Stops still to make: %1.</source>
        <translation>Die Peilung des Tors braucht einen Halt in jeder Region, oder für jede ausgelassene einen weiteren am Rand. Fehlende Halte: %1.</translation>
    </message>
    <message>
        <source>Escape lies at the Rim.</source>
        <translation>Die Flucht gelingt nur am Rand.</translation>
    </message>
    <message>
        <source>Come up to the Gate on thrusters: by hand, or press Escape! again.</source>
        <translation>Mit den Steuerdüsen ans Tor heranfahren: von Hand, oder noch einmal „Fliehen!“ drücken.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>file or example</source>
        <translation>Datei oder Beispiel</translation>
    </message>
    <message>
        <source>file or scenario</source>
        <translation>Datei oder Szenario</translation>
    </message>
</context>
<context>
    <name>ExamplesCommand</name>
    <message>
        <source>Engines</source>
        <translation>Triebwerke</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Ships from mods</source>
        <translation>Schiffe aus Mods</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Scenarios from mods</source>
        <translation>Szenarien aus Mods</translation>
    </message>
    <message>
        <source>Lists the ships, scenarios and lessons that can be given by name.</source>
        <translation>Listet die Schiffe, Szenarien und Lektionen auf, die mit Namen angegeben werden können.</translation>
    </message>
    <message>
        <source>print the list as JSON</source>
        <translation>die Liste als JSON ausgeben</translation>
    </message>
    <message>
        <source>Real engines</source>
        <translation>Echte Triebwerke</translation>
    </message>
</context>
<context>
    <name>ExploreCommand</name>
    <message numerus="yes">
        <source>Seed %1: lost after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Seed %1: verloren nach %2 und %n Stopp.</numerusform>
            <numerusform>Seed %1: verloren nach %2 und %n Stopps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: won after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Seed %1: gewonnen nach %2 und %n Stopp.</numerusform>
            <numerusform>Seed %1: gewonnen nach %2 und %n Stopps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: left off after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Seed %1: abgebrochen nach %2 und %n Stopp.</numerusform>
            <numerusform>Seed %1: abgebrochen nach %2 und %n Stopps.</numerusform>
        </translation>
    </message>
    <message>
        <source>pilot</source>
        <translation>Pilot</translation>
    </message>
    <message>
        <source>Won %1 of %2.</source>
        <translation>%1 von %2 gewonnen.</translation>
    </message>
    <message>
        <source>Has a scripted pilot play Explorer.</source>
        <translation>Lässt einen Skript-Piloten Explorer spielen.</translation>
    </message>
    <message>
        <source>a number or a word</source>
        <translation>eine Zahl oder ein Wort</translation>
    </message>
    <message>
        <source>easy, normal or hard</source>
        <translation>easy, normal oder hard</translation>
    </message>
    <message>
        <source>play this many seeds, counting up</source>
        <translation>so viele Seeds spielen, aufwärts gezählt</translation>
    </message>
    <message>
        <source>give up after this many crossings</source>
        <translation>nach so vielen Überfahrten aufgeben</translation>
    </message>
    <message>
        <source>save the game as it is at the end</source>
        <translation>das Spiel im Endzustand speichern</translation>
    </message>
    <message>
        <source>write the last ship as a ship file</source>
        <translation>das letzte Schiff als Schiffsdatei schreiben</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>reference, whole-drives, idle, no-refit or no-thrusters</source>
        <translation>reference, whole-drives, idle, no-refit oder no-thrusters</translation>
    </message>
    <message>
        <source>tub, prospector, hauler or courier</source>
        <translation>tub, prospector, hauler oder courier</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>Spiel läuft</translation>
    </message>
    <message>
        <source>%1 of %2 runs played</source>
        <translation>%1 von %2 Durchläufen gespielt</translation>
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
        <translation>%L1 Cr</translation>
    </message>
    <message>
        <source>caught on the way</source>
        <translation>unterwegs eingeholt</translation>
    </message>
    <message>
        <source>%1, as now</source>
        <translation>%1, wie jetzt</translation>
    </message>
    <message>
        <source>%1, gaining %2</source>
        <translation>%1, %2 mehr</translation>
    </message>
    <message>
        <source>%1, losing %2</source>
        <translation>%1, %2 weniger</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Seized</source>
        <translation>Sitzt fest</translation>
    </message>
    <message>
        <source>Wear %1%</source>
        <translation>Verschleiß %1 %</translation>
    </message>
    <message>
        <source>worth about %1</source>
        <translation>etwa %1 wert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Masse %1</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>export needs %1; see hardstart --help</source>
        <translation>export braucht %1; siehe hardstart --help</translation>
    </message>
    <message>
        <source>format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>the file to write, also as -o; required</source>
        <translation>die Ausgabedatei, auch als -o; erforderlich</translation>
    </message>
    <message>
        <source>fire it on a test stand for this long first</source>
        <translation>vorher so lange auf dem Prüfstand brennen lassen</translation>
    </message>
    <message>
        <source>The curve includes a failure. %1</source>
        <translation>Die Kurve enthält einen Ausfall. %1</translation>
    </message>
    <message>
        <source>--%1 cannot go with --to %2</source>
        <translation>--%1 passt nicht zu --to %2</translation>
    </message>
    <message>
        <source>Writes a ship&apos;s schematic, its circuit as a netlist, or its thrust curve.</source>
        <translation>Schreibt das Schema eines Schiffs, seinen Stromkreis als Netzliste oder seine Schubkurve.</translation>
    </message>
    <message>
        <source>svg, png, spice, eng, rse or csv; required</source>
        <translation>svg, png, spice, eng, rse oder csv; erforderlich</translation>
    </message>
    <message>
        <source>the air&apos;s pressure, for a thrust curve; sea level by default</source>
        <translation>der Luftdruck für eine Schubkurve; sonst Meereshöhe</translation>
    </message>
    <message>
        <source>firing a copy</source>
        <translation>eine Kopie wird gezündet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>Zeichnen</translation>
    </message>
</context>
<context>
    <name>Eyedropper</name>
    <message>
        <source>Click a part or a pipe to build more like it, with the same settings.</source>
        <translation>Klicke auf ein Teil oder Rohr, um weitere mit denselben Einstellungen zu bauen.</translation>
    </message>
</context>
<context>
    <name>Fairing</name>
    <message>
        <source>The fairing has fallen away.</source>
        <translation>Die Verkleidung ist abgefallen.</translation>
    </message>
</context>
<context>
    <name>FeedCheck</name>
    <message>
        <source>Nothing on this ship makes thrust. Add a nozzle.</source>
        <translation>Nichts an diesem Schiff erzeugt Schub. Füge eine Düse hinzu.</translation>
    </message>
    <message>
        <source>No pipe leads from a tank to its %1 port. Lay one.</source>
        <translation>Kein Rohr führt von einem Tank zum Anschluss %1. Verlege eines.</translation>
    </message>
    <message>
        <source>It is shut, so nothing reaches the %1 port of %2. Open it, or have the start sequence do so.</source>
        <translation>Es ist geschlossen, also erreicht nichts den Anschluss %1 von %2. Öffne es selbst oder mit der Startsequenz.</translation>
    </message>
    <message>
        <source>It is fitted backwards, against the flow to the %1 port of %2. Turn it round.</source>
        <translation>Das Teil ist verkehrt eingebaut, gegen den Strom zum Anschluss %1 von %2. Dreh es um.</translation>
    </message>
    <message>
        <source>It is empty, so nothing reaches the %1 port of %2. Fill it.</source>
        <translation>Der Tank ist leer, also erreicht nichts den Anschluss %1 von %2. Fülle ihn.</translation>
    </message>
    <message>
        <source>It is fitted backwards: the pressure is on its outlet. Turn it round.</source>
        <translation>Das Teil ist verkehrt eingebaut: Der Druck liegt an seinem Auslass. Dreh es um.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Chamber pressure</source>
        <translation>Brennkammerdruck</translation>
    </message>
    <message>
        <source>Exit pressure</source>
        <translation>Austrittsdruck</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Mischungsverhältnis</translation>
    </message>
    <message>
        <source>Characteristic velocity, c*</source>
        <translation>Charakteristische Geschwindigkeit, c*</translation>
    </message>
    <message>
        <source>Thrust coefficient</source>
        <translation>Schubkoeffizient</translation>
    </message>
    <message>
        <source>Share of the flow that goes overboard</source>
        <translation>Anteil des Stroms, der über Bord geht</translation>
    </message>
    <message>
        <source>Injector drop: %1</source>
        <translation>Druckabfall der Einspritzung: %1</translation>
    </message>
    <message>
        <source>Characteristic length, L*</source>
        <translation>Charakteristische Länge, L*</translation>
    </message>
    <message>
        <source>Pressure lost at its outlet</source>
        <translation>Druckverlust am Auslass</translation>
    </message>
    <message>
        <source>Pressure rise</source>
        <translation>Druckanstieg</translation>
    </message>
    <message>
        <source>Suction pressure, over what it needs</source>
        <translation>Saugdruck im Verhältnis zum Bedarf</translation>
    </message>
    <message>
        <source>Share of its shut-off pressure that it gives</source>
        <translation>Gelieferter Anteil des Nullförderdrucks</translation>
    </message>
    <message>
        <source>Power taken</source>
        <translation>Aufgenommene Leistung</translation>
    </message>
    <message>
        <source>Power given</source>
        <translation>Abgegebene Leistung</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <translation>Einlasstemperatur</translation>
    </message>
    <message>
        <source>Pressure ratio</source>
        <translation>Druckverhältnis</translation>
    </message>
    <message>
        <source>Pressure drop</source>
        <translation>Druckabfall</translation>
    </message>
    <message>
        <source>Coolant&apos;s temperature as it leaves</source>
        <translation>Temperatur des Kühlmittels am Austritt</translation>
    </message>
    <message>
        <source>Share of the coolant that has boiled</source>
        <translation>Verdampfter Anteil des Kühlmittels</translation>
    </message>
    <message>
        <source>Wall temperature</source>
        <translation>Wandtemperatur</translation>
    </message>
    <message>
        <source>Shaft speed</source>
        <translation>Drehzahl der Welle</translation>
    </message>
    <message>
        <source>Share of its rated speed</source>
        <translation>Anteil der Nenndrehzahl</translation>
    </message>
    <message>
        <source>%1 to %2 is usual</source>
        <translation>üblich sind %1 bis %2</translation>
    </message>
    <message>
        <source>at least %1 is usual</source>
        <translation>üblich sind mindestens %1</translation>
    </message>
    <message>
        <source>at most %1 is usual</source>
        <translation>üblich sind höchstens %1</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Förderung</translation>
    </message>
    <message>
        <source>Machinery</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Gear ratio</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Stay time</source>
        <translation>Verweilzeit</translation>
    </message>
    <message>
        <source>Combustion efficiency</source>
        <translation>Verbrennungswirkungsgrad</translation>
    </message>
    <message>
        <source>Share of the fuel in its film</source>
        <translation>Anteil des Brennstoffs im Kühlfilm</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Wirkungsgrad</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Blade speed over jet speed</source>
        <translation>Schaufel- zu Strahlgeschwindigkeit</translation>
    </message>
    <message>
        <source>Heat taken up</source>
        <translation>Wärmeaufnahme</translation>
    </message>
    <message>
        <source>Channel size</source>
        <translation>Kanalweite</translation>
    </message>
    <message>
        <source>Coolant&apos;s speed</source>
        <translation>Geschwindigkeit des Kühlmittels</translation>
    </message>
    <message>
        <source>Hottest wall that the coolant wets</source>
        <translation>Heißeste vom Kühlmittel benetzte Wand</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>line %1: it is not text in UTF-8; save it with that encoding</source>
        <translation>Zeile %1: das ist kein Text in UTF-8; speichere die Datei in dieser Kodierung</translation>
    </message>
</context>
<context>
    <name>FitTool</name>
    <message>
        <source>Put it on the ship, or on a part of its type to replace that. R turns, M mirrors, Esc puts it back.</source>
        <translation>Setze das Teil aufs Schiff oder auf ein Teil desselben Typs, um es zu ersetzen. R dreht, M spiegelt, Esc legt es zurück.</translation>
    </message>
    <message>
        <source>Replaces %1, which goes to the hold</source>
        <translation>Ersetzt %1; das alte Teil kommt in den Laderaum</translation>
    </message>
    <message>
        <source>Joins %1</source>
        <translation>Verbindet sich mit %1</translation>
    </message>
    <message>
        <source>Its pressure would burst %1</source>
        <translation>Sein Druck würde %1 sprengen</translation>
    </message>
</context>
<context>
    <name>FlightCheck</name>
    <message>
        <source>It will not lift off from %1: its thrust is %2 times its weight.</source>
        <translation>Es hebt von %1 nicht ab: Sein Schub ist das %2-Fache seines Gewichts.</translation>
    </message>
    <message>
        <source>It will barely lift off from %1: its thrust is %2 times its weight.</source>
        <translation>Es hebt von %1 kaum ab: Sein Schub ist das %2-Fache seines Gewichts.</translation>
    </message>
    <message>
        <source>It will lift off from %1: its thrust is %2 times its weight.</source>
        <translation>Es hebt von %1 ab: Sein Schub ist das %2-Fache seines Gewichts.</translation>
    </message>
    <message>
        <source>Every stage can steer while it burns.</source>
        <translation>Jede Stufe kann steuern, während sie brennt.</translation>
    </message>
    <message>
        <source>Stage %1 cannot steer while it burns. Give its nozzle a gimbal, or add thrusters or a reaction wheel.</source>
        <translation>Stufe %1 kann nicht steuern, während sie brennt. Ihre Düse schwenkbar machen oder Steuerdüsen oder ein Reaktionsrad einbauen.</translation>
    </message>
    <message>
        <source>It is stable in air: the centre of pressure is %1 behind the centre of mass.</source>
        <translation>Es ist in der Luft stabil: Der Druckpunkt liegt %1 hinter dem Schwerpunkt.</translation>
    </message>
    <message>
        <source>It is unstable in air, with the centre of pressure %1 ahead of the centre of mass, but its steering can hold it. Fly it with the autopilot on.</source>
        <translation>Es ist in der Luft instabil, mit dem Druckpunkt %1 vor dem Schwerpunkt, aber seine Steuerung kann es halten. Mit Autopilot fliegen.</translation>
    </message>
    <message>
        <source>It will flip in air: the centre of pressure is %1 ahead of the centre of mass, which its steering cannot hold. Add fins at the tail, or move mass forward.</source>
        <translation>Es überschlägt sich in der Luft: Der Druckpunkt liegt %1 vor dem Schwerpunkt, und das kann seine Steuerung nicht halten. Flossen am Heck anbringen oder Masse nach vorn verlegen.</translation>
    </message>
    <message>
        <source>It fires into %1. Clear the way, or put a decoupler between them.</source>
        <translation>Sie feuert auf %1. Den Weg frei machen oder einen Stufentrenner dazwischensetzen.</translation>
    </message>
    <message>
        <source>It would free nothing. Give it the span to cut all the hull that holds what is below it, with any that pipes rest on.</source>
        <translation>Er würde nichts lösen. Seine Spannweite muss den ganzen Rumpf durchtrennen, der das Darunterliegende hält, auch den, auf dem Rohre liegen.</translation>
    </message>
</context>
<context>
    <name>FlightKeys</name>
    <message>
        <source>%1 also works %2</source>
        <translation>%1 betätigt auch %2</translation>
    </message>
    <message>
        <source>%1 no longer steers</source>
        <translation>%1 steuert nicht mehr</translation>
    </message>
    <message>
        <source>%1 no longer holds the heading</source>
        <translation>%1 hält nicht mehr die Lage</translation>
    </message>
    <message>
        <source>%1 no longer controls time in flight</source>
        <translation>%1 steuert im Flug nicht mehr die Zeit</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn left, second key</source>
        <translation>Nach links drehen, zweite Taste</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn right, second key</source>
        <translation>Nach rechts drehen, zweite Taste</translation>
    </message>
    <message>
        <source>Slide toward the nose</source>
        <translation>Zur Nase hin schieben</translation>
    </message>
    <message>
        <source>Slide toward the tail</source>
        <translation>Zum Heck hin schieben</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s left</source>
        <translation>Zur linken Schiffsseite schieben</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s right</source>
        <translation>Zur rechten Schiffsseite schieben</translation>
    </message>
    <message>
        <source>Hold the heading</source>
        <translation>Lage halten</translation>
    </message>
    <message>
        <source>%1 is not a single key</source>
        <translation>%1 ist keine einzelne Taste</translation>
    </message>
    <message>
        <source>%1 both raises and lowers it</source>
        <translation>%1 hebt und senkt zugleich</translation>
    </message>
</context>
<context>
    <name>FluidTable</name>
    <message>
        <source>fluid</source>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Burnt gas</source>
        <translation>Verbrennungsgas</translation>
    </message>
    <message>
        <source>its figures do not fit together at %1 and %2</source>
        <translation>seine Stoffwerte passen bei %1 und %2 nicht zusammen</translation>
    </message>
    <message>
        <source>%1 cannot be both a fuel and an oxidiser</source>
        <translation>%1 kann nicht zugleich Brennstoff und Oxidator sein</translation>
    </message>
    <message>
        <source>a reaction needs a fuel, an oxidiser or both</source>
        <translation>eine Reaktion braucht einen Brennstoff, einen Oxidator oder beides</translation>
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
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Δv left</source>
        <translation>Rest-Δv</translation>
    </message>
    <message>
        <source>Fuel at full power</source>
        <translation>Reicht bei Vollgas</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Über Grund</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Steigrate</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>Bodentempo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nickwinkel</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>Anstellwinkel</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Außenhaut</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Periapsis</translation>
    </message>
    <message>
        <source>underground</source>
        <translation>im Boden</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoapsis</translation>
    </message>
    <message>
        <source>escaping</source>
        <translation>Fluchtbahn</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Ullage</source>
        <translation>Tanklage</translation>
    </message>
    <message>
        <source>%1 settled</source>
        <translation>%1 abgesetzt</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 rechts</translation>
    </message>
    <message>
        <source>Speed past target</source>
        <translation>Relativtempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Annäherung</translation>
    </message>
    <message>
        <source>Drift across</source>
        <translation>Querdrift</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Andruck</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>Dynamic pressure</source>
        <translation>Staudruck</translation>
    </message>
    <message>
        <source>To periapsis</source>
        <translation>Bis Periapsis</translation>
    </message>
    <message>
        <source>To apoapsis</source>
        <translation>Bis Apoapsis</translation>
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
        <translation>Es überträgt %1, mehr als seine Nennleistung. Erhöhe sie.</translation>
    </message>
    <message>
        <source>Stripped its teeth at %1. Raise its rated power.</source>
        <translation>Hat bei %1 seine Zähne verloren. Erhöhe seine Nennleistung.</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>%1 of %2 is fixed at %3. Find or buy another part</source>
        <translation>%1 von %2 steht fest auf %3. Finde oder kaufe ein anderes Teil</translation>
    </message>
    <message>
        <source>%1 of %2 is rated from %3 to %4</source>
        <translation>%1 von %2 ist für %3 bis %4 ausgelegt</translation>
    </message>
    <message>
        <source>The hold has room for %1 tiles, and that would make %2. Sell or jettison something first</source>
        <translation>Der Laderaum fasst %1 Felder, und das wären %2. Verkaufe zuerst etwas oder wirf es ab</translation>
    </message>
    <message>
        <source>%1 has seized, and cannot be set. Take it off, or overhaul it</source>
        <translation>%1 sitzt fest und lässt sich nicht einstellen. Baue es aus oder überhole es</translation>
    </message>
</context>
<context>
    <name>Ground</name>
    <message>
        <source>Crashed: the gear met the ground at %1, and can take %2. Come in more slowly, or fit stronger gear.</source>
        <translation>Zerschellt: Das Fahrwerk setzte mit %1 auf und verträgt %2. Komm langsamer herunter oder baue ein stärkeres ein.</translation>
    </message>
    <message>
        <source>Crashed: the hull hit the ground at %1. Land on lowered gear, and gently.</source>
        <translation>Zerschellt: Der Rumpf schlug mit %1 auf. Lande sanft und mit ausgefahrenem Fahrwerk.</translation>
    </message>
    <message>
        <source>Landed, sinking at %1.</source>
        <translation>Gelandet, mit %1 Sinkrate.</translation>
    </message>
    <message>
        <source>Off the ground.</source>
        <translation>Abgehoben.</translation>
    </message>
    <message>
        <source>Moving.</source>
        <translation>In Bewegung.</translation>
    </message>
    <message>
        <source>Parked: %1. You can refuel here.</source>
        <translation>Geparkt: %1. Hier kannst du tanken.</translation>
    </message>
    <message>
        <source>Parked in open country.</source>
        <translation>Im freien Gelände geparkt.</translation>
    </message>
</context>
<context>
    <name>Hails</name>
    <message>
        <source>%L1 cr</source>
        <translation>%L1 Cr</translation>
    </message>
    <message>
        <source>kits: %1</source>
        <translation>Dichtsätze: %1</translation>
    </message>
    <message>
        <source>%1 of lead</source>
        <translation>%1 Vorsprung</translation>
    </message>
    <message>
        <source>reputation</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>liquid propellant</source>
        <translation>flüssiger Treibstoff</translation>
    </message>
    <message>
        <source>a %1 risk of damage</source>
        <translation>%1 Schadensrisiko</translation>
    </message>
    <message>
        <source>a rare part</source>
        <translation>ein seltenes Teil</translation>
    </message>
    <message>
        <source>all that is wrong with its drive</source>
        <translation>alles, was an seinem Antrieb defekt ist</translation>
    </message>
    <message>
        <source>Costs %1.</source>
        <translation>Kostet %1.</translation>
    </message>
    <message>
        <source>Gives %1.</source>
        <translation>Bringt %1.</translation>
    </message>
    <message>
        <source>The ship needs this fitted: %1.</source>
        <translation>Das muss im Schiff eingebaut sein: %1.</translation>
    </message>
    <message>
        <source>The ship needs a thrust of %1.</source>
        <translation>Das Schiff braucht einen Schub von %1.</translation>
    </message>
    <message>
        <source>It takes a better name than yours.</source>
        <translation>Dafür braucht es einen besseren Ruf als deinen.</translation>
    </message>
    <message>
        <source>You cannot pay for it.</source>
        <translation>Du kannst es nicht bezahlen.</translation>
    </message>
    <message>
        <source>There is no such choice here</source>
        <translation>Diese Wahl gibt es hier nicht</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>It has gone badly.</source>
        <translation>Es ist schiefgegangen.</translation>
    </message>
</context>
<context>
    <name>Handbook</name>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>Fluide</translation>
    </message>
    <message>
        <source>It leaves a nozzle cold, without burning.</source>
        <translation>Es verlässt eine Düse kalt, ohne zu brennen.</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>%1: it has no &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1: &quot;format&quot;: &quot;%2&quot; fehlt</translation>
    </message>
    <message>
        <source>%1: it is %2, not &quot;%3&quot;</source>
        <translation>%1: das Format ist %2, nicht &quot;%3&quot;</translation>
    </message>
    <message>
        <source>the file is version %1, from a newer Hardstart; this one reads up to version %2</source>
        <translation>die Datei hat Version %1 und stammt aus einem neueren Hardstart; dieses liest bis Version %2</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Handbook</source>
        <translation>H&amp;andbuch</translation>
    </message>
    <message>
        <source>&amp;First Steps</source>
        <translation>&amp;Erste Schritte</translation>
    </message>
    <message>
        <source>Search the &amp;Commands…</source>
        <translation>&amp;Befehle suchen…</translation>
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
        <translation>Über &amp;Hardstart</translation>
    </message>
    <message>
        <source>About Hardstart</source>
        <translation>Über Hardstart</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Hardstart %1&lt;/h3&gt;&lt;p&gt;Plumb a rocket engine, and fly it.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Hardstart %1&lt;/h3&gt;&lt;p&gt;Verrohre ein Raketentriebwerk und flieg damit.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
</context>
<context>
    <name>HexMap</name>
    <message>
        <source>two pipes have the id %1</source>
        <translation>zwei Rohre haben die ID %1</translation>
    </message>
    <message>
        <source>the hull at %1 is off the grid</source>
        <translation>der Rumpf bei %1 liegt außerhalb des Rasters</translation>
    </message>
    <message>
        <source>the note at %1 is off the grid</source>
        <translation>die Notiz bei %1 liegt außerhalb des Rasters</translation>
    </message>
    <message>
        <source>a part needs an id</source>
        <translation>ein Teil braucht eine ID</translation>
    </message>
    <message>
        <source>two parts have the id %1</source>
        <translation>zwei Teile haben die ID %1</translation>
    </message>
    <message>
        <source>a pipe needs at least one corner</source>
        <translation>ein Rohr braucht mindestens eine Ecke</translation>
    </message>
    <message>
        <source>the pipe at %1 is off the grid</source>
        <translation>das Rohr bei %1 liegt außerhalb des Rasters</translation>
    </message>
    <message>
        <source>a pipe has a gap between %1 and %2</source>
        <translation>ein Rohr hat eine Lücke zwischen %1 und %2</translation>
    </message>
    <message>
        <source>a pipe cuts across %1 at %2</source>
        <translation>ein Rohr schneidet %1 bei %2</translation>
    </message>
    <message>
        <source>%1 is off the grid at %2</source>
        <translation>%1 liegt bei %2 außerhalb des Rasters</translation>
    </message>
    <message>
        <source>%1 overlaps %2 at %3</source>
        <translation>%1 überlappt %2 bei %3</translation>
    </message>
</context>
<context>
    <name>HullTool</name>
    <message>
        <source>Drag to paint hull. Begin on painted hull, or hold Shift, to scrape it off.</source>
        <translation>Ziehe, um Rumpf zu malen. Beginne auf gemaltem Rumpf oder halte Umschalt, um ihn abzutragen.</translation>
    </message>
    <message>
        <source>This hull carries a part or a pipe, and goes when they do</source>
        <translation>Dieser Rumpf trägt ein Teil oder Rohr und verschwindet erst damit</translation>
    </message>
    <message>
        <source>Scrape off hull</source>
        <translation>Rumpf abtragen</translation>
    </message>
    <message>
        <source>Paint hull</source>
        <translation>Rumpf malen</translation>
    </message>
</context>
<context>
    <name>Instruments</name>
    <message>
        <source>Propellant low</source>
        <translation>Treibstoff knapp</translation>
    </message>
    <message>
        <source>Propellant unsettled</source>
        <translation>Treibstoff schwebt</translation>
    </message>
    <message>
        <source>Charge low</source>
        <translation>Ladung knapp</translation>
    </message>
    <message>
        <source>Cannot steer that way</source>
        <translation>So nicht steuerbar</translation>
    </message>
    <message>
        <source>Hull overheating</source>
        <translation>Rumpf überhitzt</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Zerschellt</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Kill spin</source>
        <translation>Drehstopp</translation>
    </message>
    <message>
        <source>Hold heading</source>
        <translation>Lage halten</translation>
    </message>
    <message>
        <source>Prograde</source>
        <translation>Prograd</translation>
    </message>
    <message>
        <source>Retrograde</source>
        <translation>Retrograd</translation>
    </message>
    <message>
        <source>Face target</source>
        <translation>Zum Ziel</translation>
    </message>
    <message>
        <source>Fly plan</source>
        <translation>Plan fliegen</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Anflug</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Andocken</translation>
    </message>
    <message>
        <source>Hover</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Landen</translation>
    </message>
    <message>
        <source>Coasting to the burn</source>
        <translation>Freiflug zum Manöver</translation>
    </message>
    <message>
        <source>Settling propellant</source>
        <translation>Treibstoff setzt sich ab</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Bremst</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Brennt</translation>
    </message>
    <message>
        <source>Shutting down</source>
        <translation>Schaltet ab</translation>
    </message>
    <message>
        <source>Trimming on thrusters</source>
        <translation>Korrigiert mit Steuerdüsen</translation>
    </message>
    <message>
        <source>Coming down</source>
        <translation>Sinkt</translation>
    </message>
    <message>
        <source>Closing on thrusters</source>
        <translation>Nähert sich mit Steuerdüsen</translation>
    </message>
    <message>
        <source>Stage spent: drop it</source>
        <translation>Stufe leer: abwerfen</translation>
    </message>
    <message>
        <source>Ascend</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Stufentrennung</translation>
    </message>
    <message>
        <source>Climbing to orbit</source>
        <translation>Steigt in den Orbit</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>The pipe %1 is too narrow: %2, where the engine&apos;s flow needs %3.</source>
        <translation>Das Rohr %1 ist zu eng: %2, wo der Strom des Triebwerks %3 braucht.</translation>
    </message>
    <message>
        <source>“%1” is %2, where this engine needs %3.</source>
        <translation>„%1“ ist %2, wo dieses Triebwerk %3 braucht.</translation>
    </message>
    <message>
        <source>“%1” is too low: %2, where the rest of this engine suits %3.</source>
        <translation>„%1“ ist zu niedrig: %2, wo zum übrigen Triebwerk %3 passt.</translation>
    </message>
    <message>
        <source>“%1” is too high: %2, where the rest of this engine suits %3.</source>
        <translation>„%1“ ist zu hoch: %2, wo zum übrigen Triebwerk %3 passt.</translation>
    </message>
    <message>
        <source>The turbine&apos;s exhaust is too narrow: “%1” is %2, where the rest of this engine suits %3.</source>
        <translation>Der Auslass der Turbine ist zu eng: „%1“ ist %2, wo zum übrigen Triebwerk %3 passt.</translation>
    </message>
    <message>
        <source>The turbine&apos;s exhaust is too wide: “%1” is %2, where the rest of this engine suits %3.</source>
        <translation>Der Auslass der Turbine ist zu weit: „%1“ ist %2, wo zum übrigen Triebwerk %3 passt.</translation>
    </message>
    <message>
        <source>“%1” is too small: %2, where the rest of this engine suits %3.</source>
        <translation>„%1“ ist zu klein: %2, wo zum übrigen Triebwerk %3 passt.</translation>
    </message>
    <message>
        <source>“%1” is too large: %2, where the rest of this engine suits %3.</source>
        <translation>„%1“ ist zu groß: %2, wo zum übrigen Triebwerk %3 passt.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 nach %2</translation>
    </message>
    <message>
        <source>Set “%1” to %2</source>
        <translation>„%1“ auf %2 setzen</translation>
    </message>
    <message>
        <source>Widen the pipe to %1</source>
        <translation>Das Rohr auf %1 erweitern</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>it ran past its budget of %1 instructions</source>
        <translation>es hat sein Budget von %1 Anweisungen überschritten</translation>
    </message>
    <message>
        <source>a string is longer than the limit of %1 bytes</source>
        <translation>eine Zeichenkette ist länger als die erlaubten %1 Bytes</translation>
    </message>
    <message>
        <source>it ran past its budget of %1 kB of memory</source>
        <translation>es hat sein Budget von %1 kB Speicher überschritten</translation>
    </message>
    <message>
        <source>it gave an error with no message</source>
        <translation>es hat einen Fehler ohne Meldung ausgelöst</translation>
    </message>
    <message>
        <source>a key should be a string or a number</source>
        <translation>ein Schlüssel sollte eine Zeichenkette oder eine Zahl sein</translation>
    </message>
    <message>
        <source>a call has more than %1 arguments</source>
        <translation>ein Aufruf hat mehr als %1 Argumente</translation>
    </message>
</context>
<context>
    <name>JsonNode</name>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>%1 is out of range; use %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs; erlaubt ist %2 bis %3</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>has %1 items, and the limit is %2</source>
        <translation>hat %1 Einträge, und die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>should be %1, not %2</source>
        <translation>sollte %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>is missing; it should be %1</source>
        <translation>fehlt; es sollte %1 sein</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>the file ends too soon</source>
        <translation>die Datei endet zu früh</translation>
    </message>
    <message>
        <source>a text runs past the end of its line; end it with a straight &quot;, or write \n</source>
        <translation>ein Text läuft über das Zeilenende hinaus; schließe ihn mit einem geraden &quot; oder schreibe \n</translation>
    </message>
    <message>
        <source>in a text, write \\ for a backslash, \&quot; for a quote and \t for a tab</source>
        <translation>schreibe in einem Text \\ für einen Backslash, \&quot; für ein Anführungszeichen und \t für einen Tabulator</translation>
    </message>
    <message>
        <source>%1 is the wrong kind of quote; use a straight &quot;</source>
        <translation>%1 ist das falsche Anführungszeichen; nimm ein gerades &quot;</translation>
    </message>
    <message>
        <source>remove the comma before %1</source>
        <translation>entferne das Komma vor %1</translation>
    </message>
    <message>
        <source>a comment begins with //</source>
        <translation>ein Kommentar beginnt mit //</translation>
    </message>
    <message>
        <source>there is a special space here; type a plain one</source>
        <translation>hier steht ein besonderes Leerzeichen; tippe ein gewöhnliches</translation>
    </message>
    <message>
        <source>a comma, a colon, a bracket or a pair of quotes is missing or out of place</source>
        <translation>ein Komma, ein Doppelpunkt, eine Klammer oder ein Paar Anführungszeichen fehlt oder steht falsch</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 ist zu groß</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3, near %4</source>
        <translation>Zeile %1, Spalte %2: kein gültiges JSON: %3, bei %4</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>ist länger als die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>has too many items; the limit is %1</source>
        <translation>hat zu viele Einträge; die Grenze ist %1</translation>
    </message>
    <message>
        <source>the pipes have more than %1 corners</source>
        <translation>die Rohre haben mehr als %1 Ecken</translation>
    </message>
    <message>
        <source>has more than %1 values</source>
        <translation>hat mehr als %1 Werte</translation>
    </message>
    <message>
        <source>has more than %1 lists and objects</source>
        <translation>hat mehr als %1 Listen und Objekte</translation>
    </message>
    <message>
        <source>has lists and objects nested more than %1 deep</source>
        <translation>hat Listen und Objekte, die tiefer als %1 Ebenen verschachtelt sind</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a word, or a number with a unit, goes in quotes</source>
        <translation>ein Wort oder eine Zahl mit Einheit gehört in Anführungszeichen</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>In flight</source>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>A flight key is one key, without Ctrl, Alt or Shift.</source>
        <translation>Eine Flugtaste ist eine einzelne Taste, ohne Strg, Alt oder Umschalt.</translation>
    </message>
    <message>
        <source>That is not a key.</source>
        <translation>Das ist keine Taste.</translation>
    </message>
    <message>
        <source>The arrows, Tab and Enter are kept for moving about.</source>
        <translation>Pfeiltasten, Tab und Eingabe sind für die Navigation reserviert.</translation>
    </message>
    <message>
        <source>Clashes with %1</source>
        <translation>Konflikt mit %1</translation>
    </message>
    <message>
        <source>Hides %1 in flight</source>
        <translation>Verdeckt im Flug %1</translation>
    </message>
    <message>
        <source>In flight: %1</source>
        <translation>Im Flug: %1</translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>The main engines give no thrust.</source>
        <translation>Die Haupttriebwerke liefern keinen Schub.</translation>
    </message>
</context>
<context>
    <name>LayoutBuilder</name>
    <message>
        <source>tunable</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>No way was found to lay the ship out</source>
        <translation>Für das Schiff wurde keine Anordnung gefunden</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>A move of step %1 was refused: %2</source>
        <translation>Ein Zug von Schritt %1 wurde abgelehnt: %2</translation>
    </message>
</context>
<context>
    <name>LessonDeck</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Lear&amp;n</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Lessons and Challenges…</source>
        <translation>&amp;Lektionen und Herausforderungen…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Give a &amp;Hint</source>
        <translation>&amp;Tipp geben</translation>
    </message>
    <message>
        <source>&amp;Show Me</source>
        <translation>&amp;Zeig es mir</translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation>Shift+F12</translation>
    </message>
    <message>
        <source>&amp;Restart the Step</source>
        <translation>Schritt &amp;neu beginnen</translation>
    </message>
    <message>
        <source>Ctrl+F12</source>
        <translation>Ctrl+F12</translation>
    </message>
    <message>
        <source>Lea&amp;ve the Lesson</source>
        <translation>Lektion &amp;verlassen</translation>
    </message>
    <message>
        <source>Cannot open the lesson</source>
        <translation>Lektion kann nicht geöffnet werden</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>not a Hardstart lesson</source>
        <translation>keine Hardstart-Lektion</translation>
    </message>
    <message>
        <source>needs a step</source>
        <translation>braucht einen Schritt</translation>
    </message>
    <message>
        <source>word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>Teiletyp</translation>
    </message>
    <message>
        <source>surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>part type or tag</source>
        <translation>Teiletyp oder Tag</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>site or ship</source>
        <translation>Ort oder Schiff</translation>
    </message>
    <message>
        <source>needs either &quot;reading&quot; or &quot;joined&quot;</source>
        <translation>braucht entweder &quot;reading&quot; oder &quot;joined&quot;</translation>
    </message>
    <message>
        <source>can never be met: &quot;above&quot; must be less than &quot;below&quot;</source>
        <translation>ist nie erfüllbar: &quot;above&quot; muss kleiner sein als &quot;below&quot;</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>braucht genau eines von: %1</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>is not in the lesson&apos;s palette</source>
        <translation>ist nicht in der Teileliste der Lektion</translation>
    </message>
    <message>
        <source>needs a condition</source>
        <translation>braucht eine Bedingung</translation>
    </message>
    <message>
        <source>needs a move</source>
        <translation>braucht einen Zug</translation>
    </message>
    <message>
        <source>a lesson can have at most %1 building moves</source>
        <translation>eine Lektion kann höchstens %1 Bauzüge haben</translation>
    </message>
</context>
<context>
    <name>LessonRun</name>
    <message>
        <source>The ship is not where the lesson put it. Restart the step to bring it back.</source>
        <translation>Das Schiff ist nicht dort, wo die Lektion es hingesetzt hat. Beginne den Schritt neu, um es zurückzuholen.</translation>
    </message>
    <message>
        <source>The ship is lost. Restart the step to try again.</source>
        <translation>Das Schiff ist verloren. Beginne den Schritt neu und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>A challenge does not count while parts are unbreakable.</source>
        <translation>Eine Herausforderung zählt nicht, solange Teile unzerstörbar sind.</translation>
    </message>
    <message>
        <source>%1 is not allowed in this challenge. Delete it.</source>
        <translation>%1 ist in dieser Herausforderung nicht erlaubt. Lösche das Teil.</translation>
    </message>
    <message>
        <source>%1 has broken. Mend the cause, then press Restart on the toolbar for new parts and full tanks.</source>
        <translation>%1 ist defekt. Behebe die Ursache und drücke dann „Neustart“ in der Werkzeugleiste für neue Teile und volle Tanks.</translation>
    </message>
    <message>
        <source>A part that the lesson gave you is gone (%1). Undo with Ctrl+Z, or restart the step.</source>
        <translation>Ein Teil, das dir die Lektion gegeben hat, fehlt (%1). Mache das mit Strg+Z rückgängig oder beginne den Schritt neu.</translation>
    </message>
    <message>
        <source>%1 is nearly empty. Restart on the toolbar fills it again.</source>
        <translation>%1 ist fast leer. „Neustart“ in der Werkzeugleiste füllt wieder auf.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>The pressure is %1, and it bursts at %2. Lower the pressure, or raise its rating.</source>
        <translation>Der Druck beträgt %1, und bei %2 birst das Teil. Senke den Druck oder erhöhe den Nenndruck.</translation>
    </message>
    <message>
        <source>Melted at %1; it could stand %2. Cool it, run it further from the hottest mixture, or use a better material.</source>
        <translation>Bei %1 geschmolzen; die Grenze lag bei %2. Kühle das Teil, bleib weiter vom heißesten Gemisch weg oder nimm einen besseren Werkstoff.</translation>
    </message>
    <message>
        <source>The wall is at %1, and melts at %2. Cool it, or give it less heat.</source>
        <translation>Die Wand hat %1 und schmilzt bei %2. Kühle sie oder führe ihr weniger Wärme zu.</translation>
    </message>
    <message>
        <source>Shed its rotor at %1; it could stand %2. Give the turbine less gas, and keep the pumps fed with liquid.</source>
        <translation>Rotor bei %1 zerborsten; die Grenze lag bei %2. Gib der Turbine weniger Gas und halte die Pumpen mit Flüssigkeit versorgt.</translation>
    </message>
    <message>
        <source>The rotor turns at %1, and flies apart at %2. Give the turbine less gas, or more load.</source>
        <translation>Der Rotor dreht mit %1 und zerbirst bei %2. Gib der Turbine weniger Gas oder mehr Last.</translation>
    </message>
    <message>
        <source>Burst at %1; it could hold %2, twice its rating. Raise that, or lower the pressure with a regulator or a relief valve.</source>
        <translation>Bei %1 geborsten; die Grenze lag bei %2, dem doppelten Nenndruck. Erhöhe diesen oder senke den Druck mit einem Druckregler oder Überdruckventil.</translation>
    </message>
</context>
<context>
    <name>Livery</name>
    <message>
        <source>Amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Jade</source>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Chequered</source>
        <translation>Kariert</translation>
    </message>
    <message>
        <source>Bare steel</source>
        <translation>Blanker Stahl</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>Nach dem Namen</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
</context>
<context>
    <name>Mishaps</name>
    <message>
        <source>Struck by debris.</source>
        <translation>Von Trümmern getroffen.</translation>
    </message>
    <message>
        <source>%1 has fallen silent. The Adversary has taken it.</source>
        <translation>%1 ist verstummt. Der Widersacher hat es genommen.</translation>
    </message>
    <message>
        <source>The Adversary is in range, and is taking aim.</source>
        <translation>Der Widersacher ist in Reichweite und zielt.</translation>
    </message>
    <message>
        <source>Hit by the Adversary.</source>
        <translation>Vom Widersacher getroffen.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Emergency!</source>
        <translation>Notfall!</translation>
    </message>
    <message>
        <source>Debris! Take over and close at under %1, or risk a holed line.</source>
        <translation>Trümmer! Übernimm und nähere dich mit weniger als %1, sonst droht ein Leck in einer Leitung.</translation>
    </message>
</context>
<context>
    <name>Mission</name>
    <message>
        <source>Goal met: %1</source>
        <translation>Aufgabe erfüllt: %1</translation>
    </message>
    <message>
        <source>%1 is complete.</source>
        <translation>%1 ist geschafft.</translation>
    </message>
    <message>
        <source>A challenge allows no changes in flight. Restart first</source>
        <translation>Eine Herausforderung erlaubt keine Änderungen im Flug. Erst neu beginnen</translation>
    </message>
</context>
<context>
    <name>ModFormat</name>
    <message>
        <source>should be a .lua file within the mod&apos;s folder</source>
        <translation>sollte eine .lua-Datei im Ordner der Mod sein</translation>
    </message>
    <message>
        <source>fluid</source>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>its liquid and its saturation rows must be below its critical temperature</source>
        <translation>seine Flüssigkeit und seine saturation-Zeilen müssen unter seiner kritischen Temperatur liegen</translation>
    </message>
    <message>
        <source>a pair needs two or more tables with the same two or more ratios, and a single propellant one table of one row</source>
        <translation>ein Paar braucht mindestens zwei Tabellen mit denselben zwei oder mehr Verhältnissen, ein einzelner Treibstoff eine Tabelle mit einer Zeile</translation>
    </message>
    <message>
        <source>should be [least, most]</source>
        <translation>sollte [Minimum, Maximum] sein</translation>
    </message>
    <message>
        <source>should be a version such as &quot;1.0.2&quot;, not %1</source>
        <translation>sollte eine Version wie &quot;1.0.2&quot; sein, nicht %1</translation>
    </message>
    <message>
        <source>&quot;from&quot; and &quot;to&quot; must differ</source>
        <translation>&quot;from&quot; und &quot;to&quot; müssen verschieden sein</translation>
    </message>
</context>
<context>
    <name>ModLibrary</name>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>%1: %2 has the id %3 too</source>
        <translation>%1: auch %2 hat die ID %3</translation>
    </message>
    <message>
        <source>%1: there are more than %2 mods</source>
        <translation>%1: es gibt mehr als %2 Mods</translation>
    </message>
    <message>
        <source>it needs the mod %1, which is not loaded</source>
        <translation>sie braucht die Mod %1, die nicht geladen ist</translation>
    </message>
    <message>
        <source>it needs version %1 of the mod %2, which is at %3</source>
        <translation>sie braucht Version %1 der Mod %2; vorhanden ist %3</translation>
    </message>
    <message>
        <source>it needs the mod %1, which is switched off</source>
        <translation>sie braucht die Mod %1, die ausgeschaltet ist</translation>
    </message>
</context>
<context>
    <name>ModPartReader</name>
    <message>
        <source>a click cannot work a setting that refills the part</source>
        <translation>ein Klick kann keine Einstellung betätigen, die das Teil neu füllt</translation>
    </message>
    <message>
        <source>a part cannot be like %1</source>
        <translation>ein Teil kann nicht wie %1 sein</translation>
    </message>
    <message>
        <source>A placeholder: the mod %1 is missing. Its script does not run, and its settings are kept.</source>
        <translation>Ein Platzhalter: Die Mod %1 fehlt. Sein Skript läuft nicht, und seine Einstellungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 has nothing to store in; a part that is &quot;like&quot; a tank has the storing ports &quot;liquid&quot; and &quot;gas&quot;</source>
        <translation>%1 hat keinen Speicherraum; ein Teil, das per &quot;like&quot; auf einem Tank beruht, hat die speichernden Anschlüsse &quot;liquid&quot; und &quot;gas&quot;</translation>
    </message>
    <message>
        <source>it has a value called %1 already</source>
        <translation>es hat schon einen Wert namens %1</translation>
    </message>
    <message>
        <source>it has an element called %1 already</source>
        <translation>es hat schon ein Element namens %1</translation>
    </message>
    <message>
        <source>the element %1 ends where it begins</source>
        <translation>das Element %1 endet, wo es beginnt</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>the port %1 needs a corner of its own, on the part&apos;s rim; give it one under &quot;ports&quot;</source>
        <translation>der Anschluss %1 braucht eine eigene Ecke am Rand des Teils; gib ihm unter &quot;ports&quot; eine</translation>
    </message>
    <message>
        <source>reading or tunable</source>
        <translation>Messwert oder Einstellung</translation>
    </message>
</context>
<context>
    <name>ModReader</name>
    <message>
        <source>is longer than the limit of %1 characters</source>
        <translation>überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>line %1: not valid SVG: %2</source>
        <translation>Zeile %1: kein gültiges SVG: %2</translation>
    </message>
    <message>
        <source>should begin with &lt;svg viewBox=&quot;-100 -100 200 200&quot;&gt;</source>
        <translation>sollte mit &lt;svg viewBox=&quot;-100 -100 200 200&quot;&gt; beginnen</translation>
    </message>
    <message>
        <source>the mod is for a newer Hardstart; this one has interface %1</source>
        <translation>die Mod ist für ein neueres Hardstart; dieses hat die Schnittstelle %1</translation>
    </message>
    <message>
        <source>should be called %1</source>
        <translation>sollte %1 heißen</translation>
    </message>
</context>
<context>
    <name>ModRecords</name>
    <message>
        <source>it needs a mod that is not loaded: %1. Switch it on under Tools, Mods, or give its folder with --mods</source>
        <translation>es braucht eine Mod, die nicht geladen ist: %1. Schalte sie unter „Werkzeuge“, „Mods“ ein oder gib ihren Ordner mit --mods an</translation>
    </message>
</context>
<context>
    <name>ModsCommand</name>
    <message>
        <source>loaded</source>
        <translation>geladen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Your mods go in %1</source>
        <translation>Deine Mods gehören nach %1</translation>
    </message>
    <message>
        <source>Lists the mods, and says why any of them fails to load.</source>
        <translation>Listet die Mods auf und nennt den Grund, wenn sich eine nicht laden lässt.</translation>
    </message>
    <message>
        <source>print the list as JSON</source>
        <translation>die Liste als JSON ausgeben</translation>
    </message>
</context>
<context>
    <name>Mooring</name>
    <message>
        <source>A line is fast to %1.</source>
        <translation>Eine Leine ist an %1 festgemacht.</translation>
    </message>
    <message>
        <source>No tumbling wreck is within reach</source>
        <translation>Kein taumelndes Wrack ist in Reichweite</translation>
    </message>
</context>
<context>
    <name>Motion</name>
    <message>
        <source>Now in the pull of %1.</source>
        <translation>Jetzt im Schwerefeld von %1.</translation>
    </message>
</context>
<context>
    <name>MotorFiles</name>
    <message>
        <source>It made no thrust, so there is no curve. The design report may say why.</source>
        <translation>Es lieferte keinen Schub, also gibt es keine Kurve. Der Entwurfsbericht nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>It failed before it made any thrust. %1</source>
        <translation>Es versagte, bevor es Schub lieferte. %1</translation>
    </message>
    <message>
        <source>Its burn did not end, so there is no whole curve. Feed it from tanks, and not from supplies.</source>
        <translation>Es hörte nicht auf zu brennen, also gibt es keine ganze Kurve. Speise es aus Tanks statt aus Versorgungen.</translation>
    </message>
</context>
<context>
    <name>NamedState</name>
    <message>
        <source>has %1 items where the design needs %2; remove &quot;state&quot; to start afresh</source>
        <translation>hat %1 Einträge, der Entwurf braucht aber %2; entferne &quot;state&quot;, um neu zu beginnen</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation>%1 %2 ist unbekannt; meintest du %3?</translation>
    </message>
    <message>
        <source>unknown %1 %2; use one of: %3</source>
        <translation>%1 %2 ist unbekannt; möglich sind: %3</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>%1 %2 ist unbekannt</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Both ships must be in orbit to plan an intercept</source>
        <translation>Für einen Abfangkurs müssen beide Schiffe im Orbit sein</translation>
    </message>
    <message>
        <source>No path to the target stays clear of the planet. Raise the orbit first</source>
        <translation>Keine Bahn zum Ziel führt am Planeten vorbei. Hebe zuerst den Orbit an</translation>
    </message>
    <message>
        <source>There is no orbit to round off</source>
        <translation>Es gibt keinen Orbit, der sich zur Kreisbahn machen ließe</translation>
    </message>
    <message>
        <source>The ship is escaping, and has no highest point. Slow down first</source>
        <translation>Das Schiff ist auf einer Fluchtbahn und hat keinen höchsten Punkt. Bremse zuerst ab</translation>
    </message>
    <message>
        <source>The target is near another body. Go there first</source>
        <translation>Das Ziel ist bei einem anderen Himmelskörper. Erst dorthin fliegen</translation>
    </message>
</context>
<context>
    <name>NoteTool</name>
    <message>
        <source>Click a tile to write or change its note. Drag a note&apos;s pin to move it.</source>
        <translation>Klicke auf ein Feld, um seine Notiz zu schreiben oder zu ändern. Ziehe die Nadel einer Notiz, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>That tile has a note already</source>
        <translation>Dieses Feld hat schon eine Notiz</translation>
    </message>
    <message>
        <source>Move a note</source>
        <translation>Notiz verschieben</translation>
    </message>
</context>
<context>
    <name>Nozzle</name>
    <message>
        <source>The air has pushed the jet off %1 of its exit, which costs thrust and shakes it from side to side. Lower its area ratio, or raise the chamber&apos;s pressure.</source>
        <translation>Die Luft hat den Strahl von %1 ihres Austritts abgelöst. Das kostet Schub und rüttelt sie hin und her. Senke ihr Flächenverhältnis oder erhöhe den Kammerdruck.</translation>
    </message>
</context>
<context>
    <name>OperateTool</name>
    <message>
        <source>Click a part to work it, or Shift-click only to inspect it.</source>
        <translation>Klicke auf ein Teil, um es zu betätigen, oder mit Umschalt, um es nur anzusehen.</translation>
    </message>
</context>
<context>
    <name>PageText</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 melts at %2</source>
        <translation>%1 schmilzt bei %2</translation>
    </message>
    <message>
        <source>It bursts at twice its pressure rating.</source>
        <translation>Das Teil birst beim doppelten Nenndruck.</translation>
    </message>
    <message>
        <source>It melts if its wall grows too hot for its material.</source>
        <translation>Das Teil schmilzt, wenn seine Wand zu heiß für den Werkstoff wird.</translation>
    </message>
    <message>
        <source>Its rotor flies apart well above its rated speed.</source>
        <translation>Der Rotor zerbirst deutlich über der Nenndrehzahl.</translation>
    </message>
    <message>
        <source>It has no failure of its own.</source>
        <translation>Das Teil hat keine eigene Ausfallart.</translation>
    </message>
    <message>
        <source>Alone, over a catalyst</source>
        <translation>Allein, über einem Katalysator</translation>
    </message>
    <message>
        <source>%1 at a mixture ratio of %2</source>
        <translation>%1 bei einem Mischungsverhältnis von %2</translation>
    </message>
    <message>
        <source>Lights on contact</source>
        <translation>Zündet bei Kontakt</translation>
    </message>
    <message>
        <source>Needs an igniter</source>
        <translation>Braucht einen Zünder</translation>
    </message>
    <message>
        <source>Hottest flame, at %1</source>
        <translation>Heißeste Flamme, bei %1</translation>
    </message>
    <message>
        <source>A double click works its setting “%1”.</source>
        <translation>Ein Doppelklick betätigt die Einstellung „%1“.</translation>
    </message>
    <message>
        <source>How it fails</source>
        <translation>Wie es ausfällt</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Anschlüsse</translation>
    </message>
    <message>
        <source>It takes no pipes.</source>
        <translation>Das Teil braucht keine Rohre.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Stored at</source>
        <translation>Gelagert bei</translation>
    </message>
    <message>
        <source>Vapour pressure as stored</source>
        <translation>Dampfdruck bei Lagerung</translation>
    </message>
    <message>
        <source>Boils in open air at</source>
        <translation>Siedet an freier Luft bei</translation>
    </message>
    <message>
        <source>A cubic metre of liquid</source>
        <translation>Ein Kubikmeter Flüssigkeit</translation>
    </message>
    <message>
        <source>Critical temperature</source>
        <translation>Kritische Temperatur</translation>
    </message>
    <message>
        <source>Critical pressure</source>
        <translation>Kritischer Druck</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
</context>
<context>
    <name>Parachute</name>
    <message>
        <source>Torn away by a wind of %1. Open it later, when the ship has slowed.</source>
        <translation>Von %1 Fahrtwind abgerissen. Öffne ihn später, wenn das Schiff langsamer ist.</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>%1 should name a part and its %2, with a dot between</source>
        <translation>%1 sollte Teil und %2 nennen, mit einem Punkt dazwischen</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3</source>
        <translation>%1 könnte %2 oder %3 sein</translation>
    </message>
</context>
<context>
    <name>PartReader</name>
    <message>
        <source>role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>behaviour</source>
        <translation>Verhalten</translation>
    </message>
</context>
<context>
    <name>PartScope</name>
    <message>
        <source>status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>that link only reads</source>
        <translation>diese Verknüpfung kann nur lesen</translation>
    </message>
    <message>
        <source>a source follows one other element</source>
        <translation>eine Quelle folgt genau einem anderen Element</translation>
    </message>
    <message>
        <source>it has no wall; add &quot;wall&quot; to its &quot;include&quot;</source>
        <translation>es hat keine Wand; ergänze &quot;wall&quot; in seinem &quot;include&quot;</translation>
    </message>
    <message>
        <source>it has no rotor; add &quot;shafted&quot; to its &quot;include&quot;</source>
        <translation>es hat keinen Rotor; ergänze &quot;shafted&quot; in seinem &quot;include&quot;</translation>
    </message>
    <message>
        <source>nothing can flow in from outside</source>
        <translation>von außen kann nichts hereinströmen</translation>
    </message>
</context>
<context>
    <name>PartStatus</name>
    <message>
        <source>Idle</source>
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Flowing</source>
        <translation>Durchströmt</translation>
    </message>
    <message>
        <source>Shut</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>Abgetrennt</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>No power</source>
        <translation>Kein Strom</translation>
    </message>
    <message>
        <source>Cavitating</source>
        <translation>Kavitiert</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>Inhalt schwebt</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Nicht gezündet</translation>
    </message>
    <message>
        <source>Burning</source>
        <translation>Brennt</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Strömungsabriss</translation>
    </message>
    <message>
        <source>No air</source>
        <translation>Keine Luft</translation>
    </message>
    <message>
        <source>Near its limit</source>
        <translation>Nahe der Grenze</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Script stopped</source>
        <translation>Skript gestoppt</translation>
    </message>
    <message>
        <source>Its mod is missing</source>
        <translation>Mod fehlt</translation>
    </message>
    <message>
        <source>Cannot reach its target</source>
        <translation>Erreicht den Sollwert nicht</translation>
    </message>
    <message>
        <source>It pumps against a closed line. Open what follows it, or stop it.</source>
        <translation>Sie pumpt gegen eine geschlossene Leitung. Öffnen, was folgt, oder sie anhalten.</translation>
    </message>
    <message>
        <source>It has too little electricity. Charge a battery, or switch one in.</source>
        <translation>Es hat zu wenig Strom. Eine Batterie laden oder zuschalten.</translation>
    </message>
    <message>
        <source>The liquid boils at its inlet. Raise the tank&apos;s pressure, or slow it.</source>
        <translation>Die Flüssigkeit siedet am Einlass. Den Tankdruck erhöhen oder langsamer laufen lassen.</translation>
    </message>
    <message>
        <source>Its liquid has floated off the port. Settle it with a little thrust.</source>
        <translation>Die Flüssigkeit ist vom Anschluss weggetrieben. Mit etwas Schub absetzen lassen.</translation>
    </message>
    <message>
        <source>Propellant flows through it, and does not burn. Stop the engine, and start it with its igniter on.</source>
        <translation>Treibstoff fließt hindurch und brennt nicht. Das Triebwerk stoppen und mit eingeschaltetem Zünder starten.</translation>
    </message>
    <message>
        <source>It meets the air too steeply to lift. Lower the nose.</source>
        <translation>Die Luft trifft zu steil, um Auftrieb zu geben. Die Nase senken.</translation>
    </message>
    <message>
        <source>It has no air to burn its fuel with. Fly lower.</source>
        <translation>Es fehlt die Luft, um den Brennstoff zu verbrennen. Tiefer fliegen.</translation>
    </message>
    <message>
        <source>It is near the most pressure, heat, speed or load that it can take. Ease it.</source>
        <translation>Es ist nahe an seiner Grenze für Druck, Hitze, Drehzahl oder Last. Entlasten.</translation>
    </message>
    <message>
        <source>The setting that it trims is at the end of its range.</source>
        <translation>Die Einstellung, die er regelt, ist am Ende ihres Bereichs.</translation>
    </message>
    <message>
        <source>Its script has met an error. Mend that, and click the part.</source>
        <translation>Sein Skript hat einen Fehler. Ihn beheben und das Teil anklicken.</translation>
    </message>
    <message>
        <source>It does nothing until its mod is switched on again.</source>
        <translation>Es tut nichts, bis seine Mod wieder eingeschaltet ist.</translation>
    </message>
    <message>
        <source>It has failed, and leaks at every port.</source>
        <translation>Es hat versagt und leckt an jedem Anschluss.</translation>
    </message>
</context>
<context>
    <name>PartType</name>
    <message>
        <source>tunable</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>%1 is not one of its settings</source>
        <translation>%1 steht hier nicht zur Wahl</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be from %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs; erlaubt ist %2 bis %3</translation>
    </message>
    <message>
        <source>%1 is neither on nor off</source>
        <translation>%1 ist weder ein noch aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>PartsCommand</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>ports</source>
        <translation>Anschlüsse</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Lists every type of part, with its ports and tuning.</source>
        <translation>Listet alle Teiletypen mit ihren Anschlüssen und Einstellungen auf.</translation>
    </message>
    <message>
        <source>print the list as JSON</source>
        <translation>die Liste als JSON ausgeben</translation>
    </message>
</context>
<context>
    <name>PipeReader</name>
    <message>
        <source>should list the pipe&apos;s corners or ports</source>
        <translation>sollte die Ecken oder Anschlüsse des Rohrs auflisten</translation>
    </message>
    <message>
        <source>should be a corner, [q, r, k], or a port, &quot;part.port&quot;</source>
        <translation>sollte eine Ecke, [q, r, k], oder ein Anschluss, &quot;part.port&quot;, sein</translation>
    </message>
    <message>
        <source>there is no free route from %1 to %2</source>
        <translation>es gibt keinen freien Weg von %1 nach %2</translation>
    </message>
    <message>
        <source>the pipes have more than %1 corners</source>
        <translation>die Rohre haben mehr als %1 Ecken</translation>
    </message>
    <message>
        <source>should be a tile, [q, r]</source>
        <translation>sollte ein Feld sein, [q, r]</translation>
    </message>
    <message>
        <source>should be a corner, [q, r, k]</source>
        <translation>sollte eine Ecke sein, [q, r, k]</translation>
    </message>
</context>
<context>
    <name>PipeTool</name>
    <message>
        <source>Drag from one port or pipe to another. Or click each end, and waypoints between.</source>
        <translation>Ziehe von einem Anschluss oder Rohr zum anderen. Oder klicke beide Enden und Wegpunkte dazwischen an.</translation>
    </message>
    <message>
        <source>No way through: other pipes and ports close it in</source>
        <translation>Kein Durchkommen: Andere Rohre und Anschlüsse versperren den Weg</translation>
    </message>
    <message>
        <source>Click again to end it here</source>
        <translation>Klicke noch einmal, um es hier zu beenden</translation>
    </message>
    <message>
        <source>Lay a pipe</source>
        <translation>Rohr verlegen</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Click to place. R turns, M mirrors, Esc puts it down.</source>
        <translation>Klicke zum Platzieren. R dreht, M spiegelt, Esc legt es weg.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Replaces %1, and keeps its pipes</source>
        <translation>Ersetzt %1 und behält die Rohre</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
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
        <translation>Gewonnen in %1.</translation>
    </message>
    <message>
        <source>Not won after %1.</source>
        <translation>Nach %1 nicht gewonnen.</translation>
    </message>
    <message>
        <source>Plays the recorded solution of a scenario or a lesson, and checks it.</source>
        <translation>Spielt die aufgezeichnete Lösung eines Szenarios oder einer Lektion ab und prüft sie.</translation>
    </message>
    <message>
        <source>the player does nothing</source>
        <translation>der Spieler tut nichts</translation>
    </message>
    <message>
        <source>stop then, and not at its time limit</source>
        <translation>dann anhalten, nicht erst am Zeitlimit</translation>
    </message>
    <message>
        <source>tick all the way, with no long steps</source>
        <translation>durchgehend takten, ohne lange Schritte</translation>
    </message>
    <message>
        <source>save the game as it is at the end</source>
        <translation>das Spiel im Endzustand speichern</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>file, scenario or lesson</source>
        <translation>Datei, Szenario oder Lektion</translation>
    </message>
    <message>
        <source>fly a scenario with this ship in place of its own</source>
        <translation>ein Szenario mit diesem Schiff statt mit seinem eigenen fliegen</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>Spiel läuft</translation>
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
        <translation>Seine Maschinerie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Built in Hardstart</source>
        <translation>Gebaut in Hardstart</translation>
    </message>
    <message>
        <source>The ship, over its burn</source>
        <translation>Das Schiff, über die Brenndauer</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <translation>Triebwerk: %1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Go to the &amp;Next Pane</source>
        <translation>Zum &amp;nächsten Bereich</translation>
    </message>
    <message>
        <source>Go to the Pre&amp;vious Pane</source>
        <translation>Zum &amp;vorigen Bereich</translation>
    </message>
    <message>
        <source>Cursor to the Next &amp;Part</source>
        <translation>Cursor zum nächsten &amp;Teil</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Cursor to the Next Port or C&amp;orner</source>
        <translation>Cursor zum nächsten Anschluss oder zur nächsten &amp;Ecke</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>&amp;Click at the Cursor (Enter)</source>
        <translation>Am Cursor &amp;klicken (Eingabe)</translation>
    </message>
    <message>
        <source>&amp;Double-click at the Cursor</source>
        <translation>Am Cursor &amp;doppelklicken</translation>
    </message>
    <message>
        <source>&amp;Grab or Let Go at the Cursor</source>
        <translation>Am Cursor &amp;greifen oder loslassen</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Tastatur</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Display &amp;Units…</source>
        <translation>Anzeigeein&amp;heiten…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>%1: %2 of %3 so far</source>
        <translation>%1: bisher %2 von %3</translation>
    </message>
    <message>
        <source>%1: %2 so far</source>
        <translation>%1: bisher %2</translation>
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
        <translation>so viele, wie sie braucht</translation>
    </message>
    <message>
        <source>The liquid boils at its inlet, where the pressure is %1. Raise the tank&apos;s pressure, widen the feed, put a boost pump before it or slow it.</source>
        <translation>Die Flüssigkeit siedet an ihrem Einlass, wo der Druck %1 beträgt. Erhöhe den Tankdruck, erweitere die Zuleitung, setze eine Vorpumpe davor oder lass sie langsamer laufen.</translation>
    </message>
    <message>
        <source>Its impellers can make only %1 with this liquid, as their rims can go no faster. Give it more stages, or put two pumps in a row.</source>
        <translation>Ihre Laufräder schaffen mit dieser Flüssigkeit nur %1, weil ihr Rand nicht schneller laufen darf. Gib ihr mehr Stufen oder setze zwei Pumpen hintereinander.</translation>
    </message>
</context>
<context>
    <name>Pursuit</name>
    <message>
        <source>That can be done only in Explorer</source>
        <translation>Das geht nur in Explorer</translation>
    </message>
    <message>
        <source>That takes %1, and the Adversary is only %2 away</source>
        <translation>Das dauert %1, und der Widersacher ist nur %2 entfernt</translation>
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
        <translation>Es kann nur ein Schiff auf einmal geöffnet werden. Siehe --help.</translation>
    </message>
    <message>
        <source>--screenshot needs the name of a file.</source>
        <translation>--screenshot braucht einen Dateinamen.</translation>
    </message>
    <message>
        <source>--film needs the name of a folder, and --screenshot too.</source>
        <translation>--film braucht einen Ordnernamen und außerdem --screenshot.</translation>
    </message>
    <message>
        <source>--layout must be design, fly or debug.</source>
        <translation>--layout muss design, fly oder debug sein.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. --help lists the commands that need none.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. --help nennt die Befehle, die keinen brauchen.</translation>
    </message>
    <message>
        <source>Hardstart needs OpenGL 3.3, which this display does not offer. Update the graphics driver or, on Linux, install Mesa and set LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Hardstart braucht OpenGL 3.3, das diese Anzeige nicht bietet. Aktualisiere den Grafiktreiber oder installiere unter Linux Mesa und setze LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>No OpenGL 3.3</source>
        <translation>Kein OpenGL 3.3</translation>
    </message>
    <message>
        <source>%1: cannot write the picture there.</source>
        <translation>%1: Das Bild kann dort nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Outflow</source>
        <translation>Ausstoß</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Spezifischer Impuls</translation>
    </message>
    <message>
        <source>Delta-v so far</source>
        <translation>Delta-v bisher</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>pipe %1</source>
        <translation>Rohr %1</translation>
    </message>
    <message>
        <source>corner %1, %2, %3</source>
        <translation>Ecke %1, %2, %3</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Start pressure</source>
        <translation>Druck am Anfang</translation>
    </message>
    <message>
        <source>End pressure</source>
        <translation>Druck am Ende</translation>
    </message>
    <message>
        <source>Flow speed</source>
        <translation>Strömungstempo</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Massenstrom</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>--show must be one of: %1</source>
        <translation>--show muss eines hiervon sein: %1</translation>
    </message>
    <message>
        <source>pane</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Mischungsverhältnis</translation>
    </message>
    <message>
        <source>--poster needs the name of a file, and a ship to show.</source>
        <translation>--poster braucht einen Dateinamen und ein Schiff, das es zeigen soll.</translation>
    </message>
    <message>
        <source>--contact-sheet needs the name of a file.</source>
        <translation>--contact-sheet braucht einen Dateinamen.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>tunable</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>A plain hose can be joined only to a derelict alongside</source>
        <translation>Ein einfacher Schlauch lässt sich nur an ein längsseits liegendes Wrack anschließen</translation>
    </message>
    <message>
        <source>The Adversary is %1 behind you.</source>
        <translation>Der Widersacher ist %1 hinter dir.</translation>
    </message>
    <message>
        <source>The ship is destroyed.</source>
        <translation>Das Schiff ist zerstört.</translation>
    </message>
    <message>
        <source>The Adversary has caught you.</source>
        <translation>Der Widersacher hat dich eingeholt.</translation>
    </message>
    <message>
        <source>That is a sandbox power, which Explorer does not have</source>
        <translation>Das geht nur im Sandkasten, nicht in Explorer</translation>
    </message>
    <message>
        <source>Leave the test stand first</source>
        <translation>Verlasse zuerst den Prüfstand</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>Die Reise ist zu Ende</translation>
    </message>
    <message>
        <source>That ship is not yours to command</source>
        <translation>Dieses Schiff untersteht dir nicht</translation>
    </message>
    <message>
        <source>the player&apos;s ship cannot be a contact</source>
        <translation>das Schiff des Spielers kann kein Kontakt sein</translation>
    </message>
    <message>
        <source>a contact cannot be debris</source>
        <translation>ein Kontakt kann kein Trümmerteil sein</translation>
    </message>
    <message>
        <source>Through the Gate. Nothing can catch you now.</source>
        <translation>Durch das Tor. Jetzt holt dich nichts mehr ein.</translation>
    </message>
</context>
<context>
    <name>Refitter</name>
    <message>
        <source>A pipe would have no way through</source>
        <translation>Ein Rohr käme nicht mehr durch</translation>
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
        <translation>Ein Rohr von %1, von %2 nach %3</translation>
    </message>
    <message>
        <source>A pipe of %1 at %2</source>
        <translation>Ein Rohr von %1 an %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1 is broken, and leaks at every port</source>
        <translation>%1 ist kaputt und leckt an jedem Anschluss</translation>
    </message>
    <message>
        <source>Replace the pipe that leaks at %1</source>
        <translation>Ersetze das Rohr, das bei %1 leckt</translation>
    </message>
    <message>
        <source>%1: look at %2.</source>
        <translation>%1: Sieh dir %2 an.</translation>
    </message>
    <message>
        <source>A close look finds nothing more.</source>
        <translation>Ein genauer Blick findet nichts weiter.</translation>
    </message>
    <message>
        <source>The ship has no part %1</source>
        <translation>Das Schiff hat kein Teil %1</translation>
    </message>
    <message>
        <source>An overhaul needs a kit. Stores sell them</source>
        <translation>Eine Überholung braucht einen Dichtsatz. Handelsposten verkaufen sie</translation>
    </message>
    <message>
        <source>%1 is broken, which only a store can repair</source>
        <translation>%1 ist kaputt, und das kann nur ein Handelsposten reparieren</translation>
    </message>
    <message>
        <source>Stripped, cleaned and freed.</source>
        <translation>Zerlegt, gereinigt und gängig gemacht.</translation>
    </message>
    <message>
        <source>Stripped, and found sound. The kit is unused.</source>
        <translation>Zerlegt und für gut befunden. Der Dichtsatz bleibt unbenutzt.</translation>
    </message>
    <message>
        <source>Cured: %1.</source>
        <translation>Behoben: %1.</translation>
    </message>
    <message>
        <source>Aboard %1: %2</source>
        <translation>An Bord von %1: %2</translation>
    </message>
</context>
<context>
    <name>ReportMarks</name>
    <message>
        <source>Thrust line</source>
        <translation>Schubachse</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Centre of pressure</source>
        <translation>Druckpunkt</translation>
    </message>
</context>
<context>
    <name>Rerouting</name>
    <message>
        <source>A pipe or a port is there already</source>
        <translation>Dort ist schon ein Rohr oder Anschluss</translation>
    </message>
    <message>
        <source>No way through: other pipes and ports close it in</source>
        <translation>Kein Durchkommen: Andere Rohre und Anschlüsse versperren den Weg</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>No ship alongside has a dead engine</source>
        <translation>Kein Schiff längsseits hat ein totes Triebwerk</translation>
    </message>
    <message>
        <source>Their engine gives %1, and they need %2</source>
        <translation>Ihr Triebwerk liefert %1, und sie brauchen %2</translation>
    </message>
    <message>
        <source>The engine of %1 runs again. Its crew pays %L2 cr.</source>
        <translation>Das Triebwerk von %1 läuft wieder. Die Besatzung zahlt %L2 Cr.</translation>
    </message>
    <message>
        <source>Their engine needs a valve to stop it</source>
        <translation>Ihr Triebwerk braucht ein Ventil zum Abstellen</translation>
    </message>
    <message>
        <source>They need %1. Put it back</source>
        <translation>Sie brauchen %1. Wieder einbauen</translation>
    </message>
</context>
<context>
    <name>RootCause</name>
    <message>
        <source>It was wrecked when the tank %1 ran empty. Shut the engine down sooner.</source>
        <translation>Zerstört, als der Tank %1 leer lief. Schalte das Triebwerk früher ab.</translation>
    </message>
    <message>
        <source>The tank %1 is empty. Shut the engine down.</source>
        <translation>Der Tank %1 ist leer. Schalte das Triebwerk ab.</translation>
    </message>
    <message>
        <source>Hard start: %1 had filled with propellant, and spiked to %2 as it lit, from a feed of %3. Widen the throat, narrow the injectors, or open both valves together.</source>
        <translation>Harter Start: %1 hatte sich mit Treibstoff gefüllt und stieg beim Zünden auf %2, bei einem Förderdruck von %3. Erweitere den Düsenhals, verenge die Einspritzung oder öffne beide Ventile zugleich.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>should be [least, most]</source>
        <translation>sollte [Minimum, Maximum] sein</translation>
    </message>
    <message>
        <source>difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>kind of goods</source>
        <translation>Warenart</translation>
    </message>
    <message>
        <source>word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>starting ship</source>
        <translation>Startschiff</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>should be ID.NAME=VALUE</source>
        <translation>sollte ID.NAME=VALUE sein</translation>
    </message>
    <message>
        <source>run needs --seconds S; see hardstart --help</source>
        <translation>run braucht --seconds S; siehe hardstart --help</translation>
    </message>
    <message>
        <source>Fires a ship on a test stand and prints a summary.</source>
        <translation>Zündet ein Schiff auf dem Prüfstand und gibt eine Zusammenfassung aus.</translation>
    </message>
    <message>
        <source>how long to run; required</source>
        <translation>die Laufzeit; erforderlich</translation>
    </message>
    <message>
        <source>fly in free space instead</source>
        <translation>stattdessen frei im All fliegen</translation>
    </message>
    <message>
        <source>change a part&apos;s tuning first; may be repeated</source>
        <translation>vorher eine Einstellung eines Teils ändern; mehrfach möglich</translation>
    </message>
    <message>
        <source>write every reading at every tick</source>
        <translation>jeden Messwert in jedem Takt schreiben</translation>
    </message>
    <message>
        <source>save the ship as it is at the end</source>
        <translation>das Schiff im Endzustand speichern</translation>
    </message>
    <message>
        <source>print the whole result as JSON</source>
        <translation>das ganze Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>ignore any saved state, and start as designed</source>
        <translation>einen gespeicherten Zustand übergehen und wie entworfen beginnen</translation>
    </message>
    <message>
        <source>run the main engines at this share of full thrust</source>
        <translation>die Haupttriebwerke mit diesem Anteil des vollen Schubs betreiben</translation>
    </message>
    <message>
        <source>running</source>
        <translation>Lauf</translation>
    </message>
</context>
<context>
    <name>RunDialogs</name>
    <message>
        <source>A new run</source>
        <translation>Neue Reise</translation>
    </message>
    <message>
        <source>Cast Off</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Seed: any number or word, or leave it to chance</source>
        <translation>Seed: eine Zahl oder ein Wort, sonst entscheidet der Zufall</translation>
    </message>
    <message>
        <source>%1 · locked. %2</source>
        <translation>%1 · gesperrt. %2</translation>
    </message>
    <message>
        <source>Starting ship</source>
        <translation>Startschiff</translation>
    </message>
    <message>
        <source>Salvage engines, cure their faults and pipe them up, on your way out through five regions. At the Rim, one good enough can take you through the Gate.</source>
        <translation>Birg Triebwerke, behebe ihre Fehler und verrohre sie, auf deinem Weg hinaus durch fünf Regionen. Am Rand bringt dich eines, das gut genug ist, durch das Tor.</translation>
    </message>
    <message>
        <source>One life: no going back to an earlier save</source>
        <translation>Ein Leben: kein Zurück zu einem früheren Spielstand</translation>
    </message>
</context>
<context>
    <name>RunReport</name>
    <message>
        <source>%1, after %2 on the test stand</source>
        <translation>%1, nach %2 auf dem Prüfstand</translation>
    </message>
    <message>
        <source>%1, after %2 in free space</source>
        <translation>%1, nach %2 frei im All</translation>
    </message>
    <message>
        <source>%1, after %2 on the test stand at sea level</source>
        <translation>%1, nach %2 auf dem Prüfstand auf Meereshöhe</translation>
    </message>
    <message>
        <source>The ship</source>
        <translation>Das Schiff</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Spezifischer Impuls</translation>
    </message>
    <message>
        <source>Delta-v so far</source>
        <translation>Delta-v bisher</translation>
    </message>
    <message>
        <source>Fluid expelled</source>
        <translation>Ausgestoßenes Fluid</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>The flow solver did not settle on %1 of %2 ticks.</source>
        <translation>Der Strömungslöser ist in %1 von %2 Takten nicht konvergiert.</translation>
    </message>
</context>
<context>
    <name>RunningShip</name>
    <message>
        <source>The pipe at %1 holds %2, and bursts at %3. Lower the pressure, or raise its rating.</source>
        <translation>Das Rohr bei %1 steht unter %2 und birst bei %3. Senke den Druck oder erhöhe den Nenndruck.</translation>
    </message>
    <message>
        <source>The pipe at %1 burst at %2; it could hold %3, twice its rating. Raise that, or lower the pressure with a regulator or a relief valve.</source>
        <translation>Das Rohr bei %1 ist bei %2 geborsten; die Grenze lag bei %3, dem doppelten Nenndruck. Erhöhe diesen oder senke den Druck mit einem Druckregler oder Überdruckventil.</translation>
    </message>
</context>
<context>
    <name>SalvageHose</name>
    <message>
        <source>The hose does not reach. Come alongside first</source>
        <translation>Der Schlauch reicht nicht. Geh zuerst längsseits</translation>
    </message>
    <message>
        <source>%1 is not a sound tank</source>
        <translation>%1 ist kein intakter Tank</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 gives %2, and %3 is built for %4</source>
        <translation>%1 liefert %2, und %3 ist für %4 gebaut</translation>
    </message>
    <message>
        <source>%1 has no room</source>
        <translation>In %1 ist kein Platz</translation>
    </message>
    <message>
        <source>Pumping is done.</source>
        <translation>Das Umpumpen ist beendet.</translation>
    </message>
    <message>
        <source>%1 is being filled</source>
        <translation>%1 wird gerade befüllt</translation>
    </message>
</context>
<context>
    <name>SaturationCurve</name>
    <message>
        <source>saturation needs two or more rows, in order of rising pressure</source>
        <translation>saturation braucht mindestens zwei Zeilen, nach steigendem Druck geordnet</translation>
    </message>
</context>
<context>
    <name>SaveFolder</name>
    <message>
        <source>the folder cannot be written to</source>
        <translation>in den Ordner kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>It is open in a window. Leave it first.</source>
        <translation>Das ist in einem Fenster geöffnet. Verlasse es zuerst.</translation>
    </message>
</context>
<context>
    <name>SaveKeeper</name>
    <message>
        <source>There is no save to go on from.</source>
        <translation>Es gibt keinen Spielstand, mit dem es weitergehen kann.</translation>
    </message>
    <message>
        <source>The latest save does not open, so this is the one before. %1</source>
        <translation>Der letzte Spielstand lässt sich nicht öffnen; dies ist der vorige. %1</translation>
    </message>
    <message>
        <source>Another window has this open, so it goes on here as a copy.</source>
        <translation>Ein anderes Fenster hat dies geöffnet; hier geht es als Kopie weiter.</translation>
    </message>
    <message>
        <source>it holds no run of Explorer</source>
        <translation>enthält keine Explorer-Reise</translation>
    </message>
</context>
<context>
    <name>Scaling</name>
    <message>
        <source>%1 would need “%2” to be %3, and it goes from %4 to %5.</source>
        <translation>%1 bräuchte für „%2“ den Wert %3, und das geht von %4 bis %5.</translation>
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
        <translation>Tanks: %1</translation>
    </message>
    <message>
        <source>Drive: %1</source>
        <translation>Antrieb: %1</translation>
    </message>
    <message>
        <source>Calling for help</source>
        <translation>Ruft um Hilfe</translation>
    </message>
    <message>
        <source>Open to trade</source>
        <translation>Zum Handel bereit</translation>
    </message>
    <message>
        <source>Will not trade</source>
        <translation>Handelt nicht</translation>
    </message>
    <message numerus="yes">
        <source>%n broken part(s)</source>
        <translation>
            <numerusform>%n defektes Teil</numerusform>
            <numerusform>%n defekte Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>Looks scarred</source>
        <translation>Wirkt ramponiert</translation>
    </message>
    <message>
        <source>Looks gutted</source>
        <translation>Wirkt ausgeschlachtet</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Bewaffnet</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Unbewaffnet</translation>
    </message>
    <message>
        <source>Aboard: %1</source>
        <translation>An Bord: %1</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>Eisreich</translation>
    </message>
    <message>
        <source>Rich in ore</source>
        <translation>Erzreich</translation>
    </message>
    <message>
        <source>%1 of loose rock: %2 ice, %3 ore</source>
        <translation>%1 loses Gestein: %2 Eis, %3 Erz</translation>
    </message>
    <message>
        <source>Needs a drill</source>
        <translation>Braucht einen Bohrer</translation>
    </message>
    <message>
        <source>Buys, sells, refuels and repairs</source>
        <translation>Kauft, verkauft, betankt und repariert</translation>
    </message>
    <message>
        <source>Low prices</source>
        <translation>Niedrige Preise</translation>
    </message>
    <message>
        <source>High prices</source>
        <translation>Hohe Preise</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) in stock</source>
        <translation>
            <numerusform>%n Teil auf Lager</numerusform>
            <numerusform>%n Teile auf Lager</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown contact</source>
        <translation>Unbekannter Kontakt</translation>
    </message>
    <message>
        <source>Derelict</source>
        <translation>Wrack</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Handelsposten</translation>
    </message>
    <message>
        <source>Working ship</source>
        <translation>Bemanntes Schiff</translation>
    </message>
    <message>
        <source>Asteroid</source>
        <translation>Asteroid</translation>
    </message>
    <message>
        <source>Looks nearly whole</source>
        <translation>Wirkt fast heil</translation>
    </message>
    <message>
        <source>Tumbling: match its spin to get a line on</source>
        <translation>Taumelt: Gleiche deine Drehung an, um eine Leine festzumachen</translation>
    </message>
    <message>
        <source>In debris: keep under %1 within %2</source>
        <translation>In Trümmern: Bleibe unter %1 im Umkreis von %2</translation>
    </message>
    <message>
        <source>Taken by the Adversary</source>
        <translation>Vom Widersacher genommen</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>Move %1 was refused: %2</source>
        <translation>Zug %1 wurde abgelehnt: %2</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>not a Hardstart scenario</source>
        <translation>kein Hardstart-Szenario</translation>
    </message>
    <message>
        <source>needs a goal</source>
        <translation>braucht eine Aufgabe</translation>
    </message>
    <message>
        <source>needs a ship for the player</source>
        <translation>braucht ein Schiff für den Spieler</translation>
    </message>
    <message>
        <source>needs either &quot;example&quot; or &quot;design&quot;</source>
        <translation>braucht entweder &quot;example&quot; oder &quot;design&quot;</translation>
    </message>
    <message>
        <source>belongs at the top of a scenario</source>
        <translation>gehört auf die oberste Ebene eines Szenarios</translation>
    </message>
    <message>
        <source>example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>site or ship</source>
        <translation>Ort oder Schiff</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>has both &quot;above&quot; and &quot;below&quot;; give each its own condition</source>
        <translation>hat sowohl &quot;above&quot; als auch &quot;below&quot;; gib jedem eine eigene Bedingung</translation>
    </message>
    <message>
        <source>needs a condition</source>
        <translation>braucht eine Bedingung</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>cannot be changed in flight</source>
        <translation>kann im Flug nicht geändert werden</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>does nothing</source>
        <translation>bewirkt nichts</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>braucht genau eines von: %1</translation>
    </message>
    <message>
        <source>control group</source>
        <translation>Steuergruppe</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>word</source>
        <translation>Wort</translation>
    </message>
</context>
<context>
    <name>SchematicBuilder</name>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Lay a pipe</source>
        <translation>Rohr verlegen</translation>
    </message>
    <message>
        <source>No way through on the grid: other pipes and ports close it in. Move a part there, and try again</source>
        <translation>Auf dem Raster ist kein Weg frei: Andere Rohre und Anschlüsse versperren ihn. Verschiebe dort ein Teil und versuche es erneut</translation>
    </message>
</context>
<context>
    <name>SchematicExport</name>
    <message>
        <source>Schematic</source>
        <translation>Fließbild</translation>
    </message>
    <message>
        <source>the schematic is too large for a PNG; try SVG</source>
        <translation>das Fließbild ist zu groß für ein PNG; versuche SVG</translation>
    </message>
</context>
<context>
    <name>SchematicLettering</name>
    <message>
        <source>shut</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>%1% open</source>
        <translation>%1 % offen</translation>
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
        <translation>Druck, Temperatur und Durchfluss bei %1</translation>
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
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>it is NaN, as comes of 0/0 or the root of a negative number</source>
        <translation>es ist NaN, wie bei 0/0 oder der Wurzel aus einer negativen Zahl</translation>
    </message>
    <message>
        <source>%1 is out of range; use %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs; erlaubt ist %2 bis %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>it is the wrong kind of thing</source>
        <translation>es ist die falsche Art von Objekt</translation>
    </message>
    <message>
        <source>a table, {name = value}</source>
        <translation>eine Tabelle, {Name = Wert}</translation>
    </message>
    <message>
        <source>should be %1, not %2</source>
        <translation>sollte %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>it cannot be set</source>
        <translation>es lässt sich nicht setzen</translation>
    </message>
    <message>
        <source>that is not a function</source>
        <translation>das ist keine Funktion</translation>
    </message>
    <message>
        <source>this kind of script has no random numbers</source>
        <translation>diese Art von Skript hat keine Zufallszahlen</translation>
    </message>
    <message>
        <source>this kind of script cannot print</source>
        <translation>diese Art von Skript kann print nicht verwenden</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>ScriptedPipes</name>
    <message>
        <source>%1 acts as plain pipe. Its script stopped at %2</source>
        <translation>%1 wirkt als einfaches Rohr. Das Skript stoppte bei %2</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click to inspect, double-click to operate. Drag a part to move it, or a port to lay a pipe.</source>
        <translation>Klick zeigt an, Doppelklick betätigt. Ziehe ein Teil zum Verschieben, einen Anschluss für ein Rohr.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Bend a pipe</source>
        <translation>Rohr biegen</translation>
    </message>
</context>
<context>
    <name>Sequencer</name>
    <message>
        <source>Shutting down, as %1 is nearly empty.</source>
        <translation>Schaltet ab, da %1 fast leer ist.</translation>
    </message>
    <message>
        <source>Shutting down, as %1 has burst.</source>
        <translation>Wird abgeschaltet, da %1 geborsten ist.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings and lesson progress cannot be kept, as %1 cannot be written.</source>
        <translation>Einstellungen und Lernfortschritt gehen verloren, weil %1 nicht geschrieben werden kann.</translation>
    </message>
</context>
<context>
    <name>ShaftTool</name>
    <message>
        <source>Drag from one turning part to another to join them. Do it again to part them.</source>
        <translation>Ziehe von einem drehenden Teil zum anderen, um sie zu kuppeln. Noch einmal trennt sie.</translation>
    </message>
    <message>
        <source>%1 does not turn on a shaft</source>
        <translation>%1 dreht sich nicht auf einer Welle</translation>
    </message>
    <message>
        <source>Take %1 off the shaft</source>
        <translation>%1 von der Welle nehmen</translation>
    </message>
    <message>
        <source>Join %1 to %2</source>
        <translation>%1 mit %2 kuppeln</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>should be %1, not %2</source>
        <translation>sollte %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>a name of up to 40 letters, digits, &quot;-&quot; and &quot;_&quot;</source>
        <translation>ein Name aus bis zu 40 Buchstaben, Ziffern, &quot;-&quot; und &quot;_&quot;</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3d9bff&quot;</source>
        <translation>eine Farbe wie &quot;#3d9bff&quot;</translation>
    </message>
    <message>
        <source>word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>should have %1 items, not %2</source>
        <translation>sollte %1 Einträge haben, nicht %2</translation>
    </message>
    <message>
        <source>has %1 items, and needs at least %2</source>
        <translation>hat %1 Einträge und braucht mindestens %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>should come before the one above it, in rising order</source>
        <translation>sollte vor dem Eintrag darüber stehen, in steigender Reihenfolge</translation>
    </message>
</context>
<context>
    <name>Shattering</name>
    <message>
        <source>The ship has been blown to pieces.</source>
        <translation>Das Schiff wurde in Stücke gerissen.</translation>
    </message>
    <message>
        <source>Part of the hull has been torn away.</source>
        <translation>Ein Teil des Rumpfs wurde weggerissen.</translation>
    </message>
</context>
<context>
    <name>ShipDesigns</name>
    <message>
        <source>%1 Depot</source>
        <translation>Depot %1</translation>
    </message>
    <message>
        <source>%1 Rock</source>
        <translation>Fels %1</translation>
    </message>
    <message>
        <source>The Gate</source>
        <translation>Das Tor</translation>
    </message>
</context>
<context>
    <name>ShipFile</name>
    <message>
        <source>not a Hardstart ship</source>
        <translation>kein Hardstart-Schiff</translation>
    </message>
    <message>
        <source>surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>%1
The mod %2 has changed since this was saved. With it switched off, the ship opens with placeholders.</source>
        <translation>%1
Die Mod %2 hat sich seit dem Speichern geändert. Ist sie ausgeschaltet, öffnet sich das Schiff mit Platzhaltern.</translation>
    </message>
    <message>
        <source>%1: this change to a saved game cannot be made: %2</source>
        <translation>%1: diese Änderung an einem Spielstand ist nicht möglich: %2</translation>
    </message>
    <message>
        <source>was not written, as it would not open: %1</source>
        <translation>wurde nicht geschrieben, weil sie sich nicht öffnen ließe: %1</translation>
    </message>
</context>
<context>
    <name>ShipPlan</name>
    <message>
        <source>its tuning does not fit its type</source>
        <translation>die Einstellungen passen nicht zum Typ</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>A pipe&apos;s bore must be from %1 to %2</source>
        <translation>Die Nennweite eines Rohrs muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>A pipe&apos;s roughness, rating and temperature cannot be negative</source>
        <translation>Rauheit, Nenndruck und Temperatur eines Rohrs dürfen nicht negativ sein</translation>
    </message>
    <message>
        <source>%1 in a pipe cannot be liquid at %2</source>
        <translation>%1 kann in einem Rohr bei %2 nicht flüssig sein</translation>
    </message>
    <message>
        <source>%1 cannot be changed while running</source>
        <translation>%1 kann im Betrieb nicht geändert werden</translation>
    </message>
    <message>
        <source>times cannot be negative</source>
        <translation>Zeiten dürfen nicht negativ sein</translation>
    </message>
    <message>
        <source>the step that sets %1</source>
        <translation>der Schritt, der %1 setzt</translation>
    </message>
    <message>
        <source>%1 cannot trim %2, which is not a number</source>
        <translation>%1 kann %2 nicht nachstellen, da es keine Zahl ist</translation>
    </message>
    <message>
        <source>%1 cannot go on a shaft</source>
        <translation>%1 passt auf keine Welle</translation>
    </message>
    <message>
        <source>%1 can be on only one shaft</source>
        <translation>%1 kann nur auf einer Welle sitzen</translation>
    </message>
    <message>
        <source>its script is longer than it can hold</source>
        <translation>sein Skript ist länger, als es fassen kann</translation>
    </message>
    <message>
        <source>A ship can have at most %1 parts</source>
        <translation>Ein Schiff kann höchstens %1 Teile haben</translation>
    </message>
    <message>
        <source>A ship can have at most %1 pipes</source>
        <translation>Ein Schiff kann höchstens %1 Rohre haben</translation>
    </message>
    <message>
        <source>A ship&apos;s pipes can have at most %1 corners</source>
        <translation>Die Rohre eines Schiffs können höchstens %1 Ecken haben</translation>
    </message>
    <message>
        <source>A ship can have at most %1 hull tiles</source>
        <translation>Ein Schiff kann höchstens %1 Rumpffelder haben</translation>
    </message>
    <message>
        <source>A ship can have at most %1 notes, shafts or steps</source>
        <translation>Ein Schiff kann höchstens %1 Notizen, Wellen oder Schritte haben</translation>
    </message>
    <message>
        <source>A name or a note can have at most %1 characters</source>
        <translation>Ein Name oder eine Notiz kann höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>times cannot be over %1 s</source>
        <translation>Zeiten dürfen nicht über %1 s liegen</translation>
    </message>
</context>
<context>
    <name>ShipScope</name>
    <message>
        <source>Its script stopped at %1</source>
        <translation>Das Skript stoppte bei %1</translation>
    </message>
    <message>
        <source>%1 (to keep a value between ticks, write memory.%2)</source>
        <translation>%1 (um einen Wert zwischen Takten zu behalten, schreibe memory.%2)</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>a function has no %1</source>
        <translation>eine Funktion hat kein %1</translation>
    </message>
    <message>
        <source>it is a reading, which only the game sets</source>
        <translation>es ist ein Messwert, den nur das Spiel setzt</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>it cannot be changed while running</source>
        <translation>es lässt sich im Betrieb nicht ändern</translation>
    </message>
    <message>
        <source>the memory is full; it holds %1 values</source>
        <translation>der Speicher ist voll; er fasst %1 Werte</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>control group</source>
        <translation>Steuergruppe</translation>
    </message>
    <message>
        <source>the memory holds numbers, strings, true and false, but no tables</source>
        <translation>der Speicher fasst Zahlen, Zeichenketten, true und false, aber keine Tabellen</translation>
    </message>
    <message>
        <source>part type</source>
        <translation>Teiletyp</translation>
    </message>
</context>
<context>
    <name>Siting</name>
    <message>
        <source>There is no room for it there</source>
        <translation>Dort ist dafür kein Platz</translation>
    </message>
    <message>
        <source>It cannot go into that pipe</source>
        <translation>Das passt nicht in dieses Rohr</translation>
    </message>
</context>
<context>
    <name>SizeCommand</name>
    <message>
        <source>--scale cannot go with --%1</source>
        <translation>--scale passt nicht zu --%1</translation>
    </message>
    <message>
        <source>%1, %2: %3 → %4</source>
        <translation>%1, %2: %3 → %4</translation>
    </message>
    <message>
        <source>Pressure budget</source>
        <translation>Druckbilanz</translation>
    </message>
    <message>
        <source>%1: %2 of %3, from %4 to %5</source>
        <translation>%1: %2 %3, von %4 auf %5</translation>
    </message>
    <message>
        <source>size needs -o OUT; see hardstart --help</source>
        <translation>size braucht -o OUT; siehe hardstart --help</translation>
    </message>
    <message>
        <source>Sizes a ship&apos;s engines for some goals, and writes their sequences.</source>
        <translation>Legt die Triebwerke eines Schiffs nach Zielwerten aus und schreibt ihre Sequenzen.</translation>
    </message>
    <message>
        <source>the file to write, also as -o; required</source>
        <translation>die Ausgabedatei, auch als -o; erforderlich</translation>
    </message>
    <message>
        <source>of all the engines together</source>
        <translation>aller Triebwerke zusammen</translation>
    </message>
    <message>
        <source>at each main nozzle</source>
        <translation>an jeder Hauptdüse</translation>
    </message>
    <message>
        <source>oxidiser over fuel, by mass</source>
        <translation>Oxidator zu Brennstoff, nach Masse</translation>
    </message>
    <message>
        <source>of each main nozzle</source>
        <translation>jeder Hauptdüse</translation>
    </message>
    <message>
        <source>at each turbine&apos;s inlet</source>
        <translation>am Einlass jeder Turbine</translation>
    </message>
    <message>
        <source>size the tanks and batteries too, for this long</source>
        <translation>auch Tanks und Batterien auslegen, für diese Dauer</translation>
    </message>
    <message>
        <source>the air&apos;s pressure; vacuum by default</source>
        <translation>der Luftdruck; sonst Vakuum</translation>
    </message>
    <message>
        <source>only the engine of this nozzle</source>
        <translation>nur das Triebwerk dieser Düse</translation>
    </message>
    <message>
        <source>leave a part or a setting alone; may be repeated</source>
        <translation>ein Teil oder eine Einstellung unverändert lassen; wiederholbar</translation>
    </message>
    <message>
        <source>in place of goals: this many times the thrust</source>
        <translation>statt Zielwerten: das Soundsovielfache des Schubs</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>scaling, and firing a copy</source>
        <translation>Skalieren und Zünden einer Kopie</translation>
    </message>
    <message>
        <source>finding the flows and pressures</source>
        <translation>Durchflüsse und Drücke werden bestimmt</translation>
    </message>
    <message>
        <source>test firing %1</source>
        <translation>Testlauf %1</translation>
    </message>
</context>
<context>
    <name>Sizer</name>
    <message>
        <source>Its tanks could be made to last only %1. Use more of them, or unlock their sizes.</source>
        <translation>Die Tanks reichen höchstens für %1. Nimm mehr davon oder gib ihre Größen frei.</translation>
    </message>
    <message>
        <source>%1 This layout reaches a chamber pressure of about %2.</source>
        <translation>%1 Diese Anordnung erreicht einen Brennkammerdruck von etwa %2.</translation>
    </message>
    <message>
        <source>The sizes that it needs cannot be built: %1</source>
        <translation>Die nötigen Größen lassen sich nicht bauen: %1</translation>
    </message>
    <message>
        <source>In a test firing, %1 failed after %2. %3</source>
        <translation>Bei einem Probelauf versagte %1 nach %2. %3</translation>
    </message>
    <message>
        <source>Its tanks last only %1 at that thrust, which is too short for it to start. Ask for a longer burn, so that they are made larger.</source>
        <translation>Die Tanks reichen bei diesem Schub nur für %1, zu kurz für einen Start. Verlange eine längere Brenndauer, damit sie größer werden.</translation>
    </message>
    <message>
        <source>%1 was from %2 to %3, for a goal of %4</source>
        <translation>lag %1 zwischen %2 und %3, bei einem Ziel von %4</translation>
    </message>
    <message>
        <source>the thrust</source>
        <translation>der Schub</translation>
    </message>
    <message>
        <source>the chamber pressure</source>
        <translation>der Brennkammerdruck</translation>
    </message>
    <message>
        <source>the mixture ratio</source>
        <translation>das Mischungsverhältnis</translation>
    </message>
    <message>
        <source>the turbine&apos;s temperature</source>
        <translation>die Temperatur der Turbine</translation>
    </message>
    <message>
        <source>In a test firing, %1.</source>
        <translation>Bei einem Probelauf %1.</translation>
    </message>
    <message>
        <source>A tank&apos;s pressure falls as it empties. Press it from a bottle through a regulator, or use a larger tank or a shorter burn.</source>
        <translation>Der Druck eines Tanks sinkt, wenn er sich leert. Bedrücke ihn aus einer Flasche über einen Druckregler, oder nimm einen größeren Tank oder eine kürzere Brenndauer.</translation>
    </message>
    <message>
        <source>A tank&apos;s pressure falls as it empties. Give a burn time, so that the tanks are sized too.</source>
        <translation>Der Druck eines Tanks sinkt, wenn er sich leert. Gib eine Brenndauer an, damit auch die Tanks ausgelegt werden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A lower chamber pressure may bring it within reach.</source>
        <translation>Mit einem niedrigeren Brennkammerdruck ist es vielleicht erreichbar.</translation>
    </message>
    <message>
        <source>The settings that are locked may not allow it.</source>
        <translation>Die gesperrten Einstellungen lassen es vielleicht nicht zu.</translation>
    </message>
    <message>
        <source>to hold what the burn takes</source>
        <translation>damit hineinpasst, was verbrannt wird</translation>
    </message>
    <message>
        <source>until its sequence runs</source>
        <translation>bis seine Sequenz läuft</translation>
    </message>
    <message>
        <source>It is still coming up to full power at 20 s. A lower turbine temperature, or a lighter propellant, warms through sooner.</source>
        <translation>Es läuft nach 20 s noch immer hoch. Mit einer niedrigeren Turbinentemperatur oder einem leichteren Treibstoff wird es früher warm.</translation>
    </message>
</context>
<context>
    <name>Sizing</name>
    <message>
        <source>as asked</source>
        <translation>wie verlangt</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>the share of its bore that the flow needs</source>
        <translation>der Anteil der Nennweite, den der Strom braucht</translation>
    </message>
    <message>
        <source>the fastest that it runs well at</source>
        <translation>die höchste, bei der sie gut läuft</translation>
    </message>
    <message>
        <source>the slowest pump on its shaft</source>
        <translation>die langsamste Pumpe auf ihrer Welle</translation>
    </message>
    <message>
        <source>long enough to spin a turbine up</source>
        <translation>lang genug, um eine Turbine hochzufahren</translation>
    </message>
</context>
<context>
    <name>SizingResult</name>
    <message>
        <source>pipe %1</source>
        <translation>Rohr %1</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Nennweite</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>A copy started by itself, and gave %1 at %2 for %3, with a specific impulse of %4 s.</source>
        <translation>Eine Kopie startete von selbst und lieferte %1 bei %2 für %3, mit einem spezifischen Impuls von %4 s.</translation>
    </message>
    <message>
        <source>Its mixture ratio was %1.</source>
        <translation>Ihr Mischungsverhältnis war %1.</translation>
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
        <translation>Mit dem Ziel mitbewegt</translation>
    </message>
    <message>
        <source>Held on the stand, at sea level</source>
        <translation>Auf dem Prüfstand, auf Meereshöhe</translation>
    </message>
    <message>
        <source>Held on the test stand</source>
        <translation>Auf dem Prüfstand</translation>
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
        <translation>Boden in %1, ohne Luft gerechnet</translation>
    </message>
    <message>
        <source>Ground in %1</source>
        <translation>Boden in %1</translation>
    </message>
    <message>
        <source>Closest %1 in %2</source>
        <translation>Kleinster Abstand %1 in %2</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>Burn in %1</source>
        <translation>Manöver in %1</translation>
    </message>
    <message>
        <source>%1, met in %2</source>
        <translation>%1, Begegnung in %2</translation>
    </message>
</context>
<context>
    <name>Splitting</name>
    <message>
        <source>Piece of %1</source>
        <translation>Stück von %1</translation>
    </message>
    <message>
        <source>The ship has broken apart. Hull round a tank or a chamber holds it together.</source>
        <translation>Das Schiff ist auseinandergebrochen. Rumpf rund um einen Tank oder eine Kammer hält es zusammen.</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>Fired, but nothing came free. Its span must reach right across the hull, with something below it.</source>
        <translation>Ausgelöst, aber nichts hat sich gelöst. Die Spannweite muss ganz über den Rumpf reichen, und darunter muss etwas sein.</translation>
    </message>
    <message>
        <source>Stage dropped.</source>
        <translation>Stufe abgeworfen.</translation>
    </message>
    <message>
        <source>The stage is spent. Drop it with Next stage.</source>
        <translation>Die Stufe ist leer. Mit „Nächste Stufe“ abwerfen.</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Click to place, with Shift to place more. R turns, M mirrors, Esc puts it down.</source>
        <translation>Klicke zum Platzieren, mit Umschalt für weitere. R dreht, M spiegelt, Esc legt es weg.</translation>
    </message>
</context>
<context>
    <name>StateReader</name>
    <message>
        <source>two ships have the id %1</source>
        <translation>zwei Schiffe haben die ID %1</translation>
    </message>
    <message>
        <source>is less than the number of events</source>
        <translation>ist kleiner als die Zahl der Ereignisse</translation>
    </message>
    <message>
        <source>there is no setting %1</source>
        <translation>es gibt keine Einstellung %1</translation>
    </message>
    <message>
        <source>should be %1, as in the design</source>
        <translation>sollte %1 sein, wie im Entwurf</translation>
    </message>
    <message>
        <source>a hose needs a length</source>
        <translation>ein Schlauch braucht eine Länge</translation>
    </message>
    <message>
        <source>there is no port %1</source>
        <translation>es gibt keinen Anschluss %1</translation>
    </message>
    <message>
        <source>has %1 items where the design needs %2; remove &quot;state&quot; to start afresh</source>
        <translation>hat %1 Einträge, der Entwurf braucht aber %2; entferne &quot;state&quot;, um neu zu beginnen</translation>
    </message>
    <message>
        <source>word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>should be [x, y]</source>
        <translation>sollte [x, y] sein</translation>
    </message>
    <message>
        <source>fluid</source>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>should be an object of up to %1 values</source>
        <translation>sollte ein Objekt mit bis zu %1 Werten sein</translation>
    </message>
    <message>
        <source>the player&apos;s ship cannot be debris</source>
        <translation>das Schiff des Spielers kann kein Trümmerteil sein</translation>
    </message>
    <message>
        <source>is not in the design, or is given twice; remove &quot;state&quot; to start afresh</source>
        <translation>kommt im Entwurf nicht vor oder ist doppelt angegeben; entferne &quot;state&quot;, um neu zu beginnen</translation>
    </message>
    <message>
        <source>a game cannot be both a scenario and a run of Explorer</source>
        <translation>ein Spiel kann nicht zugleich ein Szenario und ein Explorer-Lauf sein</translation>
    </message>
    <message>
        <source>spins, moves or accelerates too fast to be simulated</source>
        <translation>dreht sich, fliegt oder beschleunigt zu schnell für die Simulation</translation>
    </message>
    <message>
        <source>must be from 0 to 1</source>
        <translation>muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>is not a part&apos;s id, or is given twice</source>
        <translation>ist nicht die ID eines Teils oder kommt doppelt vor</translation>
    </message>
    <message>
        <source>has a throttle that no engine could have</source>
        <translation>hat eine Drosselung, die kein Triebwerk haben kann</translation>
    </message>
    <message>
        <source>a hose with a pump must join two tanks</source>
        <translation>ein Schlauch mit Pumpe muss zwei Tanks verbinden</translation>
    </message>
</context>
<context>
    <name>Steering</name>
    <message>
        <source>Nothing can turn the ship that way. It needs a fed thruster off its centre, a reaction wheel, a gimballed engine that is firing, or a control surface in wind.</source>
        <translation>Nichts kann das Schiff in diese Richtung drehen. Es braucht eine gespeiste Steuerdüse abseits der Mitte, ein Reaktionsrad, ein brennendes schwenkbares Triebwerk oder ein angeströmtes Ruder.</translation>
    </message>
    <message>
        <source>No thrusters can push the ship that way without turning it. Fit a fed one on each side of the centre of mass.</source>
        <translation>Keine Steuerdüsen können das Schiff dorthin schieben, ohne es zu drehen. Baue auf jeder Seite des Schwerpunkts eine gespeiste ein.</translation>
    </message>
</context>
<context>
    <name>StoreOffers</name>
    <message>
        <source>Give %1 and pay %2</source>
        <translation>%1 geben und %2 zahlen</translation>
    </message>
    <message>
        <source>Give %1 and get %2</source>
        <translation>%1 geben und %2 erhalten</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>Kaufen %1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Sell %1</source>
        <translation>Verkaufen %1</translation>
    </message>
    <message>
        <source>The hold is empty.</source>
        <translation>Der Laderaum ist leer.</translation>
    </message>
    <message>
        <source>To sell a fitted part, drag it to the hold first.</source>
        <translation>Um ein eingebautes Teil zu verkaufen, ziehe es zuerst in den Laderaum.</translation>
    </message>
    <message>
        <source>Everything in the hold</source>
        <translation>Alles im Laderaum</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Füllen %1</translation>
    </message>
    <message>
        <source>Every tank and battery is full.</source>
        <translation>Alle Tanks und Batterien sind voll.</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Tanken</translation>
    </message>
    <message>
        <source>Broken parts</source>
        <translation>Defekte Teile</translation>
    </message>
    <message>
        <source>Sell liquid</source>
        <translation>Flüssigkeit verkaufen</translation>
    </message>
    <message>
        <source>Worn parts</source>
        <translation>Verschlissene Teile</translation>
    </message>
    <message>
        <source>Repair kit</source>
        <translation>Dichtsatz</translation>
    </message>
    <message>
        <source>Frees one seized or choked part</source>
        <translation>Macht ein festsitzendes oder verstopftes Teil wieder gängig</translation>
    </message>
</context>
<context>
    <name>StoreSizer</name>
    <message>
        <source>the sum of the pressure budget below it</source>
        <translation>die Summe der Druckbilanz dahinter</translation>
    </message>
    <message>
        <source>For that burn %1 must hold %2, and it holds at most %3. Use more tanks, or burn for no more than %4.</source>
        <translation>Für diese Brenndauer muss %1 %2 fassen und fasst höchstens %3. Nimm mehr Tanks oder brenne höchstens %4.</translation>
    </message>
    <message>
        <source>the gas that presses it</source>
        <translation>das Gas, das ihn bedrückt</translation>
    </message>
    <message>
        <source>its own vapour gives too little pressure</source>
        <translation>der eigene Dampf gibt zu wenig Druck</translation>
    </message>
    <message>
        <source>a regulator keeps up its pressure</source>
        <translation>ein Druckregler hält den Druck</translation>
    </message>
    <message>
        <source>the core&apos;s temperature</source>
        <translation>die Temperatur des Kerns</translation>
    </message>
    <message>
        <source>what steadies a core</source>
        <translation>was einen Kern ruhig hält</translation>
    </message>
    <message>
        <source>%1 must be a larger kind of tank, and there is no room for one.</source>
        <translation>%1 muss eine größere Art von Tank sein, und dafür ist kein Platz.</translation>
    </message>
    <message>
        <source>built for the highest pressure that can reach it</source>
        <translation>gebaut für den höchsten Druck, der es erreichen kann</translation>
    </message>
    <message>
        <source>%1 must be longer, and there is no room: %2.</source>
        <translation>%1 muss länger werden, und dafür ist kein Platz: %2.</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>There is no %1</source>
        <translation>%1 gibt es nicht</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>From mods</source>
        <translation>Aus Mods</translation>
    </message>
    <message>
        <source>Lessons that your mods have added.</source>
        <translation>Lektionen, die deine Mods hinzugefügt haben.</translation>
    </message>
</context>
<context>
    <name>Symmetry</name>
    <message>
        <source>On the other side</source>
        <translation>Auf der anderen Seite</translation>
    </message>
    <message>
        <source>there is no way through</source>
        <translation>es gibt kein Durchkommen</translation>
    </message>
</context>
<context>
    <name>Symptoms</name>
    <message>
        <source>It is broken. Repair it.</source>
        <translation>Das Teil ist defekt. Repariere es.</translation>
    </message>
    <message>
        <source>Nothing drives it. Put it on a shaft with a turbine that has gas, or with a motor.</source>
        <translation>Nichts treibt das Teil an. Setze es auf eine Welle mit einer Turbine, die Gas bekommt, oder mit einem Motor.</translation>
    </message>
    <message>
        <source>It runs short of power. Fit a larger battery, or switch one in.</source>
        <translation>Der Strom reicht nicht. Baue eine größere Batterie ein oder schalte eine zu.</translation>
    </message>
    <message>
        <source>It has no power. Add a battery.</source>
        <translation>Das Teil hat keinen Strom. Füge eine Batterie hinzu.</translation>
    </message>
    <message>
        <source>It has no air to burn its fuel with. Fly lower, or use a rocket.</source>
        <translation>Es fehlt die Luft, um den Brennstoff zu verbrennen. Flieg tiefer oder nimm eine Rakete.</translation>
    </message>
    <message>
        <source>It pumps against a closed line. Open or connect what follows it.</source>
        <translation>Die Pumpe fördert gegen eine geschlossene Leitung. Öffne oder verbinde, was dahinter liegt.</translation>
    </message>
    <message>
        <source>%1 does not break down on a catalyst. Feed it hydrazine or peroxide.</source>
        <translation>%1 zerfällt nicht an einem Katalysator. Führe Hydrazin oder Peroxid zu.</translation>
    </message>
    <message>
        <source>No fuel reaches it, only %1. Feed it a fuel too.</source>
        <translation>Es kommt kein Brennstoff an, nur %1. Führe auch einen Brennstoff zu.</translation>
    </message>
    <message>
        <source>No oxidiser reaches it, only %1. Feed it an oxidiser too.</source>
        <translation>Es kommt kein Oxidator an, nur %1. Führe auch einen Oxidator zu.</translation>
    </message>
    <message>
        <source>%1 and %2 do not burn together. Change one of them.</source>
        <translation>%1 und %2 brennen nicht miteinander. Tausche eines davon aus.</translation>
    </message>
    <message>
        <source>Nothing lights it. Put an igniter on a tile beside it.</source>
        <translation>Nichts zündet die Kammer. Setze einen Zünder auf ein Feld daneben.</translation>
    </message>
    <message>
        <source>It is off, so %1 does not light. Switch it on before the valves open.</source>
        <translation>Der Zünder ist aus, also zündet %1 nicht. Schalte ihn ein, bevor die Ventile öffnen.</translation>
    </message>
    <message>
        <source>A mixture ratio of %1 is too far off to burn. Change its injectors.</source>
        <translation>Ein Mischungsverhältnis von %1 liegt zu weit daneben, um zu brennen. Ändere die Injektoren.</translation>
    </message>
    <message>
        <source>It cannot reach its target: the setting that it trims is at the end of its range.</source>
        <translation>Der Sollwert wird nicht erreicht: Die geregelte Einstellung ist am Ende ihres Bereichs.</translation>
    </message>
    <message>
        <source>Its liquid floats off the port, because the thrust is too faint to settle it, or pushes the ship tail first. Fit a bladder.</source>
        <translation>Seine Flüssigkeit schwebt vom Anschluss weg, weil der Schub zu schwach ist, um sie zu sammeln, oder das Schiff mit dem Heck voran treibt. Baue eine Blase ein.</translation>
    </message>
</context>
<context>
    <name>Tank</name>
    <message>
        <source>at this length and width it holds at most %1</source>
        <translation>bei dieser Länge und Breite fasst er höchstens %1</translation>
    </message>
</context>
<context>
    <name>Tape</name>
    <message>
        <source>Burst open, with a blast of %1.</source>
        <translation>Aufgeplatzt, mit einer Explosion von %1.</translation>
    </message>
    <message>
        <source>Set off by %1, with a blast of %2.</source>
        <translation>Von %1 ausgelöst, mit einer Explosion von %2.</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Goes into the pipe. M reverses it; Shift keeps it out.</source>
        <translation>Wird ins Rohr eingesetzt. M kehrt es um; Umschalt hält es heraus.</translation>
    </message>
</context>
<context>
    <name>Trade</name>
    <message>
        <source>Come alongside a store first</source>
        <translation>Geh zuerst bei einem Handelsposten längsseits</translation>
    </message>
    <message>
        <source>The ship has no part %1</source>
        <translation>Das Schiff hat kein Teil %1</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n credit(s), and you have %1</source>
        <translation>
            <numerusform>Das kostet %n Credit, und du hast %1</numerusform>
            <numerusform>Das kostet %n Credits, und du hast %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Come alongside a store or a willing trader first</source>
        <translation>Geh zuerst bei einem Handelsposten oder einem handelswilligen Schiff längsseits</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>Ersatzteil</translation>
    </message>
    <message>
        <source>You have no %1</source>
        <translation>%1 hast du nicht</translation>
    </message>
    <message>
        <source>part for sale</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>%1 needs no filling</source>
        <translation>%1 muss nicht gefüllt werden</translation>
    </message>
    <message>
        <source>%1 holds no liquid worth selling</source>
        <translation>%1 enthält keine Flüssigkeit, die sich zu verkaufen lohnt</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>%1 needs no repair</source>
        <translation>%1 muss nicht repariert werden</translation>
    </message>
    <message>
        <source>A salvor will bring the ship to rest, repair it and half fill its tanks. It takes your credits, your goods and everything in the hold.</source>
        <translation>Der Bergungsdienst bringt das Schiff zum Stillstand, repariert es und füllt seine Tanks zur Hälfte. Dafür nimmt er deine Credits, deine Waren und alles im Laderaum.</translation>
    </message>
    <message>
        <source>%1 It also costs %2 of lead.</source>
        <translation>%1 Außerdem kostet es %2 Vorsprung.</translation>
    </message>
    <message>
        <source>The salvor has been and gone.</source>
        <translation>Der Bergungsdienst war da und ist wieder fort.</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>No small burn puts the path right. Shape one by hand</source>
        <translation>Kein kleines Manöver korrigiert die Bahn. Eines von Hand formen</translation>
    </message>
    <message>
        <source>Get into an orbit first, clear of the air and the ground</source>
        <translation>Erst in einen Orbit gehen, frei von Luft und Boden</translation>
    </message>
    <message>
        <source>Click a ship on the spacemap first, to make it the target</source>
        <translation>Klicke zuerst auf der Raumkarte ein Schiff an, um es zum Ziel zu machen</translation>
    </message>
    <message>
        <source>There is no moon to go to from here</source>
        <translation>Von hier aus gibt es keinen Mond</translation>
    </message>
    <message>
        <source>No transfer from this orbit meets %1. Round it off lower first</source>
        <translation>Kein Transfer aus diesem Orbit trifft %1. Ihn erst tiefer abrunden</translation>
    </message>
    <message>
        <source>There is no orbit to round off</source>
        <translation>Es gibt keinen Orbit, der sich zur Kreisbahn machen ließe</translation>
    </message>
    <message>
        <source>The path runs into %1. Raise its lowest point first</source>
        <translation>Die Bahn trifft %1. Erst ihren tiefsten Punkt anheben</translation>
    </message>
    <message>
        <source>There is no orbit to come back from</source>
        <translation>Es gibt keinen Orbit, aus dem man zurückkehren könnte</translation>
    </message>
    <message>
        <source>No burn from this orbit reaches %1. Round it off first</source>
        <translation>Kein Manöver aus diesem Orbit erreicht %1. Ihn erst abrunden</translation>
    </message>
</context>
<context>
    <name>Trimming</name>
    <message>
        <source>%1 holds it back: its %2 goes no higher than %3.</source>
        <translation>%1 bremst es: %2 geht nicht höher als %3.</translation>
    </message>
    <message>
        <source>%1 holds it back: it is rated for %2.</source>
        <translation>%1 bremst es: Es ist für %2 ausgelegt.</translation>
    </message>
    <message>
        <source>%1 holds it back: the feed has too little pressure to drive more through it.</source>
        <translation>%1 bremst es: Die Zuleitung hat zu wenig Druck, um mehr hindurchzutreiben.</translation>
    </message>
    <message>
        <source>The ship has no engine whose design is known</source>
        <translation>Das Schiff hat kein Triebwerk, dessen Auslegung bekannt ist</translation>
    </message>
</context>
<context>
    <name>Turbine</name>
    <message>
        <source>Its blades are far slower than its gas, so it is only %1 efficient. Raise its rated speed, with a gearbox if the pumps cannot go faster.</source>
        <translation>Ihre Schaufeln sind viel langsamer als ihr Gas, darum erreicht sie nur %1 Wirkungsgrad. Erhöhe ihre Nenndrehzahl, mit einem Getriebe, falls die Pumpen nicht schneller können.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>the unit %1 does not fit; use one of: %2</source>
        <translation>die Einheit %1 passt nicht; möglich sind: %2</translation>
    </message>
    <message>
        <source>%1 could be two numbers; write %2 or %3</source>
        <translation>%1 ist zweideutig; schreibe %2 oder %3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 ist zu groß</translation>
    </message>
</context>
<context>
    <name>Venturi</name>
    <message>
        <source>It is not choked, so it does not meter the flow. Narrow its throat, or raise the pressure before it.</source>
        <translation>Es sperrt nicht und bemisst den Durchfluss darum nicht. Verenge seinen Hals oder erhöhe den Druck davor.</translation>
    </message>
</context>
<context>
    <name>Vessel</name>
    <message>
        <source>%1 cannot be liquid at %2; cool it below %3, or load it as the gas</source>
        <translation>%1 kann bei %2 nicht flüssig sein; kühle unter %3 oder fülle es als Gas ein</translation>
    </message>
    <message>
        <source>%1 at %2 boils below %3; raise the pressure or cool it</source>
        <translation>%1 siedet bei %2 unterhalb von %3; erhöhe den Druck oder senke die Temperatur</translation>
    </message>
    <message>
        <source>%1 at %2 condenses above %3; choose another gas or lower the pressure</source>
        <translation>%1 kondensiert bei %2 oberhalb von %3; wähle ein anderes Gas oder senke den Druck</translation>
    </message>
</context>
<context>
    <name>Voyage</name>
    <message>
        <source>Salvage parts and propellant from %1, then move on.</source>
        <translation>Berge Teile und Treibstoff von %1 und flieg dann weiter.</translation>
    </message>
    <message>
        <source>Drill %1 for ice and ore, or move on.</source>
        <translation>Bohre auf %1 nach Eis und Erz oder flieg weiter.</translation>
    </message>
    <message>
        <source>Get away from %1.</source>
        <translation>Entferne dich von %1.</translation>
    </message>
    <message>
        <source>Trade with %1, then move on.</source>
        <translation>Handle mit %1 und flieg dann weiter.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Die Reise ist zu Ende.</translation>
    </message>
    <message>
        <source>The ship cannot turn. Its thrusters need gas, or call the salvor.</source>
        <translation>Das Schiff kann nicht drehen. Versorge seine Steuerdüsen mit Gas oder ruf den Bergungsdienst.</translation>
    </message>
    <message>
        <source>Reach the target, and come alongside.</source>
        <translation>Erreiche das Ziel und geh längsseits.</translation>
    </message>
    <message>
        <source>No other contact is within reach. Refuel or refit here, or call the salvor.</source>
        <translation>Kein anderer Kontakt ist in Reichweite. Tanke oder baue hier um, oder ruf den Bergungsdienst.</translation>
    </message>
    <message>
        <source>You are stranded: no contact is within reach. Lighten the ship, or call the salvor.</source>
        <translation>Du bist gestrandet: Kein Kontakt ist in Reichweite. Mach das Schiff leichter oder ruf den Bergungsdienst.</translation>
    </message>
    <message>
        <source>Choose a contact further out, and fly to it.</source>
        <translation>Wähle einen Kontakt weiter draußen und flieg hin.</translation>
    </message>
    <message>
        <source>%1 is adrift, and will pay. Help, or move on.</source>
        <translation>%1 treibt und wird zahlen. Hilf oder zieh weiter.</translation>
    </message>
    <message>
        <source>The wreck is tumbling. Turn until you spin as it does, or grapple it.</source>
        <translation>Das Wrack taumelt. Drehe dich, bis du so schnell drehst wie es, oder fange es mit dem Enterhaken.</translation>
    </message>
    <message>
        <source>The engine does not run yet. Work through the checklist.</source>
        <translation>Das Triebwerk läuft noch nicht. Arbeite die Checkliste ab.</translation>
    </message>
    <message>
        <source>The engine barely runs. Find its fault on the test stand.</source>
        <translation>Das Triebwerk läuft kaum. Den Fehler auf dem Prüfstand suchen.</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Come alongside a derelict first</source>
        <translation>Geh zuerst bei einem Wrack längsseits</translation>
    </message>
    <message>
        <source>The hold has no spare %1 like that. Parts are salvaged or bought</source>
        <translation>Im Laderaum liegt kein solches Ersatzteil (%1). Teile werden geborgen oder gekauft</translation>
    </message>
    <message>
        <source>In Explorer a pipe starts empty</source>
        <translation>In Explorer ist ein Rohr anfangs leer</translation>
    </message>
    <message>
        <source>The derelict has no part %1</source>
        <translation>Das Wrack hat kein Teil %1</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>%1 holds no liquid</source>
        <translation>%1 enthält keine Flüssigkeit</translation>
    </message>
</context>
<context>
    <name>World</name>
    <message>
        <source>That is not a state of %1</source>
        <translation>Das ist kein Zustand von %1</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>tunable</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>%1 has nothing to switch</source>
        <translation>An %1 gibt es nichts zu schalten</translation>
    </message>
    <message>
        <source>There is no port %1</source>
        <translation>Es gibt keinen Anschluss %1</translation>
    </message>
    <message>
        <source>No hose has that bore and length</source>
        <translation>Kein Schlauch hat diese Nennweite und Länge</translation>
    </message>
    <message>
        <source>The hose does not reach: those ports are %1 apart</source>
        <translation>Der Schlauch reicht nicht: Die Anschlüsse liegen %1 auseinander</translation>
    </message>
    <message>
        <source>Park on a pad or a runway to refuel and recharge</source>
        <translation>Parke zum Tanken und Laden auf einem Landeplatz oder einer Piste</translation>
    </message>
    <message>
        <source>Refuelled and recharged.</source>
        <translation>Getankt und geladen.</translation>
    </message>
    <message>
        <source>That is not a place</source>
        <translation>Das ist kein Ort</translation>
    </message>
    <message>
        <source>control group</source>
        <translation>Steuergruppe</translation>
    </message>
    <message>
        <source>The level is not a number</source>
        <translation>Die Stellung ist keine Zahl</translation>
    </message>
    <message>
        <source>That ship cannot be the target</source>
        <translation>Dieses Schiff kann nicht das Ziel sein</translation>
    </message>
    <message>
        <source>site</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>A burn needs a time and a size</source>
        <translation>Ein Manöver braucht Zeitpunkt und Stärke</translation>
    </message>
    <message>
        <source>There is no ship %1</source>
        <translation>Es gibt kein Schiff %1</translation>
    </message>
    <message>
        <source>The target has been lost from sight, and is cleared.</source>
        <translation>Das Ziel ist außer Sicht und wurde abgewählt.</translation>
    </message>
    <message>
        <source>That cannot be done in this kind of game</source>
        <translation>Das geht in dieser Art von Spiel nicht</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>The ship is held on the stand. Let it fly free first</source>
        <translation>Das Schiff steht auf dem Prüfstand. Lass es zuerst frei fliegen</translation>
    </message>
    <message>
        <source>There is room for at most %1 ships</source>
        <translation>Es ist Platz für höchstens %1 Schiffe</translation>
    </message>
    <message>
        <source>The value to hold is too large, or is not a number</source>
        <translation>Der Sollwert ist zu groß oder keine Zahl</translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>Vacuum Isp</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Vakuum-Isp</translation>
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
        <translation>Brennkammerdruck</translation>
    </message>
    <message>
        <source>Fuel pump outlet</source>
        <extracomment>name in engines.json
----------
name in lessons/cavitation.json</extracomment>
        <translation>Auslass Brennstoffpumpe</translation>
    </message>
    <message>
        <source>Oxidiser pump outlet</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Auslass Oxidatorpumpe</translation>
    </message>
    <message>
        <source>Turbine inlet</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Turbineneinlass</translation>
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
        <translation>Schub</translation>
    </message>
    <message>
        <source>Turbine power</source>
        <extracomment>name in engines.json
----------
name in lessons/booster-engine.json</extracomment>
        <translation>Turbinenleistung</translation>
    </message>
    <message>
        <source>Fuel pump outlet (1973 design, at 22.3 MPa)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Auslass Brennstoffpumpe (Entwurf von 1973, bei 22,3 MPa)</translation>
    </message>
    <message>
        <source>Oxidiser pump outlet (the same)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Auslass Oxidatorpumpe (ebenso)</translation>
    </message>
    <message>
        <source>Turbine inlet (the same)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Turbineneinlass (ebenso)</translation>
    </message>
    <message>
        <source>Gas temperature</source>
        <extracomment>name in engines.json
----------
name in lessons/one-propellant.json
----------
name in parts/fragments.json</extracomment>
        <translation>Gastemperatur</translation>
    </message>
    <message>
        <source>Drifter</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Bummler</translation>
    </message>
    <message>
        <source>Fugitive</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Flüchtiger</translation>
    </message>
    <message>
        <source>The Adversary follows, and you have a fair start.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Der Widersacher folgt dir, und du hast einen ordentlichen Vorsprung.</translation>
    </message>
    <message>
        <source>Quarry</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Gejagter</translation>
    </message>
    <message>
        <source>The Adversary is faster and closer, and wrecks are in worse repair.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Der Widersacher ist schneller und näher, die Wracks maroder.</translation>
    </message>
    <message>
        <source>The Shallows</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Die Untiefen</translation>
    </message>
    <message>
        <source>The Scrap Belt</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Der Schrottgürtel</translation>
    </message>
    <message>
        <source>The Freight Lanes</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Die Frachtrouten</translation>
    </message>
    <message>
        <source>The Breakers</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Die Brandung</translation>
    </message>
    <message>
        <source>The Rim</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Der Rand</translation>
    </message>
    <message>
        <source>Cold gas</source>
        <extracomment>name in explorer.json
----------
name in ships/cold-gas.json</extracomment>
        <translation>Kaltgas</translation>
    </message>
    <message>
        <source>Monopropellant</source>
        <extracomment>name in explorer.json
----------
name in lessons/one-propellant.json
----------
name in ships/monopropellant.json</extracomment>
        <translation>Monergol</translation>
    </message>
    <message>
        <source>Pressure-fed storables</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Druckförderung, lagerfähig</translation>
    </message>
    <message>
        <source>Electric pumps</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Elektropumpen</translation>
    </message>
    <message>
        <source>Gas generator</source>
        <extracomment>name in explorer.json
----------
name in ships/gas-generator.json</extracomment>
        <translation>Gasgenerator</translation>
    </message>
    <message>
        <source>Expander cycle</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Expanderverfahren</translation>
    </message>
    <message>
        <source>Staged combustion</source>
        <extracomment>name in explorer.json
----------
name in lessons/staged-combustion.json</extracomment>
        <translation>Hauptstromverfahren</translation>
    </message>
    <message>
        <source>Nuclear thermal</source>
        <extracomment>name in explorer.json
----------
name in ships/nuclear.json</extracomment>
        <translation>Nuklearthermisch</translation>
    </message>
    <message>
        <source>Ore</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Erz</translation>
    </message>
    <message>
        <source>Survey instruments</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Vermessungsgeräte</translation>
    </message>
    <message>
        <source>Medicine</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Arzneimittel</translation>
    </message>
    <message>
        <source>Platinum sponge</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Platinschwamm</translation>
    </message>
    <message>
        <source>Seed stock</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Saatgut</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>name in fluids/fluids.json
----------
name in parts/mining.json
----------
name in parts/power.json</extracomment>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <extracomment>name in fluids/fluids.json
----------
name in parts/power.json</extracomment>
        <translation>Wasserstoff</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <extracomment>name in fluids/fluids.json
----------
name in parts/power.json</extracomment>
        <translation>Sauerstoff</translation>
    </message>
    <message>
        <source>Methane</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Methan</translation>
    </message>
    <message>
        <source>Kerosene</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Kerosin</translation>
    </message>
    <message>
        <source>Ethanol</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Ethanol</translation>
    </message>
    <message>
        <source>Ammonia</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Ammoniak</translation>
    </message>
    <message>
        <source>Nitrous oxide</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Lachgas</translation>
    </message>
    <message>
        <source>Hydrazine</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Hydrazin</translation>
    </message>
    <message>
        <source>Monomethylhydrazine</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Monomethylhydrazin</translation>
    </message>
    <message>
        <source>Nitrogen tetroxide</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Distickstofftetroxid</translation>
    </message>
    <message>
        <source>Hydrogen peroxide, 90%</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Wasserstoffperoxid, 90 %</translation>
    </message>
    <message>
        <source>Helium</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Helium</translation>
    </message>
    <message>
        <source>Nitrogen</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Stickstoff</translation>
    </message>
    <message>
        <source>Xenon</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Xenon</translation>
    </message>
    <message>
        <source>Dense, safe and easy to pump. It can be mined as ice, and split into hydrogen and oxygen.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Dicht, ungefährlich und leicht zu pumpen. Es lässt sich als Eis abbauen und in Wasserstoff und Sauerstoff spalten.</translation>
    </message>
    <message>
        <source>The fuel with the fastest exhaust, and the best coolant. It is so light and cold that it needs large, insulated tanks.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Der Brennstoff mit dem schnellsten Abgas und das beste Kühlmittel. Er ist so leicht und kalt, dass er große, isolierte Tanks braucht.</translation>
    </message>
    <message>
        <source>The usual oxidiser. As a liquid it boils off slowly, and makes a pump cavitate unless its tank is under pressure.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Der übliche Oxidator. Flüssig verdampft er langsam und lässt eine Pumpe kavitieren, wenn sein Tank nicht unter Druck steht.</translation>
    </message>
    <message>
        <source>A cold fuel between kerosene and hydrogen in both density and exhaust speed.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein kalter Brennstoff, in Dichte und Ausströmtempo zwischen Kerosin und Wasserstoff.</translation>
    </message>
    <message>
        <source>A dense fuel that keeps at room temperature. It feeds rockets and aircraft alike.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein dichter Brennstoff, lagerfähig bei Raumtemperatur. Er speist Raketen wie Flugzeuge.</translation>
    </message>
    <message>
        <source>A mild fuel that keeps at room temperature, and burns cooler than kerosene.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein milder Brennstoff, der bei Raumtemperatur lagerfähig ist und kühler brennt als Kerosin.</translation>
    </message>
    <message>
        <source>Its own vapour pushes it out of the tank. Its light molecules suit a resistojet.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Sein eigener Dampf drückt es aus dem Tank. Seine leichten Moleküle eignen sich für einen Resistojet.</translation>
    </message>
    <message>
        <source>An oxidiser whose own vapour pushes it out of the tank. The pressure sags as the tank cools.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein Oxidator, den sein eigener Dampf aus dem Tank drückt. Der Druck sackt ab, wenn der Tank abkühlt.</translation>
    </message>
    <message>
        <source>A fuel that needs no oxidiser: a catalyst bed breaks it into hot gas.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein Brennstoff, der keinen Oxidator braucht: Ein Katalysatorbett zersetzt ihn zu heißem Gas.</translation>
    </message>
    <message>
        <source>A fuel that keeps at room temperature, and needs no igniter with nitrogen tetroxide.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein Brennstoff, der bei Raumtemperatur lagerfähig ist und mit Distickstofftetroxid keinen Zünder braucht.</translation>
    </message>
    <message>
        <source>A dense oxidiser that keeps in a closed tank at room temperature.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein dichter Oxidator, im geschlossenen Tank bei Raumtemperatur lagerfähig.</translation>
    </message>
    <message>
        <source>A dense oxidiser. Alone, a catalyst bed breaks it into steam and oxygen.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein dichter Oxidator. Allein zerfällt er in einem Katalysatorbett zu Wasserdampf und Sauerstoff.</translation>
    </message>
    <message>
        <source>The lightest gas that does not burn, and so the best for pushing liquids out of tanks.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Das leichteste Gas, das nicht brennt, und damit das beste, um Flüssigkeiten aus Tanks zu drücken.</translation>
    </message>
    <message>
        <source>A harmless gas for small thrusters, and for pushing liquids out of tanks.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein harmloses Gas für kleine Steuerdüsen und um Flüssigkeiten aus Tanks zu drücken.</translation>
    </message>
    <message>
        <source>A heavy gas that packs tightly in a bottle. It is the best propellant for an ion thruster.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein schweres Gas, das sich dicht in eine Flasche packen lässt. Der beste Treibstoff für ein Ionentriebwerk.</translation>
    </message>
    <message>
        <source>Gas pushes the water out. The pressure falls as the gas spreads.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>Gas drückt das Wasser hinaus. Der Druck fällt, während sich das Gas ausdehnt.</translation>
    </message>
    <message>
        <source>A valve opens, and shuts again.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Ein Ventil öffnet und schließt wieder.</translation>
    </message>
    <message>
        <source>A narrow bore costs pressure even when it is wide open.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Eine kleine Nennweite kostet Druck, auch wenn es ganz offen ist.</translation>
    </message>
    <message>
        <source>The pressure on the left rises above that on the right, then falls below it. Nothing flows back.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Der Druck links steigt über den rechts und fällt dann darunter. Nichts fließt zurück.</translation>
    </message>
    <message>
        <source>Fitted backwards, it blocks the line.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Verkehrt eingebaut sperrt es die Leitung.</translation>
    </message>
    <message>
        <source>The inlet&apos;s pressure doubles, but the outlet&apos;s hardly moves.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Der Druck am Einlass verdoppelt sich, der am Auslass ändert sich kaum.</translation>
    </message>
    <message>
        <source>It cannot raise a pressure: once the inlet falls below the set pressure, the outlet falls with it.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Er kann keinen Druck erhöhen: Fällt der Einlass unter den Solldruck, fällt der Auslass mit.</translation>
    </message>
    <message>
        <source>The pressure rises until the valve cracks open, then falls until it shuts.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Der Druck steigt, bis das Ventil anspricht, und fällt dann, bis es schließt.</translation>
    </message>
    <message>
        <source>With too narrow a bore, the pressure goes on rising though it is open.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Bei zu kleiner Nennweite steigt der Druck weiter, obwohl es offen ist.</translation>
    </message>
    <message>
        <source>The supply&apos;s pressure falls and rises.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>Der Druck der Versorgung fällt und steigt.</translation>
    </message>
    <message>
        <source>A bottle of nitrogen empties through a nozzle.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>Eine Flasche Stickstoff leert sich durch eine Düse.</translation>
    </message>
    <message>
        <source>Two propellants that light on contact meet in the chamber.</source>
        <extracomment>description in handbook/parts.json
----------
description in handbook/topics.json</extracomment>
        <translation>Zwei Treibstoffe, die bei Kontakt zünden, treffen sich in der Kammer.</translation>
    </message>
    <message>
        <source>Propellant that pools before it lights goes off all at once: a hard start. Switch the igniter on before the valves open.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Treibstoff, der sich vor der Zündung ansammelt, geht auf einen Schlag hoch: ein harter Start. Schalte den Zünder ein, bevor die Ventile öffnen.</translation>
    </message>
    <message>
        <source>A gas-generator engine starts.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Ein Gasgenerator-Triebwerk startet.</translation>
    </message>
    <message>
        <source>Hydrazine breaks down into hot gas.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Hydrazin zerfällt zu heißem Gas.</translation>
    </message>
    <message>
        <source>Any other fluid passes through it cold.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Jedes andere Fluid strömt kalt hindurch.</translation>
    </message>
    <message>
        <source>The igniter sparks before the valves open, and the chamber lights.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Der Zünder funkt, bevor die Ventile öffnen, und die Kammer zündet.</translation>
    </message>
    <message>
        <source>The drums turn, and the core heats hydrogen.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Die Trommeln drehen sich, und der Kern erhitzt Wasserstoff.</translation>
    </message>
    <message>
        <source>The heater comes on, and the specific impulse rises.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Die Heizung geht an, und der spezifische Impuls steigt.</translation>
    </message>
    <message>
        <source>With flat batteries it is only a cold-gas nozzle.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Mit leeren Batterien ist er nur eine Kaltgasdüse.</translation>
    </message>
    <message>
        <source>Sunlight and a trickle of xenon give a small, steady push.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Sonnenlicht und ein wenig Xenon geben einen kleinen, stetigen Schub.</translation>
    </message>
    <message>
        <source>It stops when the batteries are flat.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Sind die Batterien leer, steht das Teil still.</translation>
    </message>
    <message>
        <source>A battery drives a pump that throws water.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Eine Batterie treibt eine Pumpe, die Wasser ausstößt.</translation>
    </message>
    <message>
        <source>A motor spins a pump up, and the water leaves faster.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Ein Motor fährt eine Pumpe hoch, und das Wasser tritt schneller aus.</translation>
    </message>
    <message>
        <source>Gas spins a turbine, whose generator charges a battery.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Gas treibt eine Turbine, deren Generator eine Batterie lädt.</translation>
    </message>
    <message>
        <source>With no load on its shaft it runs away, as when a pump runs dry.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Ohne Last an der Welle geht sie durch, etwa wenn eine Pumpe trockenläuft.</translation>
    </message>
    <message>
        <source>Hydrogen cools the chamber, and the heat that it gains drives the turbine.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Wasserstoff kühlt die Kammer, und die aufgenommene Wärme treibt die Turbine.</translation>
    </message>
    <message>
        <source>Hot water warms cold ethanol.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Heißes Wasser erwärmt kaltes Ethanol.</translation>
    </message>
    <message>
        <source>Hot nitrogen cools on its way to a thermometer.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Heißer Stickstoff kühlt auf dem Weg zu einem Thermometer ab.</translation>
    </message>
    <message>
        <source>It sheds little heat unless it is hot.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Er strahlt nur wenig Wärme ab, solange er nicht heiß ist.</translation>
    </message>
    <message>
        <source>A solar panel and a radioisotope generator charge a small battery.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Ein Solarpanel und ein Radioisotopengenerator laden eine kleine Batterie.</translation>
    </message>
    <message>
        <source>When all are flat, whatever needs electricity stops.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Sind alle leer, steht alles still, was Strom braucht.</translation>
    </message>
    <message>
        <source>Hydrogen and oxygen charge a battery.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Wasserstoff und Sauerstoff laden eine Batterie.</translation>
    </message>
    <message>
        <source>It stops if either gas runs out.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Sie setzt aus, wenn eines der Gase ausgeht.</translation>
    </message>
    <message>
        <source>A drill digs ice, and a melter sends the water to a tank.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Ein Bohrer fördert Eis, und ein Schmelzer schickt das Wasser in einen Tank.</translation>
    </message>
    <message>
        <source>Water is split, and the hydrogen is parted from the oxygen.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Wasser wird gespalten und der Wasserstoff vom Sauerstoff getrennt.</translation>
    </message>
    <message>
        <source>Warm oxygen leaves as a liquid.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Warmer Sauerstoff tritt flüssig aus.</translation>
    </message>
    <message>
        <source>With too much flow for its power, the fluid leaves warmer than the thermostat asks.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Bei zu viel Durchfluss für ihre Leistung tritt das Fluid wärmer aus, als der Thermostat verlangt.</translation>
    </message>
    <message>
        <source>It fires in short puffs.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Sie feuert in kurzen Stößen.</translation>
    </message>
    <message>
        <source>The wheel winds one way, and the ship turns the other.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Das Rad läuft in die eine Richtung hoch, und das Schiff dreht sich in die andere.</translation>
    </message>
    <message>
        <source>Two ships drift together and latch.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Zwei Schiffe treiben aufeinander zu und rasten ein.</translation>
    </message>
    <message>
        <source>Ports that meet too fast or askew do not latch.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Stutzen, die sich zu schnell oder schief treffen, rasten nicht ein.</translation>
    </message>
    <message>
        <source>It fires, and the lower tank drifts away.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Er löst aus, und der untere Tank treibt davon.</translation>
    </message>
    <message>
        <source>A plane at full throttle gathers speed along the runway.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Ein Flugzeug nimmt mit Vollgas auf der Piste Fahrt auf.</translation>
    </message>
    <message>
        <source>At too steep an angle to the wind it stalls, and loses its lift.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Bei zu steilem Winkel zum Wind reißt die Strömung ab, und der Auftrieb geht verloren.</translation>
    </message>
    <message>
        <source>It stops without air or fuel.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Ohne Luft oder Brennstoff steht das Teil still.</translation>
    </message>
    <message>
        <source>A helicopter lifts off.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Ein Hubschrauber hebt ab.</translation>
    </message>
    <message>
        <source>Meeting the ground faster than its safe speed is a crash.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Wer schneller als mit der maximalen Sinkrate aufsetzt, zerschellt.</translation>
    </message>
    <message>
        <source>A lander drops onto the Moon.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Eine Landefähre setzt auf dem Mond auf.</translation>
    </message>
    <message>
        <source>It opens, fills and slows the fall.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Er öffnet sich, füllt sich und bremst den Fall.</translation>
    </message>
    <message>
        <source>Too strong a wind tears it away. Open it once the ship has slowed.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Zu starker Fahrtwind reißt ihn ab. Öffne ihn erst, wenn das Schiff langsamer ist.</translation>
    </message>
    <message>
        <source>A capsule meets the air at 7 km/s.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Eine Kapsel trifft mit 7 km/s auf die Luft.</translation>
    </message>
    <message>
        <source>Hull that sticks out beyond it burns up.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Rumpf, der über ihn hinausragt, verglüht.</translation>
    </message>
    <message>
        <source>It trims a valve to hold the flow, even when the supply&apos;s pressure drops.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Er stellt ein Ventil nach, um den Durchfluss zu halten, auch wenn der Druck der Versorgung fällt.</translation>
    </message>
    <message>
        <source>Too quick a rate makes it hunt. If it drives the reading away from the target, reverse it.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Bei zu hoher Stellrate schwingt er. Treibt er den Messwert vom Sollwert weg, schalte „Umgekehrt“ ein.</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Pick a tank, a valve and a nozzle from the parts, and click to place each. {turn-right} turns the part in hand, and {back-out} puts it down.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Wähle aus den Teilen einen Tank, ein Ventil und eine Düse und platziere sie je mit einem Klick. {turn-right} dreht das Teil in der Hand, und {back-out} legt es weg.</translation>
    </message>
    <message>
        <source>Drag from the tank&apos;s gas port to the valve&apos;s inlet, then from its outlet to the nozzle. Double-click the valve to open it.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Ziehe vom Gasanschluss des Tanks zum Einlass des Ventils, dann von dessen Auslass zur Düse. Doppelklicke auf das Ventil, um es zu öffnen.</translation>
    </message>
    <message>
        <source>Click anything to read it, tune it and plot it. {pause} pauses, and {restart} starts again with full tanks.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Klicke etwas an, um es abzulesen, einzustellen und im Diagramm zu sehen. {pause} pausiert, und {restart} startet mit vollen Tanks neu.</translation>
    </message>
    <message>
        <source>Point at anything and press {handbook} for its page in this book.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Zeige auf etwas und drücke {handbook}, um seine Seite in diesem Buch zu öffnen.</translation>
    </message>
    <message>
        <source>Pipes</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Rohre</translation>
    </message>
    <message>
        <source>Fluid flows from high pressure to low. A pipe&apos;s width shows its bore, its colour the fluid, and its moving marks the flow.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Fluid strömt von hohem zu niedrigem Druck. Die Breite eines Rohrs zeigt seine Nennweite, die Farbe das Fluid, und die wandernden Marken zeigen den Durchfluss.</translation>
    </message>
    <message>
        <source>Drag from one port to another to lay one. Pipes join wherever they share a corner; two that cross inside a tile do not. An open end is capped.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Ziehe von einem Anschluss zum anderen, um eines zu verlegen. Rohre verbinden sich, wo sie eine Ecke teilen; zwei, die sich in einem Feld kreuzen, tun das nicht. Ein freies Ende ist verschlossen.</translation>
    </message>
    <message>
        <source>Friction costs pressure. For the same flow, half the bore costs about thirty times as much. A pipe bursts at twice its rating.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Reibung kostet Druck. Bei gleichem Durchfluss kostet die halbe Nennweite etwa dreißigmal so viel. Ein Rohr birst beim doppelten Nenndruck.</translation>
    </message>
    <message>
        <source>Building</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Pick a part and click to place it; dropped on a pipe, it goes into the line. {search} searches the parts. Drag a part to move it, and its pipes follow.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Wähle ein Teil und platziere es mit einem Klick; auf einem Rohr abgelegt, wird es in die Leitung eingesetzt. {search} durchsucht die Teile. Ziehe ein Teil, um es zu verschieben, und seine Rohre folgen.</translation>
    </message>
    <message>
        <source>{shaft} joins turning parts on a shaft. {symmetry} repeats what you do across the centre line. {copy} and {paste} copy whole assemblies, and the Blueprints tab keeps them.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{shaft} kuppelt drehende Teile auf einer Welle. {symmetry} wiederholt jenseits der Mittellinie, was du tust. {copy} und {paste} kopieren ganze Baugruppen, und der Reiter „Vorlagen“ bewahrt sie auf.</translation>
    </message>
    <message>
        <source>The ship is always live: you can build, tune and undo while it burns.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Das Schiff ist immer in Betrieb: Du kannst bauen, einstellen und rückgängig machen, während die Triebwerke laufen.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>It shows the readings and settings of whatever is selected, or else of the ship. With several parts selected, a change goes to them all.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Er zeigt die Messwerte und Einstellungen der Auswahl, sonst die des Schiffs. Sind mehrere Teile ausgewählt, gilt eine Änderung für alle.</translation>
    </message>
    <message>
        <source>Type a value in any usual unit, such as 35 bar or 500 psi. A bare number is in the unit on show.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Gib einen Wert in jeder üblichen Einheit ein, etwa 35 bar oder 500 psi. Eine bloße Zahl gilt in der angezeigten Einheit.</translation>
    </message>
    <message>
        <source>Running a test</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Einen Test fahren</translation>
    </message>
    <message>
        <source>{ignite} runs the start sequence, and {stop} the stop sequence. {restart} fills the tanks and puts the clock back to zero.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{ignite} führt die Startsequenz aus und {stop} die Stoppsequenz. {restart} füllt die Tanks und stellt die Uhr auf null.</translation>
    </message>
    <message>
        <source>The test stand holds the ship with 1 g toward the tail, which keeps liquid over a tank&apos;s outlet. In space, liquid floats until there is thrust.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Der Prüfstand hält das Schiff mit 1 g in Richtung Heck, sodass die Flüssigkeit über dem Auslass eines Tanks bleibt. Im All schwebt sie, bis es Schub gibt.</translation>
    </message>
    <message>
        <source>Plots</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>They show the last minute of whatever is selected. {pin} pins the selection, so that it stays while you look at something else.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Sie zeigen die letzte Minute der Auswahl. {pin} heftet die Auswahl an, damit sie bleibt, während du etwas anderes ansiehst.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Each row waits, then sets one setting of one part, at once or over a time. It can also wait for a reading to pass a value.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Jede Zeile wartet und setzt dann eine Einstellung eines Teils, sofort oder über eine Dauer. Sie kann auch warten, bis ein Messwert eine Schwelle passiert.</translation>
    </message>
    <message>
        <source>Order matters: start the igniter, then open the valves, then bring the pumps up.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Die Reihenfolge zählt: erst den Zünder einschalten, dann die Ventile öffnen, dann die Pumpen hochfahren.</translation>
    </message>
    <message>
        <source>Events and warnings</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Ereignisse und Warnungen</translation>
    </message>
    <message>
        <source>Each warning and failure is listed with its cause and its cure. Click one to select its part. In a cascade of failures, the first is the cause.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Jede Warnung und jeder Ausfall steht mit Ursache und Abhilfe in der Liste. Klicke auf einen Eintrag, um sein Teil auszuwählen. In einer Kette von Ausfällen ist der erste die Ursache.</translation>
    </message>
    <message>
        <source>A broken part stays broken until {repair} repairs it or the ship is restarted.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Ein defektes Teil bleibt defekt, bis {repair} es repariert oder das Schiff neu gestartet wird.</translation>
    </message>
    <message>
        <source>Design report</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Entwurfsbericht</translation>
    </message>
    <message>
        <source>The report fires a copy of the ship, and tells you its thrust and delta-v, or why it will not run.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Der Bericht zündet eine Kopie des Schiffs und nennt dir Schub und Delta-v oder den Grund, warum es nicht läuft.</translation>
    </message>
    <message>
        <source>Pressure Path shows where the pressure goes between tank and nozzle. Sweep tries one setting over a range, and plots the result.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>„Druckverlauf“ zeigt, wo der Druck zwischen Tank und Düse bleibt. „Messreihe“ probiert eine Einstellung über einen Bereich aus und trägt das Ergebnis auf.</translation>
    </message>
    <message>
        <source>Schematic</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Fließbild</translation>
    </message>
    <message>
        <source>{schematic} draws the same ship as an engineer&apos;s diagram, with tanks at the top, nozzles at the bottom and live readings between.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{schematic} zeichnet dasselbe Schiff als technisches Fließbild, mit den Tanks oben, den Düsen unten und laufenden Messwerten dazwischen.</translation>
    </message>
    <message>
        <source>Flying</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>Pick a scenario, or a place from the Fly menu. Each button of the controls shows its key. Hold Shift to steer gently.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Wähle ein Szenario oder einen Ort im Menü „Flug“. Jede Schaltfläche der Steuerung zeigt ihre Taste. Halte Umschalt, um sanft zu steuern.</translation>
    </message>
    <message>
        <source>A control group works several parts with one key, as the throttle does. Groups belong to the ship, and are changed in the Groups pane.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Eine Steuergruppe betätigt mehrere Teile mit einer Taste, so wie der Schubhebel. Gruppen gehören zum Schiff und werden im Bereich „Gruppen“ geändert.</translation>
    </message>
    <message>
        <source>Thrust that does not point through the centre of mass turns the ship. Steer with a gimbal, thrusters or a reaction wheel.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Schub, der nicht durch den Schwerpunkt geht, dreht das Schiff. Steuere mit einem schwenkbaren Triebwerk, Steuerdüsen oder einem Reaktionsrad.</translation>
    </message>
    <message>
        <source>Spacemap</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Raumkarte</translation>
    </message>
    <message>
        <source>It shows where the ship has been and where it will coast. Plan a burn on the path ahead, and the autopilot can fly it.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Sie zeigt, wo das Schiff war und wohin es treiben wird. Plane ein Manöver auf der Bahn voraus, und der Autopilot kann es fliegen.</translation>
    </message>
    <message>
        <source>The circuit behind the pipes</source>
        <extracomment>name in handbook/topics.json
----------
name in lessons/circuit.json</extracomment>
        <translation>Die Schaltung hinter den Rohren</translation>
    </message>
    <message>
        <source>The plumbing is solved as a circuit: pressure is its voltage, and mass flow its current. The Debug layout shows its nodes and elements, what was left out as idle, and the ledgers of mass and energy.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Die Verrohrung wird wie eine Schaltung gelöst: Der Druck ist ihre Spannung, der Massenstrom ihr Strom. Das Layout „Debug“ zeigt ihre Knoten und Elemente, was als untätig weggelassen wurde, und die Bilanzen von Masse und Energie.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>On the canvas, the arrows move a cursor from tile to tile. Enter clicks there, and {cursor-double-click} double-clicks. {cursor-part} goes to the next part, and {cursor-corner} round its ports.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Auf der Baufläche bewegen die Pfeiltasten einen Cursor von Feld zu Feld. Eingabe klickt dort, und {cursor-double-click} doppelklickt. {cursor-part} springt zum nächsten Teil und {cursor-corner} reihum zu dessen Anschlüssen.</translation>
    </message>
    <message>
        <source>To place a part, press {search}, type its name and press Enter. To lay a pipe, press {pipe}, then Enter on each of two ports. {cursor-grab} grabs, for a drag.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Um ein Teil zu platzieren, drücke {search}, tippe seinen Namen und drücke Eingabe. Um ein Rohr zu verlegen, drücke {pipe} und dann Eingabe auf jedem der zwei Anschlüsse. {cursor-grab} greift zum Ziehen.</translation>
    </message>
    <message>
        <source>{next-pane} goes from pane to pane, and Tab from control to control. {commands} finds any command, and {settings} lets you change its key.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>{next-pane} wechselt von Bereich zu Bereich und Tab von Element zu Element. {commands} findet jeden Befehl, und mit {settings} änderst du seine Taste.</translation>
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
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>How fluid gets from one place to another, and how to make it behave.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Wie ein Fluid von einem Ort zum anderen kommt und wie du es bändigst.</translation>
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
        <translation>Triebwerke</translation>
    </message>
    <message>
        <source>From a puff of gas to a turbopump, one idea at a time.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Vom Gasstoß zur Turbopumpe, eine Idee nach der anderen.</translation>
    </message>
    <message>
        <source>Ships</source>
        <extracomment>name in lessons.json</extracomment>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>What an engine needs round it to go somewhere.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Was ein Triebwerk um sich herum braucht, um irgendwohin zu kommen.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>name in lessons.json</extracomment>
        <translation>Herausforderungen</translation>
    </message>
    <message>
        <source>Broken engines and tight limits. Your best result is kept.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Defekte Triebwerke und enge Grenzen. Dein bestes Ergebnis wird gespeichert.</translation>
    </message>
    <message>
        <source>Balance and steering</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Gleichgewicht und Steuern</translation>
    </message>
    <message>
        <source>Thrust that misses the centre of mass turns the ship.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Schub, der am Schwerpunkt vorbeigeht, dreht das Schiff.</translation>
    </message>
    <message>
        <source>Push off centre</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Außermittig schieben</translation>
    </message>
    <message>
        <source>This ship is floating free, and its one nozzle is far to the left. Press Start, and watch the stars.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Dieses Schiff schwebt frei, und seine einzige Düse sitzt weit links. Drücke „Start“ und beobachte die Sterne.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>The view stays with the ship, so it is the sky that turns.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Die Ansicht bleibt beim Schiff, also dreht sich der Himmel.</translation>
    </message>
    <message>
        <source>Press S, and wait a few seconds.</source>
        <extracomment>help in lessons/balance.json
----------
help in lessons/power.json</extracomment>
        <translation>Drücke S und warte ein paar Sekunden.</translation>
    </message>
    <message>
        <source>A push that misses the centre of mass is a torque, and in space nothing stops the spin.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Schub, der am Schwerpunkt vorbeigeht, erzeugt ein Drehmoment, und im All bremst nichts die Drehung.</translation>
    </message>
    <message>
        <source>Balance it</source>
        <extracomment>name in lessons/balance.json
----------
name in lessons/circuit.json</extracomment>
        <translation>Ausgleichen</translation>
    </message>
    <message>
        <source>Cancelling the torque stops the spin from growing, but does not take it away.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Heben sich die Drehmomente auf, wird die Drehung nicht mehr schneller, aber sie hört auch nicht auf.</translation>
    </message>
    <message>
        <source>The two together push through the centre of mass.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Zusammen schieben die beiden durch den Schwerpunkt.</translation>
    </message>
    <message>
        <source>Steer</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>An imbalance that you choose is steering. Widen one nozzle&apos;s throat, and the ship will turn away from that side.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Ein gewolltes Ungleichgewicht heißt Steuern. Weite den Düsenhals einer Düse, und das Schiff dreht von dieser Seite weg.</translation>
    </message>
    <message>
        <source>There are two nozzles</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Es gibt zwei Düsen</translation>
    </message>
    <message>
        <source>Either nozzle will do.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Welche Düse, ist egal.</translation>
    </message>
    <message>
        <source>Set the right nozzle&apos;s throat to 6 mm.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Stelle den Düsenhals der rechten Düse auf 6 mm.</translation>
    </message>
    <message>
        <source>Steering with thrust costs propellant, and every turn must be stopped again.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Steuern mit Schub kostet Treibstoff, und jede Drehung muss wieder gestoppt werden.</translation>
    </message>
    <message>
        <source>Stop without fuel</source>
        <extracomment>name in lessons/balance.json</extracomment>
        <translation>Stoppen ohne Treibstoff</translation>
    </message>
    <message>
        <source>A reaction wheel turns the ship by spinning itself the other way. Press Stop, place a wheel, and choose Kill spin under Autopilot in the Fly menu.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Ein Reaktionsrad dreht das Schiff, indem es sich selbst andersherum dreht. Drücke „Stopp“, platziere ein Rad und wähle im Menü „Flug“ unter „Autopilot“ den „Drehstopp“.</translation>
    </message>
    <message>
        <source>A wheel is fitted</source>
        <extracomment>name in lessons/balance.json
----------
name in lessons/landing.json</extracomment>
        <translation>Ein Reaktionsrad ist eingebaut</translation>
    </message>
    <message>
        <source>A wheel can soak up only so much. If it is fully wound, select it and give it more torque.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Ein Rad kann nicht beliebig viel aufnehmen. Ist es gesättigt, wähle es aus und gib ihm mehr Drehmoment.</translation>
    </message>
    <message>
        <source>Press X, place the wheel on the lit tile, and press Alt+1.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Drücke X, setze das Rad auf das leuchtende Feld und drücke Alt+1.</translation>
    </message>
    <message>
        <source>The spin has moved into the wheel. Space telescopes point themselves this way.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Die Drehung steckt jetzt im Rad. So richten sich Weltraumteleskope aus.</translation>
    </message>
    <message>
        <source>Boil-off</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Abdampfverlust</translation>
    </message>
    <message>
        <source>Liquid hydrogen will not wait for you.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>Flüssiger Wasserstoff wartet nicht auf dich.</translation>
    </message>
    <message>
        <source>Give it a way out</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Einen Ausweg schaffen</translation>
    </message>
    <message>
        <source>Hydrogen boils at 20 K, and heat leaks into this bare tank all the time. Sealed, its pressure would climb until it burst. Put a relief valve in the gap.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>Wasserstoff siedet bei 20 K, und in diesen nackten Tank dringt ständig Wärme ein. Bliebe er verschlossen, stiege der Druck, bis er birst. Setze ein Überdruckventil in die Lücke.</translation>
    </message>
    <message>
        <source>It joins the tank</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Es ist mit dem Tank verbunden</translation>
    </message>
    <message>
        <source>It joins the vent</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Es ist mit dem Ablass verbunden</translation>
    </message>
    <message>
        <source>It goes on the gas side, at the top, so that it lets out vapour and not liquid.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Es gehört oben auf die Gasseite, damit es Dampf ablässt und keine Flüssigkeit.</translation>
    </message>
    <message>
        <source>Place it on the lit tile without turning it.</source>
        <extracomment>help in lessons/boil-off.json
----------
help in lessons/first-rendezvous.json</extracomment>
        <translation>Setze das Teil auf das leuchtende Feld, ohne es zu drehen.</translation>
    </message>
    <message>
        <source>It is set to open at 1 MPa, which is all that this tank can bear.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Es öffnet bei 1 MPa, und mehr hält dieser Tank nicht aus.</translation>
    </message>
    <message>
        <source>Set it safely</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Sicher einstellen</translation>
    </message>
    <message>
        <source>Select the relief valve, and lower its cracking pressure to just under the tank&apos;s pressure. The vapour that leaves carries the heat away with it.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>Wähle das Überdruckventil aus und senke seinen Ansprechdruck knapp unter den Tankdruck. Der entweichende Dampf nimmt die Wärme mit.</translation>
    </message>
    <message>
        <source>Flow overboard</source>
        <extracomment>name in lessons/boil-off.json
----------
name in lessons/dead-thruster.json
----------
name in lessons/regulators.json</extracomment>
        <translation>Durchfluss über Bord</translation>
    </message>
    <message>
        <source>The tank is at about 200 kPa.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Im Tank herrschen etwa 200 kPa.</translation>
    </message>
    <message>
        <source>Set the cracking pressure to 200 kPa.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Stelle den Ansprechdruck auf 200 kPa.</translation>
    </message>
    <message>
        <source>The tank is safe, but it is losing fuel for as long as you wait. That loss is boil-off.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Der Tank ist sicher, verliert aber Brennstoff, solange du wartest. Das ist der Abdampfverlust.</translation>
    </message>
    <message>
        <source>Wrap it up</source>
        <extracomment>name in lessons/boil-off.json</extracomment>
        <translation>Gut einpacken</translation>
    </message>
    <message>
        <source>The cure is to keep the heat out. Select the tank and add insulation. Then let the relief valve hold 300 kPa, so that the liquid can soak up what still gets in.</source>
        <extracomment>description in lessons/boil-off.json</extracomment>
        <translation>Dagegen hilft, die Wärme fernzuhalten. Wähle den Tank aus und gib ihm eine Isolierung. Lass das Überdruckventil dann 300 kPa halten, damit die Flüssigkeit aufnehmen kann, was noch eindringt.</translation>
    </message>
    <message>
        <source>Insulation</source>
        <extracomment>name in lessons/boil-off.json
----------
name in parts/fragments.json</extracomment>
        <translation>Isolierung</translation>
    </message>
    <message>
        <source>Cracking pressure</source>
        <extracomment>name in lessons/boil-off.json
----------
name in parts/valves.json</extracomment>
        <translation>Ansprechdruck</translation>
    </message>
    <message>
        <source>Under a higher pressure, the liquid must get warmer before it boils.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Unter höherem Druck muss die Flüssigkeit wärmer werden, bevor sie siedet.</translation>
    </message>
    <message>
        <source>Set the tank&apos;s insulation to 50 mm, and the cracking pressure to 300 kPa.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Stelle die Isolierung des Tanks auf 50 mm und den Ansprechdruck auf 300 kPa.</translation>
    </message>
    <message>
        <source>That buys time, but not for ever. Probes that fly for years carry hydrazine instead.</source>
        <extracomment>help in lessons/boil-off.json</extracomment>
        <translation>Das verschafft Zeit, aber nicht ewig. Sonden, die jahrelang fliegen, nehmen deshalb Hydrazin mit.</translation>
    </message>
    <message>
        <source>Electric pumps and cavitation</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Elektropumpen und Kavitation</translation>
    </message>
    <message>
        <source>A pump can push as hard as you like, but it cannot suck.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>Eine Pumpe kann drücken, so stark du willst, aber saugen kann sie nicht.</translation>
    </message>
    <message>
        <source>Power the pumps</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Strom für die Pumpen</translation>
    </message>
    <message>
        <source>These pumps run on electricity, and the ship has none. Place a battery, and press Start.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>Diese Pumpen brauchen Strom, und das Schiff hat keinen. Platziere eine Batterie und drücke „Start“.</translation>
    </message>
    <message>
        <source>Batteries feed the whole ship with no wires.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Batterien versorgen das ganze Schiff ohne Kabel.</translation>
    </message>
    <message>
        <source>Place one on the lit tile. If you pressed Start too soon, press Restart.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Setze eine auf das leuchtende Feld. Hast du zu früh „Start“ gedrückt, drücke „Neustart“.</translation>
    </message>
    <message>
        <source>The fuel pump is working, but the oxygen pump is cavitating: its liquid boils at the inlet, and it churns bubbles.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Die Brennstoffpumpe arbeitet, aber die Sauerstoffpumpe kavitiert: Ihre Flüssigkeit siedet am Einlass, und sie quirlt nur Blasen.</translation>
    </message>
    <message>
        <source>Press on the liquid</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Druck auf die Flüssigkeit</translation>
    </message>
    <message>
        <source>Liquid oxygen is stored at its boiling point, so the least drop in pressure makes it boil. Select the oxygen tank, and raise its pressure to 400 kPa. Then press Restart.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>Flüssiger Sauerstoff lagert an seinem Siedepunkt, also siedet er beim kleinsten Druckabfall. Wähle den Sauerstofftank aus und erhöhe seinen Fülldruck auf 400 kPa. Drücke dann „Neustart“.</translation>
    </message>
    <message>
        <source>Lowest tank pressure</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Niedrigster Tankdruck</translation>
    </message>
    <message>
        <source>Set the upper tank&apos;s pressure to 400 kPa, then press Ctrl+R.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Stelle den Fülldruck des oberen Tanks auf 400 kPa und drücke dann Strg+R.</translation>
    </message>
    <message>
        <source>That is better, but much of that pressure is lost on the way to the pump.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Schon besser, aber viel von diesem Druck geht auf dem Weg zur Pumpe verloren.</translation>
    </message>
    <message>
        <source>Open up the inlet</source>
        <extracomment>name in lessons/cavitation.json</extracomment>
        <translation>Den Zulauf weiten</translation>
    </message>
    <message>
        <source>The pipe from the oxygen tank is long and thin, and friction eats the margin. Click that pipe, and give it a wider bore.</source>
        <extracomment>description in lessons/cavitation.json</extracomment>
        <translation>Das Rohr vom Sauerstofftank ist lang und dünn, und die Reibung frisst die Reserve auf. Klicke auf dieses Rohr und gib ihm eine größere Nennweite.</translation>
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
        <translation>Nichts ist defekt</translation>
    </message>
    <message>
        <source>Twice the bore loses about a thirtieth of the pressure.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Bei doppelter Nennweite sinkt der Druckverlust auf etwa ein Dreißigstel.</translation>
    </message>
    <message>
        <source>Click the pipe that ends at the lit port, and set its bore to 40 mm.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Klicke auf das Rohr, das am leuchtenden Anschluss endet, und stelle seine Nennweite auf 40 mm.</translation>
    </message>
    <message>
        <source>This is why even pump-fed rockets pressurise their tanks a little, and why their inlet pipes are so fat.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Darum setzen auch Raketen mit Pumpenförderung ihre Tanks etwas unter Druck, und darum sind ihre Zuleitungen so dick.</translation>
    </message>
    <message>
        <source>Pressure is voltage and flow is current. Balance a bridge to prove it.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>Druck ist Spannung, Durchfluss ist Strom. Eine Brücke beweist es.</translation>
    </message>
    <message>
        <source>Measure a node</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Einen Knoten messen</translation>
    </message>
    <message>
        <source>The game solves your pipes as a circuit, in which pressure is voltage, flow is current and an orifice is a resistor. Place a pressure gauge on the lit tile, and pipe it to the middle of the top branch.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>Das Spiel berechnet deine Rohre wie einen Stromkreis: Druck ist Spannung, Durchfluss ist Strom, und eine Blende ist ein Widerstand. Setze ein Manometer auf das leuchtende Feld und verbinde es mit der Mitte des oberen Zweigs.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Manometer</translation>
    </message>
    <message>
        <source>A gauge is a voltmeter: it needs one connection, and takes no flow.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Ein Manometer ist ein Voltmeter: Es braucht nur einen Anschluss, und nichts fließt hindurch.</translation>
    </message>
    <message>
        <source>Press P, and drag between the two lit ports.</source>
        <extracomment>help in lessons/circuit.json
----------
help in lessons/nozzles.json</extracomment>
        <translation>Drücke P und ziehe von einem leuchtenden Anschluss zum anderen.</translation>
    </message>
    <message>
        <source>Two equal resistors split the drop evenly, so the middle is half way from 500 to 100 kPa.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Zwei gleiche Widerstände teilen sich den Druckabfall gleichmäßig, also liegt die Mitte genau zwischen 500 und 100 kPa.</translation>
    </message>
    <message>
        <source>Bridge the branches</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Die Zweige überbrücken</translation>
    </message>
    <message>
        <source>The lower branch has its narrow hole last, so its middle is at a higher pressure. Pipe the meter&apos;s free port to the top branch, and see which way the water goes.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>Im unteren Zweig kommt die enge Blende zuletzt, also ist der Druck in seiner Mitte höher. Verbinde den freien Anschluss des Durchflussmessers mit dem oberen Zweig und sieh, wohin das Wasser fließt.</translation>
    </message>
    <message>
        <source>The meter joins the branches</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Der Durchflussmesser verbindet die Zweige</translation>
    </message>
    <message>
        <source>Flow through the meter</source>
        <extracomment>name in lessons/circuit.json
----------
name in lessons/pressure-and-flow.json
----------
name in lessons/series-and-parallel.json</extracomment>
        <translation>Durchfluss am Messgerät</translation>
    </message>
    <message>
        <source>The meter is a dead end so far, and a dead end carries nothing.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Noch ist der Durchflussmesser eine Sackgasse, und in einer Sackgasse fließt nichts.</translation>
    </message>
    <message>
        <source>This is a Wheatstone bridge. The Schematic button on the toolbar draws it as a diagram.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Das ist eine Wheatstone-Brücke. „Fließbild“ in der Werkzeugleiste zeichnet sie als Schaltplan.</translation>
    </message>
    <message>
        <source>No current flows between two points at the same voltage. Change one orifice so that the meter reads nothing, while water still runs through both branches.</source>
        <extracomment>description in lessons/circuit.json</extracomment>
        <translation>Zwischen zwei Punkten gleicher Spannung fließt kein Strom. Ändere eine Blende so, dass der Durchflussmesser null zeigt, während noch Wasser durch beide Zweige läuft.</translation>
    </message>
    <message>
        <source>Flow to the drain</source>
        <extracomment>name in lessons/circuit.json</extracomment>
        <translation>Durchfluss zum Ablass</translation>
    </message>
    <message>
        <source>Both branches must split the pressure in the same proportion.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Beide Zweige müssen den Druck im selben Verhältnis teilen.</translation>
    </message>
    <message>
        <source>The top holes are equal, so make the lower ones equal: set low-right to 4 mm.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Die oberen Blenden sind gleich, also mache auch die unteren gleich: Stelle low-right auf 4 mm.</translation>
    </message>
    <message>
        <source>What flows into a junction flows out, and each junction has one pressure. Those two rules run every engine in the game.</source>
        <extracomment>help in lessons/circuit.json</extracomment>
        <translation>Was in einen Knoten hineinfließt, fließt auch heraus, und jeder Knoten hat genau einen Druck. Nach diesen zwei Regeln läuft jedes Triebwerk im Spiel.</translation>
    </message>
    <message>
        <source>The dead thruster</source>
        <extracomment>name in lessons/dead-thruster.json</extracomment>
        <translation>Das tote Triebwerk</translation>
    </message>
    <message>
        <source>Three faults, and not a breath of thrust.</source>
        <extracomment>description in lessons/dead-thruster.json</extracomment>
        <translation>Drei Fehler und kein Hauch von Schub.</translation>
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
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>This thruster came back from the workshop with three faults. Make it give 70 N with no gas lost overboard. The lighter it ends up, the better.</source>
        <extracomment>description in lessons/dead-thruster.json</extracomment>
        <translation>Dieses Triebwerk kam mit drei Fehlern aus der Werkstatt zurück. Bringe es auf 70 N, ohne dass Gas über Bord geht. Je leichter es am Ende ist, desto besser.</translation>
    </message>
    <message>
        <source>Press Start, and follow the pressure from the bottle to the nozzle.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Drücke „Start“ und folge dem Druck von der Flasche bis zur Düse.</translation>
    </message>
    <message>
        <source>Look at the last pipe, the regulator and the relief valve.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Sieh dir das letzte Rohr, den Druckregler und das Überdruckventil an.</translation>
    </message>
    <message>
        <source>Pipe the valve to the nozzle. Set the regulator to 1 MPa and the relief valve to 1.5 MPa.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Verbinde das Ventil mit der Düse. Stelle den Druckregler auf 1 MPa und das Überdruckventil auf 1,5 MPa.</translation>
    </message>
    <message>
        <source>Following the pressure finds most faults.</source>
        <extracomment>help in lessons/dead-thruster.json</extracomment>
        <translation>Wer dem Druck folgt, findet die meisten Fehler.</translation>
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
        <translation>Trockenmasse</translation>
    </message>
    <message>
        <source>Cooling and the expander</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Kühlung und Expander</translation>
    </message>
    <message>
        <source>Keep the walls from melting, and run the pumps on the heat.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>Bewahre die Wände vor dem Schmelzen und treibe mit der Wärme die Pumpen an.</translation>
    </message>
    <message>
        <source>Fit the jacket</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Den Kühlmantel einbauen</translation>
    </message>
    <message>
        <source>The flame is hotter than any metal can bear, so the fuel runs round the walls on its way in. Pick up a cooling jacket, press Shift+R once to turn it like the outline, and place it.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>Die Flamme ist heißer, als jedes Metall aushält, darum umströmt der Brennstoff erst die Wände. Nimm einen Kühlmantel, drücke einmal Umschalt+R, damit er wie der Umriss liegt, und platziere ihn.</translation>
    </message>
    <message>
        <source>Fuel reaches the jacket</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Brennstoff erreicht den Kühlmantel</translation>
    </message>
    <message>
        <source>It goes on to the turbine</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Er fließt weiter zur Turbine</translation>
    </message>
    <message>
        <source>It cools whatever it touches, so it goes beside both the chamber and the nozzle.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Er kühlt alles, was er berührt, also gehört er neben Brennkammer und Düse zugleich.</translation>
    </message>
    <message>
        <source>The inlet goes at the lower left, and the outlet at the upper right. Select it and press R until they fit.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Der Einlass gehört nach links unten, der Auslass nach rechts oben. Wähle den Kühlmantel aus und drücke R, bis beide passen.</translation>
    </message>
    <message>
        <source>Hydrogen enters it at 20 K and leaves as a warm gas, which can drive a turbine.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Wasserstoff tritt mit 20 K ein und kommt als warmes Gas heraus, das eine Turbine antreiben kann.</translation>
    </message>
    <message>
        <source>Start on warmth alone</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Nur mit Wärme starten</translation>
    </message>
    <message>
        <source>It starts slowly, on the warmth that the metal already has.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Es läuft langsam an, mit der Wärme, die schon im Metall steckt.</translation>
    </message>
    <message>
        <source>All the hydrogen goes on to the chamber after the turbine, so none is wasted.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Nach der Turbine strömt der ganze Wasserstoff in die Brennkammer, also geht nichts verloren.</translation>
    </message>
    <message>
        <source>Close the bypass</source>
        <extracomment>name in lessons/expander-cycle.json</extracomment>
        <translation>Den Bypass schließen</translation>
    </message>
    <message>
        <source>The valve above the turbine lets some gas go round it. Select that valve, and close it a little to send more through the blades.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>Das Ventil über der Turbine lässt etwas Gas an ihr vorbei. Wähle es aus und schließe es ein wenig, um mehr durch die Schaufeln zu schicken.</translation>
    </message>
    <message>
        <source>Less bypass means a faster shaft, more fuel and more thrust.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Weniger Bypass heißt: schnellere Welle, mehr Brennstoff und mehr Schub.</translation>
    </message>
    <message>
        <source>The RL10 has worked this way since 1963. Walls give only so much heat, so expanders stay small.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Das RL10 arbeitet seit 1963 so. Wände liefern nur begrenzt Wärme, darum bleiben Expander klein.</translation>
    </message>
    <message>
        <source>Featherweight</source>
        <extracomment>name in lessons/featherweight.json</extracomment>
        <translation>Federgewicht</translation>
    </message>
    <message>
        <source>A hundred newtons for ten seconds, from almost nothing.</source>
        <extracomment>description in lessons/featherweight.json</extracomment>
        <translation>Hundert Newton für zehn Sekunden, aus fast nichts.</translation>
    </message>
    <message>
        <source>Make it light</source>
        <extracomment>name in lessons/featherweight.json</extracomment>
        <translation>Mach es leicht</translation>
    </message>
    <message>
        <source>Hold 100 N for ten seconds, with a dry mass under the limit. Change anything that you like, and press Restart for each try. The lighter, the better.</source>
        <extracomment>description in lessons/featherweight.json</extracomment>
        <translation>Halte zehn Sekunden lang 100 N, mit einer Trockenmasse unter der Grenze. Ändere, was du willst, und drücke für jeden Versuch „Neustart“. Je leichter, desto besser.</translation>
    </message>
    <message>
        <source>A bottle&apos;s mass goes with its pressure times its volume, and with what it is made of.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>Die Masse einer Flasche hängt von Druck mal Volumen ab und von ihrem Werkstoff.</translation>
    </message>
    <message>
        <source>Composite is the lightest material for a bottle.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>Kohlefaserverbund ist der leichteste Werkstoff für eine Flasche.</translation>
    </message>
    <message>
        <source>Make the bottle of composite, 200 L at 3 MPa, set the throat to 7 mm, and press Restart.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>Baue die Flasche aus Kohlefaserverbund, 200 L bei 3 MPa, stelle den Düsenhals auf 7 mm und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>Carry just enough, in the lightest thing that will hold it.</source>
        <extracomment>help in lessons/featherweight.json</extracomment>
        <translation>Nimm gerade genug mit, im leichtesten Behälter, der es aushält.</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/rendezvous.json</extracomment>
        <translation>Rendezvous</translation>
    </message>
    <message>
        <source>Cross to a depot, stop, dock and refuel.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Fliege zu einem Depot, halte an, docke an und tanke.</translation>
    </message>
    <message>
        <source>Depot</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/rendezvous.json</extracomment>
        <translation>Depot</translation>
    </message>
    <message>
        <source>Fit a docking port</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Einen Andockstutzen einbauen</translation>
    </message>
    <message>
        <source>A fuel depot is floating 430 m away. A docking port latches two ships together and joins their pipes. Put one on the nose.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Ein Treibstoffdepot schwebt 430 m entfernt. Ein Andockstutzen verriegelt zwei Schiffe miteinander und verbindet ihre Rohre. Setze einen auf die Nase.</translation>
    </message>
    <message>
        <source>The port is piped to the fill valve</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Der Stutzen ist mit dem Füllventil verbunden</translation>
    </message>
    <message>
        <source>Its pipe is there already.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Sein Rohr liegt schon.</translation>
    </message>
    <message>
        <source>Now to the cockpit. The map on the right shows you and the depot.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Nun ins Cockpit. Die Karte rechts zeigt dich und das Depot.</translation>
    </message>
    <message>
        <source>Go, and stop</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Losfliegen und anhalten</translation>
    </message>
    <message>
        <source>With nothing to slow you, all the speed that you gain must be taken off again. Press Approach below, and watch the autopilot push, coast and brake. The ] key makes time run faster.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Weil dich nichts bremst, musst du alles Tempo, das du aufnimmst, wieder abbauen. Drücke unten „Anflug“ und sieh zu, wie der Autopilot beschleunigt, treibt und bremst. Die Taste ] lässt die Zeit schneller laufen.</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Speed past the depot</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Relativtempo zum Depot</translation>
    </message>
    <message>
        <source>To fly it by hand, keep your speed under a hundredth of the distance each second.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Wenn du von Hand fliegst, lege pro Sekunde weniger als ein Hundertstel der Entfernung zurück.</translation>
    </message>
    <message>
        <source>Press Approach. If it has no target, restart the step.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Drücke „Anflug“. Fehlt das Ziel, beginne den Schritt neu.</translation>
    </message>
    <message>
        <source>A rendezvous is matching speed as well as place.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Bei einem Rendezvous muss nicht nur der Ort stimmen, sondern auch die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Dock</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/orbital-rendezvous.json
----------
name in scenarios/rendezvous.json</extracomment>
        <translation>Andocken</translation>
    </message>
    <message>
        <source>The last metres are flown on small thrusters, which slide the ship without turning it. Press Dock, and the autopilot will line the two ports up.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Die letzten Meter fliegt man mit kleinen Steuerdüsen, die das Schiff verschieben, ohne es zu drehen. Drücke „Andocken“, und der Autopilot richtet die beiden Stutzen aufeinander aus.</translation>
    </message>
    <message>
        <source>The ships are docked</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Die Schiffe sind angedockt</translation>
    </message>
    <message>
        <source>The ports must meet face to face, and slowly.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Die Stutzen müssen sich frontal und langsam treffen.</translation>
    </message>
    <message>
        <source>Press Dock, then ] a few times.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Drücke „Andocken“ und dann ein paarmal ].</translation>
    </message>
    <message>
        <source>The two ships are now one body, with one circuit of pipes.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Die beiden Schiffe sind jetzt ein Körper mit einem gemeinsamen Rohrnetz.</translation>
    </message>
    <message>
        <source>Refuel</source>
        <extracomment>name in lessons/first-rendezvous.json
----------
name in scenarios/plane.json</extracomment>
        <translation>Tanken</translation>
    </message>
    <message>
        <source>The depot&apos;s tank is at a higher pressure than yours, so fuel will cross by itself. Open the fill valve.</source>
        <extracomment>description in lessons/first-rendezvous.json</extracomment>
        <translation>Im Tank des Depots ist der Druck höher als in deinem, also fließt der Treibstoff von selbst herüber. Öffne das Füllventil.</translation>
    </message>
    <message>
        <source>Fuel aboard</source>
        <extracomment>name in lessons/first-rendezvous.json</extracomment>
        <translation>Treibstoff an Bord</translation>
    </message>
    <message>
        <source>It has a button among the controls below.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Es hat unten in der Steuerung eine Schaltfläche.</translation>
    </message>
    <message>
        <source>Press V.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Drücke V.</translation>
    </message>
    <message>
        <source>A first thruster</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Das erste Triebwerk</translation>
    </message>
    <message>
        <source>A bottle of gas, a valve and a nozzle make a rocket.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>Eine Gasflasche, ein Ventil und eine Düse ergeben eine Rakete.</translation>
    </message>
    <message>
        <source>Place a nozzle</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Eine Düse platzieren</translation>
    </message>
    <message>
        <source>A rocket moves by throwing mass the other way, and the nozzle does the throwing. Click the nozzle in the parts list, then click the lit tile.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>Eine Rakete bewegt sich, indem sie Masse in die Gegenrichtung wirft, und das Werfen übernimmt die Düse. Klicke in der Teileliste auf die Düse und dann auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>A nozzle is on the ship</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Eine Düse ist am Schiff</translation>
    </message>
    <message>
        <source>The parts list is just beside this panel. The part you need has a glowing frame.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Die Teileliste liegt gleich neben diesem Bereich. Das Teil, das du brauchst, hat einen leuchtenden Rahmen.</translation>
    </message>
    <message>
        <source>Click Nozzle, move over the glowing hexagon under the valve, and click again.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Klicke auf „Düse“, gehe auf das leuchtende Sechseck unter dem Ventil und klicke noch einmal.</translation>
    </message>
    <message>
        <source>The small dot on its corner is a port, where a pipe can join.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Der kleine Punkt an ihrer Ecke ist ein Anschluss für ein Rohr.</translation>
    </message>
    <message>
        <source>Pipe it up</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Ein Rohr verlegen</translation>
    </message>
    <message>
        <source>Gas goes only where there is a pipe. Take the pipe tool from the toolbar, or press P, and drag from one lit port to the other.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>Gas kommt nur dorthin, wohin ein Rohr führt. Nimm „Rohre verlegen“ aus der Werkzeugleiste oder drücke P und ziehe von einem leuchtenden Anschluss zum anderen.</translation>
    </message>
    <message>
        <source>The valve is piped to the nozzle</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Das Ventil ist mit der Düse verbunden</translation>
    </message>
    <message>
        <source>The pipe finds its own way. You only give its two ends.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Das Rohr findet seinen Weg selbst. Du gibst nur die beiden Enden an.</translation>
    </message>
    <message>
        <source>Press P. Hold the mouse button on the ring under the valve, and let go on the ring at the top of the nozzle.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Drücke P. Halte die Maustaste auf dem Ring unter dem Ventil gedrückt und lass sie auf dem Ring oben an der Düse los.</translation>
    </message>
    <message>
        <source>There is now a path from the bottle to space, and only the valve is in the way.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Jetzt führt ein Weg von der Flasche ins All, und nur das Ventil versperrt ihn.</translation>
    </message>
    <message>
        <source>Fire it</source>
        <extracomment>name in lessons/first-thruster.json
----------
name in lessons/sizing.json</extracomment>
        <translation>Feuer frei</translation>
    </message>
    <message>
        <source>The bottle holds nitrogen at 3 MPa, thirty times the pressure of air. Press Esc to put the pipe tool down, then double-click the valve to open it.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>Die Flasche enthält Stickstoff mit 3 MPa, dem Dreißigfachen des Luftdrucks. Lege das Rohrwerkzeug mit Esc weg und doppelklicke dann auf das Ventil, um es zu öffnen.</translation>
    </message>
    <message>
        <source>A double click works a part only with the arrow tool, which Esc gives you.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Ein Doppelklick betätigt ein Teil nur mit dem Pfeilwerkzeug, das du mit Esc bekommst.</translation>
    </message>
    <message>
        <source>Or press Start on the toolbar, which opens the valve for you.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Oder drücke „Start“ in der Werkzeugleiste, das öffnet das Ventil für dich.</translation>
    </message>
    <message>
        <source>That is a rocket engine. Satellites turn themselves with ones just like it.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Das ist ein Raketentriebwerk. Mit genau solchen drehen sich Satelliten.</translation>
    </message>
    <message>
        <source>Type 8 mm as the throat and press Enter. If the bottle has run low, press Restart on the toolbar.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Gib als Düsenhals 8 mm ein und drücke Eingabe. Ist die Flasche fast leer, drücke „Neustart“ in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>The gas generator</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Der Gasgenerator</translation>
    </message>
    <message>
        <source>Build a turbopump, the heart of a big engine.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Baue eine Turbopumpe, das Herz eines großen Triebwerks.</translation>
    </message>
    <message>
        <source>Fit a turbine</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Eine Turbine einbauen</translation>
    </message>
    <message>
        <source>Its inlet meets the gas generator</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Ihr Einlass ist mit dem Gasgenerator verbunden</translation>
    </message>
    <message>
        <source>Its outlet meets the exhaust</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Ihr Auslass ist mit der Abgasleitung verbunden</translation>
    </message>
    <message>
        <source>Its ports must land on the two loose pipe ends. You can select it and press R after placing it.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Ihre Anschlüsse müssen auf den beiden losen Rohrenden liegen. Du kannst sie auch nach dem Platzieren auswählen und R drücken.</translation>
    </message>
    <message>
        <source>The inlet goes at the upper right, and the outlet at the lower left.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Der Einlass gehört nach rechts oben, der Auslass nach links unten.</translation>
    </message>
    <message>
        <source>The small chamber above it is the gas generator. It burns very rich, so that its gas will not melt the blades.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Die kleine Kammer darüber ist der Gasgenerator. Er verbrennt sehr fett, damit sein Gas die Schaufeln nicht schmilzt.</translation>
    </message>
    <message>
        <source>Make it a turbopump</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Eine Turbopumpe daraus machen</translation>
    </message>
    <message>
        <source>A turbopump is a turbine and pumps on one shaft. Take the shaft tool (J), and drag from the turbine to each pump in turn.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Eine Turbopumpe besteht aus einer Turbine und Pumpen auf einer Welle. Nimm das Werkzeug „Auf einer Welle kuppeln“ (J) und ziehe von der Turbine nacheinander zu jeder Pumpe.</translation>
    </message>
    <message>
        <source>Both pumps turn with the turbine</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Beide Pumpen drehen sich mit der Turbine</translation>
    </message>
    <message>
        <source>The pumps are to the left and right of the turbine.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Die Pumpen sitzen links und rechts von der Turbine.</translation>
    </message>
    <message>
        <source>Press J. Drag from the turbine to the left pump, then from the turbine to the right pump.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Drücke J. Ziehe von der Turbine zur linken Pumpe, dann von der Turbine zur rechten.</translation>
    </message>
    <message>
        <source>The pumps feed the gas generator, which drives the turbine, which drives the pumps.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Die Pumpen speisen den Gasgenerator, der treibt die Turbine, und die treibt die Pumpen.</translation>
    </message>
    <message>
        <source>Spin it up</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Hochfahren</translation>
    </message>
    <message>
        <source>Nothing is turning yet, so the pressure in the tanks must give the first push. Press Start, and watch the shaft gather speed.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Noch dreht sich nichts, also muss der Druck in den Tanks den ersten Anstoß geben. Drücke „Start“ und sieh zu, wie die Welle auf Touren kommt.</translation>
    </message>
    <message>
        <source>Shaft speed</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Drehzahl der Welle</translation>
    </message>
    <message>
        <source>Once it turns, the loop feeds itself. It takes a few seconds.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Sobald sie sich dreht, hält sich der Kreislauf selbst in Gang. Das dauert ein paar Sekunden.</translation>
    </message>
    <message>
        <source>If you tried it before the shaft was joined, press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Hast du es schon versucht, bevor die Welle gekuppelt war, drücke Strg+R für einen sauberen Start.</translation>
    </message>
    <message>
        <source>It pulled itself up by its own bootstraps. You have built a turbopump.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Sie hat sich am eigenen Schopf hochgezogen. Du hast eine Turbopumpe gebaut.</translation>
    </message>
    <message>
        <source>Take off a millimetre at a time, and watch the shaft&apos;s speed. Too narrow chokes the gas generator.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Gehe millimeterweise vor und beobachte die Drehzahl der Welle. Ist die Turbine zu eng, würgt sie den Gasgenerator ab.</translation>
    </message>
    <message>
        <source>The heavy lifter</source>
        <extracomment>name in lessons/heavy-lifter.json</extracomment>
        <translation>Der Schwerlastträger</translation>
    </message>
    <message>
        <source>A fifth more thrust, and not a kilogram more.</source>
        <extracomment>description in lessons/heavy-lifter.json</extracomment>
        <translation>Ein Fünftel mehr Schub und kein Kilogramm mehr.</translation>
    </message>
    <message>
        <source>Make it strong</source>
        <extracomment>name in lessons/heavy-lifter.json</extracomment>
        <translation>Mach es stark</translation>
    </message>
    <message>
        <source>This engine gives 25 kN. Make it hold 30 kN for five seconds, within the mass limit. The more thrust, the better.</source>
        <extracomment>description in lessons/heavy-lifter.json</extracomment>
        <translation>Dieses Triebwerk liefert 25 kN. Bringe es dazu, fünf Sekunden lang 30 kN zu halten, ohne die Massegrenze zu überschreiten. Je mehr Schub, desto besser.</translation>
    </message>
    <message>
        <source>Stronger pumps are heavier, but the batteries are far larger than a short burn needs.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>Stärkere Pumpen sind schwerer, aber die Batterien sind viel größer, als es für eine kurze Brenndauer nötig ist.</translation>
    </message>
    <message>
        <source>Raise both pumps in the same proportion, to keep the mixture.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>Verstärke beide Pumpen im selben Verhältnis, damit das Gemisch gleich bleibt.</translation>
    </message>
    <message>
        <source>Set the fuel pump to 9.4 MPa, the oxygen pump to 7.7 MPa and the main battery to 1 MJ, and press Restart.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>Stelle die Brennstoffpumpe auf 9,4 MPa, die Sauerstoffpumpe auf 7,7 MPa und die Hauptbatterie auf 1 MJ und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>Pressure buys thrust, and batteries pay for it.</source>
        <extracomment>help in lessons/heavy-lifter.json</extracomment>
        <translation>Druck bringt Schub, und die Batterien zahlen dafür.</translation>
    </message>
    <message>
        <source>Ignition and hard starts</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Zündung und harte Starts</translation>
    </message>
    <message>
        <source>Blow up an engine, then learn why it happened.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>Jage ein Triebwerk in die Luft und finde dann heraus, woran es lag.</translation>
    </message>
    <message>
        <source>Fit an igniter</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Einen Zünder einbauen</translation>
    </message>
    <message>
        <source>Kerosene and oxygen need a spark. An igniter lights any chamber that it touches, so put one on the lit tile.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>Kerosin und Sauerstoff brauchen einen Funken. Ein Zünder zündet jede Kammer, die er berührt, also setze einen auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>An igniter is on the ship</source>
        <extracomment>name in lessons/ignition.json
----------
name in lessons/sizing.json</extracomment>
        <translation>Ein Zünder ist am Schiff</translation>
    </message>
    <message>
        <source>It needs no pipes and no wires.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Er braucht weder Rohre noch Kabel.</translation>
    </message>
    <message>
        <source>Click Igniter in the parts list, then the lit tile.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Klicke in der Teileliste auf „Zünder“ und dann auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>The start sequence will switch it on. Whoever wrote that sequence made a mistake.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Die Startsequenz wird ihn einschalten. Wer sie geschrieben hat, hat allerdings einen Fehler gemacht.</translation>
    </message>
    <message>
        <source>Stand well back</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>This sequence opens the valves and runs the pumps first, and sparks two seconds later. Press Start, and watch the chamber.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>Diese Sequenz öffnet erst die Ventile, startet die Pumpen und zündet zwei Sekunden später. Drücke „Start“ und beobachte die Brennkammer.</translation>
    </message>
    <message>
        <source>Something has broken</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Etwas ist kaputtgegangen</translation>
    </message>
    <message>
        <source>Nothing is lost: this is only a test stand.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Nichts ist verloren: Das ist nur ein Prüfstand.</translation>
    </message>
    <message>
        <source>The igniter must touch the chamber. Press Restart on the toolbar to run it again.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Der Zünder muss die Brennkammer berühren. Drücke „Neustart“ in der Werkzeugleiste, um es zu wiederholen.</translation>
    </message>
    <message>
        <source>That was a hard start. Unburnt propellant pooled in the chamber, and then all burned at once.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Das war ein harter Start. Unverbrannter Treibstoff hat sich in der Brennkammer gesammelt und ist dann auf einen Schlag verbrannt.</translation>
    </message>
    <message>
        <source>Spark first</source>
        <extracomment>name in lessons/ignition.json</extracomment>
        <translation>Erst der Funke</translation>
    </message>
    <message>
        <source>The spark must be waiting when the propellants arrive. In the Sequences panel below, change the first step so that it turns the igniter on. Then press Restart on the toolbar for a new engine.</source>
        <extracomment>description in lessons/ignition.json</extracomment>
        <translation>Der Funke muss schon da sein, wenn die Treibstoffe ankommen. Ändere unten im Bereich „Sequenzen“ den ersten Schritt so, dass er den Zünder einschaltet. Drücke dann „Neustart“ in der Werkzeugleiste für ein neues Triebwerk.</translation>
    </message>
    <message>
        <source>The first row sets the igniter to Off.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Die erste Zeile stellt den Zünder auf „Aus“.</translation>
    </message>
    <message>
        <source>Double-click Off in the first row&apos;s To column, and make it On. Then press Ctrl+R.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Doppelklicke in der ersten Zeile in der Spalte „Auf“ auf „Aus“ und mache daraus „Ein“. Drücke dann Strg+R.</translation>
    </message>
    <message>
        <source>Spark, then fuel, then oxidiser, then power. Now you know what this game is named after.</source>
        <extracomment>help in lessons/ignition.json</extracomment>
        <translation>Erst Funke, dann Brennstoff, dann Oxidator, dann Leistung. Jetzt weißt du, woher dieses Spiel seinen Namen hat.</translation>
    </message>
    <message>
        <source>Landing</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Hop across the Moon, and come down on the pad.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Hüpfe über den Mond und setze auf dem Landeplatz auf.</translation>
    </message>
    <message>
        <source>Make it fit to fly</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Flugtauglich machen</translation>
    </message>
    <message>
        <source>This lander weighs 2 kN on the Moon, and its valve is too narrow to lift that. Set the valve&apos;s bore to 10 mm. Fit a reaction wheel too, to help keep it upright.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Diese Landefähre wiegt auf dem Mond 2 kN, und ihr Ventil ist zu eng, um das zu heben. Stelle die Nennweite des Ventils auf 10 mm. Baue auch ein Reaktionsrad ein, das hilft, sie aufrecht zu halten.</translation>
    </message>
    <message>
        <source>Valve&apos;s bore</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Nennweite des Ventils</translation>
    </message>
    <message>
        <source>To land, thrust must be able to go both above and below the ship&apos;s weight.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Zum Landen muss sich der Schub über und unter das Gewicht des Schiffs regeln lassen.</translation>
    </message>
    <message>
        <source>Click the lit valve and type 10 mm as its bore. Then place the wheel on the lit tile.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Klicke auf das leuchtende Ventil und gib als Nennweite 10 mm ein. Setze dann das Rad auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>It can now push with more than twice its weight, which leaves plenty to brake with.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Jetzt schiebt sie mit mehr als dem Doppelten ihres Gewichts, da bleibt reichlich zum Bremsen.</translation>
    </message>
    <message>
        <source>Lift off and hover</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Abheben und schweben</translation>
    </message>
    <message>
        <source>Hold the Up key to open the throttle until the ship rises. Above 15 m, press Hover below, and the autopilot will match thrust to weight.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Halte die Pfeiltaste nach oben und gib Schub, bis das Schiff steigt. Drücke über 15 m Höhe unten „Schweben“, und der Autopilot passt den Schub dem Gewicht an.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Über Grund</translation>
    </message>
    <message>
        <source>Climb</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Steigrate</translation>
    </message>
    <message>
        <source>Down closes the throttle again. Do not climb too fast, as only gravity will stop you.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Die Pfeiltaste nach unten nimmt den Schub wieder zurück. Steige nicht zu schnell, denn nur die Schwerkraft bremst dich.</translation>
    </message>
    <message>
        <source>Hold Up for a second, wait until the height passes 15 m, and press Hover.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Halte die Pfeiltaste nach oben eine Sekunde lang, warte, bis du 15 m über Grund bist, und drücke „Schweben“.</translation>
    </message>
    <message>
        <source>Hovering burns fuel and gets you nowhere, so real landers brake as late as they dare.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Schweben kostet Treibstoff und bringt dich nicht weiter, darum bremsen echte Landefähren so spät wie irgend möglich.</translation>
    </message>
    <message>
        <source>Come down on the pad</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Auf dem Landeplatz aufsetzen</translation>
    </message>
    <message>
        <source>To move sideways a lander tilts, and then it tilts back to stop. The pad is 120 m to the right. Press Land, or fly there yourself and touch down at under 5 m/s.</source>
        <extracomment>description in lessons/landing.json</extracomment>
        <translation>Um seitwärts zu fliegen, neigt sich eine Landefähre, und zum Anhalten neigt sie sich in die Gegenrichtung. Der Landeplatz liegt 120 m weiter rechts. Drücke „Landen“ oder fliege selbst hin und setze mit unter 5 m/s auf.</translation>
    </message>
    <message>
        <source>Parked</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Geparkt</translation>
    </message>
    <message>
        <source>Distance to the pad</source>
        <extracomment>name in lessons/landing.json</extracomment>
        <translation>Entfernung zum Landeplatz</translation>
    </message>
    <message>
        <source>Stop your drift first, and only then come straight down.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Stoppe zuerst die Drift und sinke erst dann senkrecht ab.</translation>
    </message>
    <message>
        <source>Press Land. If it has no target, restart the step.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Drücke „Landen“. Fehlt das Ziel, beginne den Schritt neu.</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <extracomment>name in lessons/meltdown.json</extracomment>
        <translation>Durchgebrannt</translation>
    </message>
    <message>
        <source>It runs beautifully, for a moment.</source>
        <extracomment>description in lessons/meltdown.json</extracomment>
        <translation>Es läuft wunderbar, einen Moment lang.</translation>
    </message>
    <message>
        <source>This engine destroys itself soon after it starts. Make it hold 22 kN for eight seconds. The higher its specific impulse, the better.</source>
        <extracomment>description in lessons/meltdown.json</extracomment>
        <translation>Dieses Triebwerk zerstört sich kurz nach dem Start selbst. Bringe es dazu, acht Sekunden lang 22 kN zu halten. Je höher sein spezifischer Impuls, desto besser.</translation>
    </message>
    <message>
        <source>Press Start, and read what the Events panel says.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>Drücke „Start“ und lies, was im Bereich „Ereignisse“ steht.</translation>
    </message>
    <message>
        <source>Select the chamber, and watch its wall temperature.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>Wähle die Brennkammer aus und beobachte ihre Wandtemperatur.</translation>
    </message>
    <message>
        <source>Set the jacket&apos;s effectiveness to 45%, and press Restart.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>Stelle den Wirkungsgrad des Kühlmantels auf 45 % und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>The wall lives only as long as the fuel carries its heat away.</source>
        <extracomment>help in lessons/meltdown.json</extracomment>
        <translation>Die Wand hält nur, solange der Brennstoff ihre Wärme abführt.</translation>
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
        <translation>Spezifischer Impuls</translation>
    </message>
    <message>
        <source>The miser</source>
        <extracomment>name in lessons/miser.json</extracomment>
        <translation>Der Geizhals</translation>
    </message>
    <message>
        <source>Squeeze the last second out of hydrazine.</source>
        <extracomment>description in lessons/miser.json</extracomment>
        <translation>Hole die letzte Sekunde aus Hydrazin heraus.</translation>
    </message>
    <message>
        <source>Make it frugal</source>
        <extracomment>name in lessons/miser.json</extracomment>
        <translation>Mach es sparsam</translation>
    </message>
    <message>
        <source>Reach a specific impulse of 228 s at 2 kN or more, within the mass limit. The higher the specific impulse, the better.</source>
        <extracomment>description in lessons/miser.json</extracomment>
        <translation>Erreiche einen spezifischen Impuls von 228 s bei mindestens 2 kN, ohne die Massegrenze zu überschreiten. Je höher der spezifische Impuls, desto besser.</translation>
    </message>
    <message>
        <source>A larger bell gains impulse, but weighs more.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>Eine größere Düsenglocke bringt mehr Impuls, wiegt aber auch mehr.</translation>
    </message>
    <message>
        <source>Save the mass elsewhere: the helium bottle is heavy.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>Spare die Masse woanders ein: Die Heliumflasche ist schwer.</translation>
    </message>
    <message>
        <source>Set the area ratio to 100, make the helium bottle of composite, and press Restart.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>Stelle das Flächenverhältnis auf 100, baue die Heliumflasche aus Kohlefaserverbund und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>Mass saved in one place can be spent in another.</source>
        <extracomment>help in lessons/miser.json</extracomment>
        <translation>Masse, die du an einer Stelle sparst, kannst du an einer anderen ausgeben.</translation>
    </message>
    <message>
        <source>Pressure-fed, and mixture ratio</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Druckförderung und Mischung</translation>
    </message>
    <message>
        <source>Two liquids that burn on contact, in the right proportion.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>Zwei Flüssigkeiten, die bei Kontakt zünden, im richtigen Verhältnis.</translation>
    </message>
    <message>
        <source>Bring them together</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Zusammenbringen</translation>
    </message>
    <message>
        <source>There is no air in space, so a rocket carries an oxidiser to burn its fuel with. Pipe the oxidiser valve to the chamber, and press Start. These two light as soon as they meet.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>Im All gibt es keine Luft, darum führt eine Rakete einen Oxidator mit, um ihren Brennstoff zu verbrennen. Verbinde das Oxidatorventil mit der Brennkammer und drücke „Start“. Diese beiden zünden, sobald sie sich treffen.</translation>
    </message>
    <message>
        <source>Flame temperature</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Flammentemperatur</translation>
    </message>
    <message>
        <source>The chamber has two inlets on top. The fuel&apos;s is piped already.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Die Brennkammer hat oben zwei Einlässe. Der für den Brennstoff ist schon angeschlossen.</translation>
    </message>
    <message>
        <source>Press P, drag between the two lit ports, then press S.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Drücke P, ziehe von einem leuchtenden Anschluss zum anderen und drücke dann S.</translation>
    </message>
    <message>
        <source>It burns, but much of the fuel leaves unburnt for want of oxidiser.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Es brennt, aber viel Brennstoff strömt unverbrannt aus, weil Oxidator fehlt.</translation>
    </message>
    <message>
        <source>Set the mixture</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Das Gemisch einstellen</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <extracomment>name in lessons/channel-size.json
----------
name in lessons/mixture-ratio.json
----------
name in parts/fragments.json</extracomment>
        <translation>Mischungsverhältnis</translation>
    </message>
    <message>
        <source>Watch the ratio here as you change the bore.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Beobachte hier das Verhältnis, während du den Injektor änderst.</translation>
    </message>
    <message>
        <source>Engines run a little rich in fuel, which makes the exhaust lighter and spares the walls.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Triebwerke laufen etwas fett, also mit Brennstoffüberschuss. Das macht das Abgas leichter und schont die Wände.</translation>
    </message>
    <message>
        <source>Push harder</source>
        <extracomment>name in lessons/mixture-ratio.json</extracomment>
        <translation>Stärker drücken</translation>
    </message>
    <message>
        <source>Helium pushes both liquids, so the tanks must be at a higher pressure than the chamber. Raise the regulator for more thrust, but remember that the tanks are rated for 1.9 MPa.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>Helium fördert beide Flüssigkeiten, also muss der Druck in den Tanks höher sein als in der Brennkammer. Stelle den Druckregler für mehr Schub höher, aber denke daran: Der Nenndruck der Tanks beträgt 1,9 MPa.</translation>
    </message>
    <message>
        <source>The regulator is under the helium bottle at the top.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Der Druckregler sitzt oben unter der Heliumflasche.</translation>
    </message>
    <message>
        <source>Set it to 1.8 MPa.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Stelle ihn auf 1,8 MPa.</translation>
    </message>
    <message>
        <source>Any more would need thicker tanks. That limit is the reason for pumps.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Für mehr bräuchte es dickere Tankwände. Wegen dieser Grenze gibt es Pumpen.</translation>
    </message>
    <message>
        <source>No spark</source>
        <extracomment>name in lessons/no-spark.json</extracomment>
        <translation>Kein Funke</translation>
    </message>
    <message>
        <source>The turbopump spins, and the chamber stays dark.</source>
        <extracomment>description in lessons/no-spark.json</extracomment>
        <translation>Die Turbopumpe dreht sich, und die Brennkammer bleibt dunkel.</translation>
    </message>
    <message>
        <source>Someone has tidied this engine, and now it will not light. Make it hold 33 kN. The more thrust, the better.</source>
        <extracomment>description in lessons/no-spark.json</extracomment>
        <translation>Jemand hat an diesem Triebwerk aufgeräumt, und jetzt zündet es nicht mehr. Bringe es dazu, 33 kN zu halten. Je mehr Schub, desto besser.</translation>
    </message>
    <message>
        <source>Count the chambers, and then count the igniters.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Zähle die Kammern und dann die Zünder.</translation>
    </message>
    <message>
        <source>An igniter must touch the chamber that it lights.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Ein Zünder muss die Kammer berühren, die er zünden soll.</translation>
    </message>
    <message>
        <source>Place an igniter to the right of the main chamber, and press Restart.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Platziere einen Zünder rechts neben der Hauptkammer und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>Every fire needs its own spark.</source>
        <extracomment>help in lessons/no-spark.json</extracomment>
        <translation>Jedes Feuer braucht seinen eigenen Funken.</translation>
    </message>
    <message>
        <source>Nozzles</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Düsen</translation>
    </message>
    <message>
        <source>Get more push from every kilogram.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Hole mehr Schub aus jedem Kilogramm.</translation>
    </message>
    <message>
        <source>A plain hole</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Nur ein Loch</translation>
    </message>
    <message>
        <source>This nozzle has no bell, so the gas leaves at just the speed of sound. Pipe the valve to it with the pipe tool (P).</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Diese Düse hat keine Glocke, also strömt das Gas nur mit Schallgeschwindigkeit aus. Verbinde sie per „Rohre verlegen“ (P) mit dem Ventil.</translation>
    </message>
    <message>
        <source>The valve is already open.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Das Ventil ist schon offen.</translation>
    </message>
    <message>
        <source>Specific impulse is an engine&apos;s economy: the seconds for which a kilogram of propellant can hold up a kilogram.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Der spezifische Impuls misst, wie sparsam ein Triebwerk ist: So viele Sekunden kann ein Kilogramm Treibstoff ein Kilogramm in der Schwebe halten.</translation>
    </message>
    <message>
        <source>Add a bell</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Eine Glocke ansetzen</translation>
    </message>
    <message>
        <source>Past the throat, gas speeds up as the passage widens. Select the nozzle and raise its area ratio, which is the exit&apos;s area over the throat&apos;s.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Hinter dem Düsenhals wird das Gas umso schneller, je weiter der Kanal wird. Wähle die Düse aus und erhöhe ihr Flächenverhältnis, also Austrittsfläche geteilt durch Halsfläche.</translation>
    </message>
    <message>
        <source>The first few steps gain the most.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Die ersten Schritte bringen am meisten.</translation>
    </message>
    <message>
        <source>Set the area ratio to 50.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Stelle das Flächenverhältnis auf 50.</translation>
    </message>
    <message>
        <source>The same flow now pushes a third harder. In air a bell this wide would lose thrust, so first stages have short ones.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Derselbe Durchfluss gibt jetzt ein Drittel mehr Schub. In Luft würde eine so weite Glocke Schub kosten, darum haben Erststufen kurze.</translation>
    </message>
    <message>
        <source>A lighter gas</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Ein leichteres Gas</translation>
    </message>
    <message>
        <source>At one temperature, light molecules move faster than heavy ones. Select the supply, and choose a lighter fluid than nitrogen.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Bei gleicher Temperatur sind leichte Moleküle schneller als schwere. Wähle die Versorgung aus und stelle ein leichteres Fluid als Stickstoff ein.</translation>
    </message>
    <message>
        <source>A molecule of nitrogen weighs seven times as much as an atom of helium.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Ein Stickstoffmolekül wiegt siebenmal so viel wie ein Heliumatom.</translation>
    </message>
    <message>
        <source>Set the supply&apos;s fluid to Helium.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Stelle das Fluid der Versorgung auf „Helium“.</translation>
    </message>
    <message>
        <source>That is why the most frugal engines run on hydrogen.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Darum laufen die sparsamsten Triebwerke mit Wasserstoff.</translation>
    </message>
    <message>
        <source>A hotter gas</source>
        <extracomment>name in lessons/nozzles.json</extracomment>
        <translation>Ein heißeres Gas</translation>
    </message>
    <message>
        <source>A nozzle turns heat into speed, so give it more heat. Raise the supply&apos;s temperature.</source>
        <extracomment>description in lessons/nozzles.json</extracomment>
        <translation>Eine Düse wandelt Wärme in Geschwindigkeit um, also gib ihr mehr Wärme. Erhöhe die Temperatur der Versorgung.</translation>
    </message>
    <message>
        <source>Exhaust speed goes with the square root of the temperature.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Das Ausströmtempo wächst mit der Wurzel der Temperatur.</translation>
    </message>
    <message>
        <source>Set the supply&apos;s temperature to 1000 K.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Stelle die Temperatur der Versorgung auf 1000 K.</translation>
    </message>
    <message>
        <source>Hot, light and well expanded: the rest of an engine exists to give the nozzle such a gas.</source>
        <extracomment>help in lessons/nozzles.json</extracomment>
        <translation>Heiß, leicht und gut entspannt: Der Rest eines Triebwerks ist dazu da, der Düse ein solches Gas zu liefern.</translation>
    </message>
    <message>
        <source>Nuclear</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Nuklearantrieb</translation>
    </message>
    <message>
        <source>No flame at all: just hydrogen and a very hot core.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>Ganz ohne Flamme: nur Wasserstoff und ein sehr heißer Kern.</translation>
    </message>
    <message>
        <source>Fit the core</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Den Kern einbauen</translation>
    </message>
    <message>
        <source>The reactor feeds the nozzle</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Der Reaktor speist die Düse</translation>
    </message>
    <message>
        <source>Reactor&apos;s bore</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Nennweite des Reaktors</translation>
    </message>
    <message>
        <source>It goes where a chamber would, and needs no turning.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Er kommt an die Stelle der Brennkammer und muss nicht gedreht werden.</translation>
    </message>
    <message>
        <source>Drums round the core set its power, and the controller beside it turns them.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Steuertrommeln rund um den Kern bestimmen seine Leistung, und der Regler daneben dreht sie.</translation>
    </message>
    <message>
        <source>Go critical</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Kritisch werden</translation>
    </message>
    <message>
        <source>The core takes several seconds to warm.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Der Kern braucht einige Sekunden, um warm zu werden.</translation>
    </message>
    <message>
        <source>It is much cooler than a flame, and already beats every chemical engine.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Er ist viel kühler als eine Flamme und schlägt schon jetzt jedes chemische Triebwerk.</translation>
    </message>
    <message>
        <source>Run it hotter</source>
        <extracomment>name in lessons/nuclear-engine.json</extracomment>
        <translation>Heißer fahren</translation>
    </message>
    <message>
        <source>The controller holds the core at 2000 K. Select the controller and raise its target, but not so far that the core melts.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>Der Regler hält den Kern auf 2000 K. Wähle den Regler aus und erhöhe seinen Sollwert, aber nicht so weit, dass der Kern schmilzt.</translation>
    </message>
    <message>
        <source>Specific impulse goes with the square root of the temperature.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Der spezifische Impuls wächst mit der Wurzel der Temperatur.</translation>
    </message>
    <message>
        <source>Set the target to 2500 K.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Stelle den Sollwert auf 2500 K.</translation>
    </message>
    <message>
        <source>That is nearly twice the best flame. The core stays hot after shutdown, so the stop sequence keeps hydrogen flowing.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Das ist fast doppelt so viel wie bei der besten Flamme. Der Kern bleibt nach dem Abschalten heiß, darum lässt die Stoppsequenz weiter Wasserstoff fließen.</translation>
    </message>
    <message>
        <source>One liquid that makes its own heat.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>Eine Flüssigkeit, die ihre Wärme selbst erzeugt.</translation>
    </message>
    <message>
        <source>Fit the catalyst</source>
        <extracomment>name in lessons/one-propellant.json</extracomment>
        <translation>Den Katalysator einbauen</translation>
    </message>
    <message>
        <source>Hydrazine falls apart into hot gas when it touches a catalyst, with no flame to light. Put a catalyst bed just above the nozzle, and press Start.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>Hydrazin zerfällt an einem Katalysator zu heißem Gas, ohne dass eine Flamme gezündet werden muss. Setze ein Katalysatorbett direkt über die Düse und drücke „Start“.</translation>
    </message>
    <message>
        <source>Ports that touch are joined, so the bed needs no pipe to the nozzle.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Anschlüsse, die sich berühren, sind verbunden, also braucht das Bett kein Rohr zur Düse.</translation>
    </message>
    <message>
        <source>Place it on the lit tile without turning it, then press S.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Setze es auf das leuchtende Feld, ohne es zu drehen, und drücke dann S.</translation>
    </message>
    <message>
        <source>The gas is hot and light, which gives about three times the specific impulse of cold nitrogen.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Das Gas ist heiß und leicht und bringt so etwa den dreifachen spezifischen Impuls von kaltem Stickstoff.</translation>
    </message>
    <message>
        <source>Feed it properly</source>
        <extracomment>name in lessons/one-propellant.json</extracomment>
        <translation>Richtig speisen</translation>
    </message>
    <message>
        <source>More flow through the same throat raises the pressure in the bed, and the thrust with it.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Mehr Durchfluss durch denselben Düsenhals erhöht den Druck im Bett und damit den Schub.</translation>
    </message>
    <message>
        <source>Hover on Mars</source>
        <extracomment>name in lessons/one-propellant.json</extracomment>
        <translation>Schweben auf dem Mars</translation>
    </message>
    <message>
        <source>With only one liquid there is no mixture to upset, so one valve throttles the engine. Select the valve, and find the thrust that would hold 400 kg above Mars.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>Bei nur einer Flüssigkeit kann kein Gemisch durcheinandergeraten, also drosselt ein einziges Ventil das Triebwerk. Wähle das Ventil aus und finde den Schub, der 400 kg über dem Mars in der Schwebe hält.</translation>
    </message>
    <message>
        <source>The valve does little until it is the narrowest place in the line.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Das Ventil bewirkt wenig, solange es nicht die engste Stelle der Leitung ist.</translation>
    </message>
    <message>
        <source>Set the opening to about 18%.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Stelle die Öffnung auf etwa 18 %.</translation>
    </message>
    <message>
        <source>Engines like this lowered the Curiosity rover onto Mars.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Solche Triebwerke haben den Rover Curiosity auf dem Mars abgesetzt.</translation>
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
        <translation>Leistung</translation>
    </message>
    <message>
        <source>An ion engine runs on sunlight, if you catch enough.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>Ein Ionentriebwerk läuft mit Sonnenlicht, wenn du genug davon einfängst.</translation>
    </message>
    <message>
        <source>Run on the battery</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Mit Batterie fliegen</translation>
    </message>
    <message>
        <source>An ion thruster throws xenon eight times as fast as any flame could, using 7 kW of electricity. Press Start, and see how long the battery lasts.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>Ein Ionentriebwerk stößt Xenon achtmal so schnell aus, wie es eine Flamme je könnte, und braucht dafür 7 kW Strom. Drücke „Start“ und sieh, wie lange die Batterie reicht.</translation>
    </message>
    <message>
        <source>The thruster has xenon</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Das Triebwerk hat Xenon</translation>
    </message>
    <message>
        <source>Battery</source>
        <extracomment>name in lessons/power.json
----------
name in parts/power.json</extracomment>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>The battery&apos;s charge is shown on the battery itself.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Die Ladung wird auf der Batterie selbst angezeigt.</translation>
    </message>
    <message>
        <source>A battery stores energy but makes none. This engine needs to run for months.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Eine Batterie speichert Energie, erzeugt aber keine. Dieses Triebwerk muss monatelang laufen.</translation>
    </message>
    <message>
        <source>Catch the sun</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Die Sonne einfangen</translation>
    </message>
    <message>
        <source>A solar panel makes power for as long as the sun shines. Place one on the lit tile.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>Ein Solarpanel liefert Strom, solange die Sonne scheint. Setze eines auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>Power from a panel</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Leistung eines Panels</translation>
    </message>
    <message>
        <source>It feeds the whole ship with no wires.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Es versorgt das ganze Schiff ohne Kabel.</translation>
    </message>
    <message>
        <source>Click Solar panel in the parts list, then the lit tile.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Klicke in der Teileliste auf „Solarpanel“ und dann auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>The panel gives 2 kW and the thruster wants 7, so the thruster must make do with less.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Das Panel liefert 2 kW, und das Triebwerk will 7, also muss es mit weniger auskommen.</translation>
    </message>
    <message>
        <source>Balance the budget</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Die Bilanz ausgleichen</translation>
    </message>
    <message>
        <source>Supply must beat demand, or the battery never recovers. Add panels, or make this one larger, until the battery charges at full thrust.</source>
        <extracomment>description in lessons/power.json</extracomment>
        <translation>Die Erzeugung muss über dem Verbrauch liegen, sonst erholt sich die Batterie nie. Füge Panels hinzu oder vergrößere dieses, bis die Batterie auch bei vollem Schub lädt.</translation>
    </message>
    <message>
        <source>You need more than 7 kW in all. The more you have over, the faster it charges.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Du brauchst insgesamt mehr als 7 kW. Je größer der Überschuss, desto schneller lädt sie.</translation>
    </message>
    <message>
        <source>Select the panel, and set its rated power to 12 kW.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>Wähle das Panel aus und stelle seine Nennleistung auf 12 kW.</translation>
    </message>
    <message>
        <source>All that for the weight of a letter. But kept up for a month, it adds kilometres a second.</source>
        <extracomment>help in lessons/power.json</extracomment>
        <translation>All das für das Gewicht eines Briefs. Aber einen Monat lang durchgehalten, bringt es Kilometer pro Sekunde.</translation>
    </message>
    <message>
        <source>Pressure and flow</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Druck und Durchfluss</translation>
    </message>
    <message>
        <source>Pressure pushes, narrow places resist, and flow is the result.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>Druck treibt an, Engstellen bremsen, und heraus kommt der Durchfluss.</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Die Lücke schließen</translation>
    </message>
    <message>
        <source>Water flows from high pressure to low: here from 200 kPa at the supply to 100 kPa in the open air. Put an orifice, a plate with a small hole, in the gap.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>Wasser fließt vom hohen zum niedrigen Druck: hier von 200 kPa an der Versorgung zu 100 kPa an der freien Luft. Setze eine Blende, eine Scheibe mit einem kleinen Loch, in die Lücke.</translation>
    </message>
    <message>
        <source>A part joins any pipe that touches its ports, so this needs no new pipes.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Ein Teil verbindet sich mit jedem Rohr, das seine Anschlüsse berührt, also brauchst du keine neuen Rohre.</translation>
    </message>
    <message>
        <source>Click Orifice in the parts list, then the lit tile.</source>
        <extracomment>help in lessons/pressure-and-flow.json
----------
help in lessons/series-and-parallel.json</extracomment>
        <translation>Klicke in der Teileliste auf „Blende“ und dann auf das leuchtende Feld.</translation>
    </message>
    <message>
        <source>Nearly all of the 100 kPa of difference is spent in that one small hole.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Fast die ganzen 100 kPa Unterschied fallen an diesem einen kleinen Loch ab.</translation>
    </message>
    <message>
        <source>Double the flow</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Den Durchfluss verdoppeln</translation>
    </message>
    <message>
        <source>Select the supply and raise its pressure until the flow has doubled. It will take more than you might think.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>Wähle die Versorgung aus und erhöhe ihren Druck, bis sich der Durchfluss verdoppelt hat. Dazu braucht es mehr, als du vielleicht denkst.</translation>
    </message>
    <message>
        <source>Flow goes with the square root of the difference in pressure.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Der Durchfluss wächst mit der Wurzel des Druckunterschieds.</translation>
    </message>
    <message>
        <source>Twice the flow needs four times the difference. Set the supply to 500 kPa.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Doppelter Durchfluss braucht den vierfachen Unterschied. Stelle die Versorgung auf 500 kPa.</translation>
    </message>
    <message>
        <source>Twice the flow costs four times the pressure, because the water must go twice as fast.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Doppelter Durchfluss kostet den vierfachen Druck, weil das Wasser doppelt so schnell fließen muss.</translation>
    </message>
    <message>
        <source>Widen the hole</source>
        <extracomment>name in lessons/pressure-and-flow.json</extracomment>
        <translation>Das Loch weiten</translation>
    </message>
    <message>
        <source>Pressure is expensive, since it needs thick walls and big pumps. Get four times this flow without going over 550 kPa, by changing the orifice&apos;s bore.</source>
        <extracomment>description in lessons/pressure-and-flow.json</extracomment>
        <translation>Druck ist teuer, denn er verlangt dicke Wände und große Pumpen. Vervierfache diesen Durchfluss, ohne über 550 kPa zu gehen, indem du die Nennweite der Blende änderst.</translation>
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
        <translation>Druck der Versorgung</translation>
    </message>
    <message>
        <source>Flow goes with the area of the hole.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Der Durchfluss wächst mit der Fläche des Lochs.</translation>
    </message>
    <message>
        <source>Select the orifice and set its bore to 6 mm.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Wähle die Blende aus und stelle ihre Nennweite auf 6 mm.</translation>
    </message>
    <message>
        <source>Twice the bore passes four times the flow. When a line is starved, look for its narrowest place.</source>
        <extracomment>help in lessons/pressure-and-flow.json</extracomment>
        <translation>Die doppelte Nennweite lässt viermal so viel durch. Kommt durch eine Leitung zu wenig, suche ihre engste Stelle.</translation>
    </message>
    <message>
        <source>Pumps</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Pumpen</translation>
    </message>
    <message>
        <source>Make the pressure where you need it, and keep the tank light.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>Erzeuge den Druck dort, wo du ihn brauchst, und halte den Tank leicht.</translation>
    </message>
    <message>
        <source>Fit a pump</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Eine Pumpe einbauen</translation>
    </message>
    <message>
        <source>A tank that holds high pressure is heavy, so big rockets keep theirs low and use pumps. Put an electric pump in the gap, select it, and turn its throttle right up.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>Ein Tank für hohen Druck ist schwer, darum halten große Raketen den Tankdruck niedrig und nutzen Pumpen. Setze eine Elektropumpe in die Lücke, wähle sie aus und drehe ihre Drossel ganz auf.</translation>
    </message>
    <message>
        <source>Pump outlet</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Pumpenauslass</translation>
    </message>
    <message>
        <source>The pump adds its own rise to the 400 kPa that the tank gives it.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Zu den 400 kPa aus dem Tank kommt die Druckerhöhung der Pumpe hinzu.</translation>
    </message>
    <message>
        <source>Place it on the lit tile, press Esc, click it, and set Throttle to 100%.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Setze sie auf das leuchtende Feld, drücke Esc, klicke sie an und stelle „Drossel“ auf 100 %.</translation>
    </message>
    <message>
        <source>With the valve shut, the pump gives its greatest rise, called its shut-off pressure.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Bei geschlossenem Ventil erreicht die Pumpe ihre größte Druckerhöhung, den Nullförderdruck.</translation>
    </message>
    <message>
        <source>Let it flow</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Fließen lassen</translation>
    </message>
    <message>
        <source>A pump&apos;s power goes into flow times pressure. Double-click the valve, and watch the pump&apos;s power in the inspector.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>Die Leistung einer Pumpe steckt in Durchfluss mal Druck. Doppelklicke auf das Ventil und beobachte im Inspektor die Leistung der Pumpe.</translation>
    </message>
    <message>
        <source>Press Esc first, if there is still a part in your hand.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Drücke zuerst Esc, falls du noch ein Teil in der Hand hast.</translation>
    </message>
    <message>
        <source>Or press Start on the toolbar.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Oder drücke „Start“ in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>The rise sags a little as the flow grows, and the battery pays for every litre.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Mit wachsendem Durchfluss lässt die Druckerhöhung etwas nach, und die Batterie zahlt für jeden Liter.</translation>
    </message>
    <message>
        <source>A stronger pump</source>
        <extracomment>name in lessons/pumps.json</extracomment>
        <translation>Eine stärkere Pumpe</translation>
    </message>
    <message>
        <source>The faster the water leaves, the harder it pushes. Raise the pump&apos;s shut-off pressure until the thrust passes 200 N.</source>
        <extracomment>description in lessons/pumps.json</extracomment>
        <translation>Je schneller das Wasser austritt, desto stärker schiebt es. Erhöhe den Nullförderdruck der Pumpe, bis der Schub 200 N übersteigt.</translation>
    </message>
    <message>
        <source>Thrust here is nearly in proportion to the pressure at the nozzle.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Der Schub ist hier fast proportional zum Druck an der Düse.</translation>
    </message>
    <message>
        <source>Set the shut-off pressure to 4 MPa.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>Stelle den Nullförderdruck auf 4 MPa.</translation>
    </message>
    <message>
        <source>The nozzle sees ten times the tank&apos;s pressure, and the tank is no heavier for it.</source>
        <extracomment>help in lessons/pumps.json</extracomment>
        <translation>An der Düse liegt der zehnfache Tankdruck an, und der Tank ist dadurch nicht schwerer geworden.</translation>
    </message>
    <message>
        <source>Regulators</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Druckregler</translation>
    </message>
    <message>
        <source>Steady thrust from a bottle that is running down.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>Gleichmäßiger Schub aus einer Flasche, die sich leert.</translation>
    </message>
    <message>
        <source>Tame the bottle</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Die Flasche zähmen</translation>
    </message>
    <message>
        <source>This bottle is at 20 MPa, and that will fall as it empties. A regulator opens just enough to hold its outlet at a set pressure. Put one in the gap, and press Start on the toolbar.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>Diese Flasche steht unter 20 MPa, und der Druck sinkt, während sie sich leert. Ein Druckregler öffnet gerade so weit, dass sein Auslass auf dem Solldruck bleibt. Setze einen in die Lücke und drücke „Start“ in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Start runs the ship&apos;s start sequence, which here opens the valve.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>„Start“ führt die Startsequenz des Schiffs aus, die hier das Ventil öffnet.</translation>
    </message>
    <message>
        <source>Place the regulator on the lit tile without turning it, then press S.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Setze den Druckregler auf das leuchtende Feld, ohne ihn zu drehen, und drücke dann S.</translation>
    </message>
    <message>
        <source>The bottle&apos;s pressure is falling, but the gauge and the thrust stay put.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Der Druck in der Flasche sinkt, aber Manometer und Schub rühren sich nicht.</translation>
    </message>
    <message>
        <source>Dial a thrust</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Schub nach Maß</translation>
    </message>
    <message>
        <source>Thrust goes with the pressure that feeds the nozzle, and 1 MPa gives about 80 N. Select the regulator and set it for 110 N.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>Der Schub wächst mit dem Druck vor der Düse, und 1 MPa ergibt etwa 80 N. Wähle den Druckregler aus und stelle ihn für 110 N ein.</translation>
    </message>
    <message>
        <source>You need a little over a third more pressure.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Du brauchst gut ein Drittel mehr Druck.</translation>
    </message>
    <message>
        <source>Set it to 1.35 MPa.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Stelle ihn auf 1,35 MPa.</translation>
    </message>
    <message>
        <source>One setting now decides the thrust, whatever is left in the bottle.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Jetzt bestimmt eine einzige Einstellung den Schub, egal wie viel noch in der Flasche ist.</translation>
    </message>
    <message>
        <source>Mind the relief valve</source>
        <extracomment>name in lessons/regulators.json</extracomment>
        <translation>Achtung, Überdruckventil</translation>
    </message>
    <message>
        <source>The relief valve dumps gas above 1.5 MPa, in case the regulator sticks open. Reach 160 N without losing any gas through it.</source>
        <extracomment>description in lessons/regulators.json</extracomment>
        <translation>Das Überdruckventil bläst über 1,5 MPa Gas ab, für den Fall, dass der Druckregler offen klemmt. Erreiche 160 N, ohne dort Gas zu verlieren.</translation>
    </message>
    <message>
        <source>The relief valve must open at a higher pressure than the regulator holds.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Der Ansprechdruck des Überdruckventils muss über dem Solldruck des Druckreglers liegen.</translation>
    </message>
    <message>
        <source>Set the relief valve&apos;s cracking pressure to 2.5 MPa, and the regulator to 2 MPa.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Stelle den Ansprechdruck des Überdruckventils auf 2,5 MPa und den Druckregler auf 2 MPa.</translation>
    </message>
    <message>
        <source>Set a relief valve above the working pressure, and below what would burst the line.</source>
        <extracomment>help in lessons/regulators.json</extracomment>
        <translation>Stelle ein Überdruckventil über den Betriebsdruck und unter den Berstdruck der Leitung.</translation>
    </message>
    <message>
        <source>The rocket equation</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Die Raketengleichung</translation>
    </message>
    <message>
        <source>How fast a ship can go, and why more fuel helps less and less.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>Wie schnell ein Schiff wird, und warum Treibstoff nicht alles ist.</translation>
    </message>
    <message>
        <source>Burn it all</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Alles verbrennen</translation>
    </message>
    <message>
        <source>Delta-v is the speed that a ship can gain: its exhaust speed, times the logarithm of its full mass over its empty mass. Press Start, and let the tank run dry.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>Delta-v ist die Geschwindigkeit, die ein Schiff gewinnen kann: sein Ausströmtempo mal dem Logarithmus von Startmasse durch Leermasse. Drücke „Start“ und lass den Tank leerlaufen.</translation>
    </message>
    <message>
        <source>Speed gained</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Gewonnenes Tempo</translation>
    </message>
    <message>
        <source>The burn takes about seven seconds.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Das Triebwerk brennt etwa sieben Sekunden.</translation>
    </message>
    <message>
        <source>Press S.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Drücke S.</translation>
    </message>
    <message>
        <source>The ship sped up more quickly as it grew lighter.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Je leichter das Schiff wurde, desto stärker hat es beschleunigt.</translation>
    </message>
    <message>
        <source>Lose dead weight</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Ballast loswerden</translation>
    </message>
    <message>
        <source>Every kilogram that is not propellant must be carried to the end. The battery on the right is heavy and does nothing here. Select it, press Delete, and then press Restart on the toolbar.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>Jedes Kilogramm, das kein Treibstoff ist, muss bis zum Schluss mit. Die Batterie rechts ist schwer und nützt hier nichts. Wähle sie aus, drücke Entf und dann „Neustart“ in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Select a part to see its mass in the inspector.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Wähle ein Teil aus, um seine Masse im Inspektor zu sehen.</translation>
    </message>
    <message>
        <source>Click the lit battery, press Delete, then press Ctrl+R.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Klicke auf die leuchtende Batterie, drücke Entf und dann Strg+R.</translation>
    </message>
    <message>
        <source>The same fuel gave far more speed. That is why rockets drop their empty stages.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Derselbe Treibstoff hat viel mehr Tempo gebracht. Darum werfen Raketen ihre leeren Stufen ab.</translation>
    </message>
    <message>
        <source>Add fuel</source>
        <extracomment>name in lessons/rocket-equation.json</extracomment>
        <translation>Mehr Treibstoff</translation>
    </message>
    <message>
        <source>Now fill the hydrazine tank further, and press Restart. Doubling the delta-v takes more than double the fuel, since the extra fuel has to be carried too.</source>
        <extracomment>description in lessons/rocket-equation.json</extracomment>
        <translation>Fülle jetzt mehr in den Hydrazintank und drücke „Neustart“. Doppeltes Delta-v braucht mehr als doppelt so viel Treibstoff, denn auch der zusätzliche muss mitgeschleppt werden.</translation>
    </message>
    <message>
        <source>Set the fill to 30%, then press Ctrl+R.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Stelle die Füllung auf 30 % und drücke dann Strg+R.</translation>
    </message>
    <message>
        <source>Each further step costs more than the last. Orbit takes 9 km/s, so a launcher is nine tenths propellant.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Jeder weitere Schritt kostet mehr als der vorige. In den Orbit braucht es 9 km/s, darum besteht eine Trägerrakete zu neun Zehnteln aus Treibstoff.</translation>
    </message>
    <message>
        <source>Series and parallel</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>In Reihe und parallel</translation>
    </message>
    <message>
        <source>Resistances in a row add up. Side by side, their flows do.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>Widerstände in Reihe addieren sich, parallel die Durchflüsse.</translation>
    </message>
    <message>
        <source>Two in a row</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Zwei hintereinander</translation>
    </message>
    <message>
        <source>Alone, the first orifice would pass 0.2 kg/s. Put a second in the gap, so that the water must go through both.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>Allein ließe die erste Blende 0,2 kg/s durch. Setze eine zweite in die Lücke, sodass das Wasser durch beide muss.</translation>
    </message>
    <message>
        <source>Parts that the same flow passes through in turn are in series.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Teile, die nacheinander vom selben Strom durchflossen werden, liegen in Reihe.</translation>
    </message>
    <message>
        <source>Each hole now gets half the pressure, so the flow is 71% of what one would pass.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Jedes Loch bekommt jetzt den halben Druck, also fließen 71 % dessen, was eines allein durchließe.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Give the water a second way round the first orifice. Place another on the lit tile, and pipe its two ports to the two ports of the first.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>Gib dem Wasser einen zweiten Weg, an der ersten Blende vorbei. Setze eine weitere auf das leuchtende Feld und verbinde ihre beiden Anschlüsse mit denen der ersten.</translation>
    </message>
    <message>
        <source>There are three orifices</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Es gibt drei Blenden</translation>
    </message>
    <message>
        <source>Parts that share both their ends are in parallel. Press P for the pipe tool.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Teile, die an beiden Enden verbunden sind, liegen parallel. Drücke P, um Rohre zu verlegen.</translation>
    </message>
    <message>
        <source>Drag from the left port of the new orifice to the left port of the first, then do the same on the right.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Ziehe vom linken Anschluss der neuen Blende zum linken Anschluss der ersten und mache dann rechts dasselbe.</translation>
    </message>
    <message>
        <source>The pair passes water twice as easily, yet the flow rose by only a quarter. Something else is holding it back.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Das Paar lässt Wasser doppelt so leicht durch, doch der Durchfluss ist nur um ein Viertel gestiegen. Etwas anderes hält ihn auf.</translation>
    </message>
    <message>
        <source>Find the bottleneck</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Den Engpass finden</translation>
    </message>
    <message>
        <source>The part with the largest drop in pressure rules the flow. Leave the first orifice and the supply as they are, and widen the one that matters.</source>
        <extracomment>description in lessons/series-and-parallel.json</extracomment>
        <translation>Das Teil mit dem größten Druckabfall bestimmt den Durchfluss. Lass die erste Blende und die Versorgung, wie sie sind, und weite die Blende, auf die es ankommt.</translation>
    </message>
    <message>
        <source>Bore of the first</source>
        <extracomment>name in lessons/series-and-parallel.json</extracomment>
        <translation>Nennweite der ersten</translation>
    </message>
    <message>
        <source>Select each orifice, and compare its inlet and outlet pressures in the inspector.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Wähle jede Blende aus und vergleiche im Inspektor Einlassdruck und Auslassdruck.</translation>
    </message>
    <message>
        <source>The lone orifice by the drain takes four fifths of the pressure. Set its bore to 6 mm.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>An der einzelnen Blende vor dem Ablass fallen vier Fünftel des Drucks ab. Stelle ihre Nennweite auf 6 mm.</translation>
    </message>
    <message>
        <source>Mend the worst restriction first. Widening anything else changes very little.</source>
        <extracomment>help in lessons/series-and-parallel.json</extracomment>
        <translation>Behebe zuerst den schlimmsten Engpass. Alles andere zu weiten, bringt kaum etwas.</translation>
    </message>
    <message>
        <source>Burn the turbine&apos;s exhaust again, and waste nothing.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>Verbrenne das Abgas der Turbine noch einmal und verschwende nichts.</translation>
    </message>
    <message>
        <source>Close the cycle</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>Den Kreislauf schließen</translation>
    </message>
    <message>
        <source>Here all the oxygen goes through the preburner and the turbine, with just enough fuel to warm it. It is far too good to throw away. Pipe the turbine&apos;s outlet to the chamber&apos;s oxidiser port.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>Hier strömt der ganze Sauerstoff durch Vorbrenner und Turbine, mit gerade genug Brennstoff, um ihn zu erwärmen. Zum Wegwerfen ist er viel zu schade. Verbinde den Auslass der Turbine mit dem Oxidatoranschluss der Brennkammer.</translation>
    </message>
    <message>
        <source>The turbine feeds the chamber</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>Die Turbine speist die Brennkammer</translation>
    </message>
    <message>
        <source>The pipe tool is P.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Rohre verlegst du mit P.</translation>
    </message>
    <message>
        <source>Drag between the two lit ports.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Ziehe von einem leuchtenden Anschluss zum anderen.</translation>
    </message>
    <message>
        <source>The turbine now exhausts into the chamber, so the pumps must beat both of them together.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Die Turbine bläst jetzt in die Brennkammer aus, also müssen die Pumpen gegen beide zusammen ankommen.</translation>
    </message>
    <message>
        <source>Light both fires</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>Beide Feuer zünden</translation>
    </message>
    <message>
        <source>Hot gas takes far more room than liquid. Press Esc, click your new pipe, and set its bore to 40 mm. Then press Start, and give it ten seconds.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>Heißes Gas braucht viel mehr Platz als Flüssigkeit. Drücke Esc, klicke auf dein neues Rohr und stelle seine Nennweite auf 40 mm. Drücke dann „Start“ und warte zehn Sekunden.</translation>
    </message>
    <message>
        <source>The shaft is slow at first, and then runs away to full speed.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Die Welle ist erst langsam und schießt dann auf volle Drehzahl hoch.</translation>
    </message>
    <message>
        <source>Set the pipe&apos;s bore to 40 mm, then press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Stelle die Nennweite des Rohrs auf 40 mm und drücke dann Strg+R für einen sauberen Start.</translation>
    </message>
    <message>
        <source>That is over three times the gas generator&apos;s chamber pressure. Select the oxygen pump to see what it costs.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Das ist mehr als der dreifache Brennkammerdruck des Gasgenerator-Triebwerks. Wähle die Sauerstoffpumpe aus, um zu sehen, was das kostet.</translation>
    </message>
    <message>
        <source>Throttle by a thread</source>
        <extracomment>name in lessons/staged-combustion.json</extracomment>
        <translation>Drosseln mit Fingerspitzen</translation>
    </message>
    <message>
        <source>The small valve called throttle feeds the preburner its fuel, and so sets the turbine&apos;s power. Close it part way to bring the whole engine down.</source>
        <extracomment>description in lessons/staged-combustion.json</extracomment>
        <translation>Das kleine Ventil namens throttle versorgt den Vorbrenner mit Brennstoff und bestimmt so die Leistung der Turbine. Schließe es teilweise, um das ganze Triebwerk zu drosseln.</translation>
    </message>
    <message>
        <source>Less fuel makes cooler gas, and cooler gas turns the shaft more slowly.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Weniger Brennstoff ergibt kühleres Gas, und kühleres Gas dreht die Welle langsamer.</translation>
    </message>
    <message>
        <source>The stalled turbopump</source>
        <extracomment>name in lessons/stalled-turbopump.json</extracomment>
        <translation>Die lahme Turbopumpe</translation>
    </message>
    <message>
        <source>Everything is there, but nothing comes up to speed.</source>
        <extracomment>description in lessons/stalled-turbopump.json</extracomment>
        <translation>Alles ist da, aber nichts kommt auf Touren.</translation>
    </message>
    <message>
        <source>This engine only dribbles, and it has two faults. Make it hold 33 kN. The higher its specific impulse, the better.</source>
        <extracomment>description in lessons/stalled-turbopump.json</extracomment>
        <translation>Dieses Triebwerk tröpfelt nur, und es hat zwei Fehler. Bringe es dazu, 33 kN zu halten. Je höher sein spezifischer Impuls, desto besser.</translation>
    </message>
    <message>
        <source>Compare the speeds of the two pumps.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Vergleiche die Drehzahlen der beiden Pumpen.</translation>
    </message>
    <message>
        <source>A turbine needs low pressure behind it as much as high pressure in front.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Eine Turbine braucht niedrigen Druck hinter sich genauso wie hohen Druck vor sich.</translation>
    </message>
    <message>
        <source>A turbine lives on the ratio of the pressures across it.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Eine Turbine lebt vom Verhältnis der Drücke vor und hinter ihr.</translation>
    </message>
    <message>
        <source>The starved expander</source>
        <extracomment>name in lessons/starved-expander.json</extracomment>
        <translation>Der durstige Expander</translation>
    </message>
    <message>
        <source>A fine engine that cannot get enough to drink.</source>
        <extracomment>description in lessons/starved-expander.json</extracomment>
        <translation>Ein gutes Triebwerk, das nicht genug zu trinken bekommt.</translation>
    </message>
    <message>
        <source>This expander has two faults, both on the hydrogen side. Make it hold 62 kN. The more thrust, the better.</source>
        <extracomment>description in lessons/starved-expander.json</extracomment>
        <translation>Dieser Expander hat zwei Fehler, beide auf der Wasserstoffseite. Bringe ihn dazu, 62 kN zu halten. Je mehr Schub, desto besser.</translation>
    </message>
    <message>
        <source>See how much of the hydrogen really goes through the turbine.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>Sieh nach, wie viel vom Wasserstoff wirklich durch die Turbine geht.</translation>
    </message>
    <message>
        <source>Compare the pressure in the hydrogen tank with that at its pump&apos;s inlet.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>Vergleiche den Druck im Wasserstofftank mit dem am Einlass seiner Pumpe.</translation>
    </message>
    <message>
        <source>Widen the pipe from the hydrogen tank to 58 mm, set the bypass to 27%, and press Restart.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>Weite das Rohr vom Wasserstofftank auf 58 mm, stelle den Bypass auf 27 % und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>An expander has little power to spare, so every loss shows.</source>
        <extracomment>help in lessons/starved-expander.json</extracomment>
        <translation>Ein Expander hat kaum Leistung übrig, also macht sich jeder Verlust bemerkbar.</translation>
    </message>
    <message>
        <source>Ullage and slosh</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Tanklage und Schwappen</translation>
    </message>
    <message>
        <source>In free fall, the fuel is not at the bottom of the tank.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>Im freien Fall liegt der Treibstoff nicht am Boden des Tanks.</translation>
    </message>
    <message>
        <source>Coast</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Treiben lassen</translation>
    </message>
    <message>
        <source>A second nozzle is fitted</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Eine zweite Düse ist eingebaut</translation>
    </message>
    <message>
        <source>Liquid at the outlet</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Flüssigkeit am Auslass</translation>
    </message>
    <message>
        <source>It takes about twenty seconds. Any thrust settles it again, so keep the valves shut.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Das dauert etwa zwanzig Sekunden. Bei jedem Schub setzt sie sich wieder ab, also lass die Ventile zu.</translation>
    </message>
    <message>
        <source>If the engine started now, it would swallow helium instead of hydrazine.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Würde das Triebwerk jetzt starten, bekäme es Helium statt Hydrazin zu schlucken.</translation>
    </message>
    <message>
        <source>Settle it</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Absetzen lassen</translation>
    </message>
    <message>
        <source>A gentle push is enough to bring the liquid back. Press Esc, and double-click the valve above your nozzle to blow a little helium through it.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>Ein sanfter Schub genügt, um die Flüssigkeit zurückzuholen. Drücke Esc und doppelklicke auf das Ventil über deiner Düse, um etwas Helium hindurchzublasen.</translation>
    </message>
    <message>
        <source>A gas thruster works in free fall, because gas fills its whole tank.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Eine Kaltgasdüse funktioniert auch im freien Fall, weil Gas seinen ganzen Tank ausfüllt.</translation>
    </message>
    <message>
        <source>Double-click the lit valve, and wait a few seconds.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Doppelklicke auf das leuchtende Ventil und warte ein paar Sekunden.</translation>
    </message>
    <message>
        <source>That was an ullage burn, named after the empty space in a tank.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Das war eine Vorbeschleunigung, auch Ullage-Manöver genannt, nach dem englischen Wort für den Leerraum im Tank.</translation>
    </message>
    <message>
        <source>Calm it, and go</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Beruhigen und los</translation>
    </message>
    <message>
        <source>Loose liquid also sloshes, and rocks the ship at every nudge. Select the hydrazine tank and switch on its baffles, which damp the waves. Then press Start while the liquid is still settled.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>Freie Flüssigkeit schwappt außerdem und schaukelt das Schiff bei jedem Stoß. Wähle den Hydrazintank aus und schalte seine Schwallbleche ein, die die Wellen dämpfen. Drücke dann „Start“, solange die Flüssigkeit noch abgesetzt ist.</translation>
    </message>
    <message>
        <source>The tank has baffles</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Der Tank hat Schwallbleche</translation>
    </message>
    <message>
        <source>Once the main engine is running, its own thrust holds the liquid down.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Sobald das Haupttriebwerk läuft, hält sein eigener Schub die Flüssigkeit unten.</translation>
    </message>
    <message>
        <source>Tick Baffles in the inspector, then press S.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Hake im Inspektor „Schwallbleche“ an und drücke dann S.</translation>
    </message>
    <message>
        <source>Settle, then start. Small tanks avoid all this with a bladder, which leaves the liquid nowhere to go.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Erst absetzen, dann starten. Kleine Tanks sparen sich all das mit einer Tankblase, in der die Flüssigkeit nirgendwohin kann.</translation>
    </message>
    <message>
        <source>Valves and check valves</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Ventile und Rückschlagventile</translation>
    </message>
    <message>
        <source>Let gas in, keep it in, and let it out gently.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Lass Gas hinein, halte es drin und lass es sanft wieder heraus.</translation>
    </message>
    <message>
        <source>Fill the bottle</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Die Flasche füllen</translation>
    </message>
    <message>
        <source>A check valve lets fluid through one way only, from inlet to outlet. Put one in the gap, press Esc, and double-click the fill valve to open it.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Ein Rückschlagventil lässt Fluid nur in eine Richtung durch, vom Einlass zum Auslass. Setze eines in die Lücke, drücke Esc und doppelklicke auf das Füllventil, um es zu öffnen.</translation>
    </message>
    <message>
        <source>A check valve is fitted</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Ein Rückschlagventil ist eingebaut</translation>
    </message>
    <message>
        <source>Bottle pressure</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Flaschendruck</translation>
    </message>
    <message>
        <source>If nothing flows, the check valve may be facing backwards. Select it and press M to mirror it.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Fließt nichts, sitzt das Rückschlagventil vielleicht verkehrt herum. Wähle es aus und drücke M, um es zu spiegeln.</translation>
    </message>
    <message>
        <source>Place it on the lit tile without turning it, then double-click the lit valve and wait.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Setze es auf das leuchtende Feld, ohne es zu drehen, doppelklicke dann auf das leuchtende Ventil und warte.</translation>
    </message>
    <message>
        <source>The flow died away as the bottle&apos;s pressure came up to the supply&apos;s.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Der Durchfluss ist versiegt, als der Druck in der Flasche den der Versorgung erreichte.</translation>
    </message>
    <message>
        <source>Lose the supply</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Die Versorgung fällt aus</translation>
    </message>
    <message>
        <source>Now pretend that the supply line has burst. Leave the fill valve open, select the supply, and drop its pressure to nothing.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Tu jetzt so, als wäre die Zuleitung geborsten. Lass das Füllventil offen, wähle die Versorgung aus und senke ihren Druck auf null.</translation>
    </message>
    <message>
        <source>If the bottle has emptied, raise the supply to 2 MPa to fill it again.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Hat sich die Flasche geleert, stelle die Versorgung auf 2 MPa, um sie wieder zu füllen.</translation>
    </message>
    <message>
        <source>Select the supply and type 0 as its pressure.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Wähle die Versorgung aus und gib als Druck 0 ein.</translation>
    </message>
    <message>
        <source>The check valve shut by itself. Engines use them to keep fuel and oxidiser out of each other&apos;s pipes.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Das Rückschlagventil hat sich von selbst geschlossen. In Triebwerken verhindern solche Ventile, dass Brennstoff und Oxidator in die Rohre des anderen geraten.</translation>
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
        <translation>Drossel</translation>
    </message>
    <message>
        <source>A valve that is partly open is an orifice that you can adjust. Select the valve above the nozzle, and slide its opening until the thrust is in range.</source>
        <extracomment>description in lessons/valves.json</extracomment>
        <translation>Ein teilweise offenes Ventil ist eine verstellbare Blende. Wähle das Ventil über der Düse aus und verschiebe seine Öffnung, bis der Schub im Zielbereich liegt.</translation>
    </message>
    <message>
        <source>Fully open is too much.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Ganz offen ist zu viel.</translation>
    </message>
    <message>
        <source>Set the opening to 50%.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Stelle die Öffnung auf 50 %.</translation>
    </message>
    <message>
        <source>A throttle works by wasting pressure, so that less is left for the nozzle.</source>
        <extracomment>help in lessons/valves.json</extracomment>
        <translation>Eine Drossel vernichtet Druck, sodass weniger für die Düse übrig bleibt.</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Edelstahl</translation>
    </message>
    <message>
        <source>Aluminium alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Aluminiumlegierung</translation>
    </message>
    <message>
        <source>Titanium alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Titanlegierung</translation>
    </message>
    <message>
        <source>Carbon composite</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Kohlefaserverbund</translation>
    </message>
    <message>
        <source>Copper alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Kupferlegierung</translation>
    </message>
    <message>
        <source>Nickel superalloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Nickel-Superlegierung</translation>
    </message>
    <message>
        <source>Niobium alloy</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Nioblegierung</translation>
    </message>
    <message>
        <source>Carbide-coated graphite</source>
        <extracomment>name in materials.json</extracomment>
        <translation>Graphit mit Karbidschicht</translation>
    </message>
    <message>
        <source>Wing</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Tragfläche</translation>
    </message>
    <message>
        <source>Lifts to its left as it moves nose first, and stalls beyond 16°. Put it just behind the centre of mass.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Erzeugt mit der Nase voran Auftrieb nach links; über 16° reißt die Strömung ab. Setze sie knapp hinter den Schwerpunkt.</translation>
    </message>
    <message>
        <source>Flaps</source>
        <extracomment>name in parts/air.json
----------
name in ships/simple-plane.json
----------
name in ships/twin-plane.json</extracomment>
        <translation>Klappen</translation>
    </message>
    <message>
        <source>More lift and more drag, for flying slowly.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Mehr Auftrieb und mehr Widerstand, für den Langsamflug.</translation>
    </message>
    <message>
        <source>Control surface</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Ruder</translation>
    </message>
    <message>
        <source>A fin that hinges as you steer. At the tail it also keeps the nose into the wind.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Eine Flosse, die beim Steuern ausschlägt. Am Heck hält sie außerdem die Nase im Wind.</translation>
    </message>
    <message>
        <source>Travel</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Ausschlag</translation>
    </message>
    <message>
        <source>How far it hinges to either side.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Wie weit es nach jeder Seite ausschlägt.</translation>
    </message>
    <message>
        <source>Propeller</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Propeller</translation>
    </message>
    <message>
        <source>A piston engine that burns fuel with air. Feed it from a tank under a little pressure.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Ein Kolbenmotor, der Brennstoff mit Luft verbrennt. Speise ihn aus einem Tank unter leichtem Druck.</translation>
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
        <translation>Eine Wellenturbine mit langen Blättern, zum Schweben. Der Rotor steuert durch Neigen, also setze ihn über den Schwerpunkt.</translation>
    </message>
    <message>
        <source>Jet</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Strahltriebwerk</translation>
    </message>
    <message>
        <source>Light for its power and keeps its thrust at speed, but is thirsty and slow to spool up.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Leicht für seine Leistung und auch bei hohem Tempo schubstark, aber durstig und träge beim Hochlaufen.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <extracomment>name in parts/air.json
----------
name in parts/flight.json
----------
name in parts/fragments.json</extracomment>
        <translation>Brennstoff</translation>
    </message>
    <message>
        <source>Wheel</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Sprung, braked and retractable. It reaches to its right, which is down when the nose points along a runway.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Gefedert, gebremst und einziehbar. Es ragt nach rechts, also nach unten, wenn die Nase die Piste entlang zeigt.</translation>
    </message>
    <message>
        <source>Brake</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>How hard it grips the ground.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Wie fest es am Boden greift.</translation>
    </message>
    <message>
        <source>Landing leg</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Landebein</translation>
    </message>
    <message>
        <source>A sprung leg that folds away. Fit a mirrored pair, well apart.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Ein gefedertes, einklappbares Bein. Baue ein gespiegeltes Paar mit viel Abstand ein.</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>name in parts/air.json
----------
name in ships/capsule.json</extracomment>
        <translation>Fallschirm</translation>
    </message>
    <message>
        <source>Slows a fall through air. Opened at too high a speed, it tears away.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Bremst den Fall durch die Luft. Bei zu hohem Tempo geöffnet, reißt er ab.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>It takes six seconds to fill.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Er füllt sich in sechs Sekunden.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <extracomment>name in parts/air.json
----------
name in parts/fragments.json</extracomment>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Twice as wide falls half as fast.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Doppelt so breit fällt halb so schnell.</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>name in parts/air.json
----------
name in parts/fragments.json</extracomment>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Heat shield</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Hitzeschild</translation>
    </message>
    <message>
        <source>Takes the heat of entry on its lower face, and shades the hull behind it. Make it wider than the ship.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Nimmt die Eintrittshitze mit der Unterseite auf und schirmt den Rumpf dahinter ab. Mach ihn breiter als das Schiff.</translation>
    </message>
    <message>
        <source>Wider shades more, and slows the ship higher up.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Ein breiterer schirmt mehr ab und bremst das Schiff schon weiter oben.</translation>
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
        <translation>Werkstoff</translation>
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
        <translation>Bestimmt, wie heiß die Wand werden darf und wie schwer sie ist.</translation>
    </message>
    <message>
        <source>Heating</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Aufheizung</translation>
    </message>
    <message>
        <source>Tanks</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Tanks</translation>
    </message>
    <message>
        <source>Valves</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Ventile</translation>
    </message>
    <message>
        <source>Pumps and turbines</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Pumpen und Turbinen</translation>
    </message>
    <message>
        <source>Heat</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Electricity</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Elektrik</translation>
    </message>
    <message>
        <source>Mining</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Bergbau</translation>
    </message>
    <message>
        <source>Steering and docking</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Steuern und Andocken</translation>
    </message>
    <message>
        <source>Air and ground</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Luft und Boden</translation>
    </message>
    <message>
        <source>Instruments</source>
        <extracomment>name in parts/categories.json</extracomment>
        <translation>Instrumente</translation>
    </message>
    <message>
        <source>Nozzle</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Düse</translation>
    </message>
    <message>
        <source>Turns pressure into thrust. Feed it cold gas from a tank, or hot gas from a chamber.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Macht aus Druck Schub. Speise sie mit kaltem Gas aus einem Tank oder heißem aus einer Kammer.</translation>
    </message>
    <message>
        <source>Combustion chamber</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Brennkammer</translation>
    </message>
    <message>
        <source>Preburner</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Vorbrenner</translation>
    </message>
    <message>
        <source>A small chamber that makes gas cool enough for a turbine, by burning very rich or very lean. It is also called a gas generator.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Eine kleine Kammer, die sehr fett oder sehr mager verbrennt, sodass ihr Gas kühl genug für eine Turbine ist. Sie heißt auch Gasgenerator.</translation>
    </message>
    <message>
        <source>Catalyst bed</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Katalysatorbett</translation>
    </message>
    <message>
        <source>Breaks hydrazine or peroxide down into hot gas, with no igniter.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Zersetzt Hydrazin oder Peroxid zu heißem Gas, ohne Zünder.</translation>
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
        <translation>Einlass</translation>
    </message>
    <message>
        <source>Outlet</source>
        <extracomment>name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/mining.json</extracomment>
        <translation>Auslass</translation>
    </message>
    <message>
        <source>Injector</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Injektor</translation>
    </message>
    <message>
        <source>All of its holes, taken as one.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Alle seine Bohrungen, zu einer zusammengefasst.</translation>
    </message>
    <message>
        <source>Igniter</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Zünder</translation>
    </message>
    <message>
        <source>Lights every chamber that it touches. It draws 100 W from the batteries.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Zündet jede Kammer, die er berührt. Er zieht 100 W aus den Batterien.</translation>
    </message>
    <message>
        <source>On</source>
        <extracomment>name in parts/engines.json
----------
name in parts/instruments.json
----------
name in parts/power.json</extracomment>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Switch it on before the propellants arrive.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Schalte ihn ein, bevor die Treibstoffe ankommen.</translation>
    </message>
    <message>
        <source>Reactor</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Reaktor</translation>
    </message>
    <message>
        <source>Heats whatever flows through its core. It goes on making heat after the drums are shut, so keep some flow going.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Erhitzt alles, was durch seinen Kern strömt. Er heizt nach dem Schließen der Trommeln weiter, also lass etwas Durchfluss bestehen.</translation>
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
        <translation>Nennleistung</translation>
    </message>
    <message>
        <source>Its heat with the drums wide open.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Seine Wärmeleistung bei ganz offenen Trommeln.</translation>
    </message>
    <message>
        <source>Control drums</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Steuertrommeln</translation>
    </message>
    <message>
        <source>Turn them out for more power.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Dreh sie für mehr Leistung auf.</translation>
    </message>
    <message>
        <source>Decay heat</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Nachzerfallswärme</translation>
    </message>
    <message>
        <source>Resistojet</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Resistojet</translation>
    </message>
    <message>
        <source>A small nozzle that heats its gas with electricity, to get more from each kilogram.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Eine kleine Düse, die ihr Gas elektrisch heizt, um mehr aus jedem Kilogramm zu holen.</translation>
    </message>
    <message>
        <source>The most that its heater draws.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Die höchste Leistungsaufnahme der Heizung.</translation>
    </message>
    <message>
        <source>The share of its power that the heater may use.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Der Anteil der Leistung, den die Heizung nutzen darf.</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <extracomment>name in parts/engines.json
----------
name in parts/mining.json</extracomment>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>The heater cuts out at this temperature.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Bei dieser Temperatur schaltet die Heizung ab.</translation>
    </message>
    <message>
        <source>Ion thruster</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Ionentriebwerk</translation>
    </message>
    <message>
        <source>Throws a trickle of gas very fast with electricity. It does best on xenon, and works only in vacuum.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Stößt mit Strom ein wenig Gas sehr schnell aus. Es läuft am besten mit Xenon und nur im Vakuum.</translation>
    </message>
    <message>
        <source>What it draws at full throttle.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Die Leistungsaufnahme bei voll offener Drossel.</translation>
    </message>
    <message>
        <source>The share of its power that it uses.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Der genutzte Anteil der Leistung.</translation>
    </message>
    <message>
        <source>Exhaust speed</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Ausströmtempo</translation>
    </message>
    <message>
        <source>Faster saves propellant, but gives less thrust for the power.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Schneller spart Treibstoff, gibt aber bei gleicher Leistung weniger Schub.</translation>
    </message>
    <message>
        <source>Inlet pressure</source>
        <extracomment>name in parts/engines.json
----------
name in parts/fragments.json
----------
name in parts/valves.json</extracomment>
        <translation>Einlassdruck</translation>
    </message>
    <message>
        <source>Thruster</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Steuerdüse</translation>
    </message>
    <message>
        <source>A small nozzle with its own valve, which opens as you steer. Feed it gas, and fit it in opposed pairs far from the centre of mass.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Eine kleine Düse mit eigenem Ventil, das beim Steuern öffnet. Speise sie mit Gas und baue sie in entgegengesetzten Paaren weit vom Schwerpunkt ein.</translation>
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
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>Holds it open, whatever the steering asks.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Hält sie offen, egal was die Steuerung verlangt.</translation>
    </message>
    <message>
        <source>Reaction wheel</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Reaktionsrad</translation>
    </message>
    <message>
        <source>Turns the ship with electricity alone, until it is fully wound one way.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Dreht das Schiff allein mit Strom, bis es in einer Richtung gesättigt ist.</translation>
    </message>
    <message>
        <source>Torque</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>It can keep this up for 15 seconds.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Das hält es 15 Sekunden lang durch.</translation>
    </message>
    <message>
        <source>Wound</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Docking port</source>
        <extracomment>name in parts/flight.json
----------
name in ships/tug.json</extracomment>
        <translation>Andockstutzen</translation>
    </message>
    <message>
        <source>Latches to another that meets it gently, face to face, and joins their lines. Put a valve in each line.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Rastet an einem anderen ein, der ihn sanft und frontal trifft, und verbindet die Leitungen beider. Setze in jede Leitung ein Ventil.</translation>
    </message>
    <message>
        <source>Oxidiser</source>
        <extracomment>name in parts/flight.json
----------
name in parts/fragments.json</extracomment>
        <translation>Oxidator</translation>
    </message>
    <message>
        <source>Armed</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Switch it off to undock.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Zum Abdocken ausschalten.</translation>
    </message>
    <message>
        <source>Decoupler</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Stufentrenner</translation>
    </message>
    <message>
        <source>Cuts the hull and pipes along its lower edge, and pushes away what is below. Cut pipes seal themselves.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Trennt Rumpf und Rohre entlang seiner Unterkante und stößt ab, was darunter liegt. Getrennte Rohre dichten sich selbst ab.</translation>
    </message>
    <message>
        <source>Fired</source>
        <extracomment>name in parts/engines.json
----------
name in parts/flight.json</extracomment>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>Switch it on to drop the stage.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Einschalten, um die Stufe abzuwerfen.</translation>
    </message>
    <message>
        <source>Span</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Spannweite</translation>
    </message>
    <message>
        <source>The length of the cut. It must reach right across the hull.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Die Länge des Schnitts. Er muss ganz über den Rumpf reichen.</translation>
    </message>
    <message>
        <source>The most electricity that it can use. More works faster, and weighs more.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Die höchste elektrische Leistung, die das Teil nutzen kann. Mehr arbeitet schneller und wiegt mehr.</translation>
    </message>
    <message>
        <source>The share of its rated power that it may use.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Der Anteil der Nennleistung, der genutzt werden darf.</translation>
    </message>
    <message>
        <source>Pressure rating</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Nenndruck</translation>
    </message>
    <message>
        <source>Bore</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/valves.json</extracomment>
        <translation>Nennweite</translation>
    </message>
    <message>
        <source>Width of the passage. Narrower lets less through.</source>
        <extracomment>help in parts/fragments.json
----------
help in parts/heat.json
----------
help in parts/valves.json</extracomment>
        <translation>Weite des Durchgangs. Enger lässt weniger durch.</translation>
    </message>
    <message>
        <source>Outlet pressure</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Auslassdruck</translation>
    </message>
    <message>
        <source>Outlet temperature</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Auslasstemperatur</translation>
    </message>
    <message>
        <source>Wall temperature</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Wandtemperatur</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Drehzahl</translation>
    </message>
    <message>
        <source>Share of rated speed</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Anteil der Nenndrehzahl</translation>
    </message>
    <message>
        <source>Rated speed</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/pumps.json</extracomment>
        <translation>Nenndrehzahl</translation>
    </message>
    <message>
        <source>It warns at 120% of this speed, and flies apart at 140%.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Bei 120 % dieser Drehzahl warnt das Teil, bei 140 % zerbirst es.</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Schwungrad</translation>
    </message>
    <message>
        <source>Inertia beyond the rotor&apos;s own. More starts and stops it more gently.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Trägheit zusätzlich zu der des Rotors. Mit mehr läuft er sanfter an und aus.</translation>
    </message>
    <message>
        <source>Shut-off pressure</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/fragments.json</extracomment>
        <translation>Nullförderdruck</translation>
    </message>
    <message>
        <source>The rise that it makes at full speed with no flow.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Die Druckerhöhung bei voller Drehzahl ohne Durchfluss.</translation>
    </message>
    <message>
        <source>Gimbal</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Schwenkwinkel</translation>
    </message>
    <message>
        <source>How far its thrust may swing to either side, to steer the ship.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Wie weit der Schub nach jeder Seite schwenken darf, um das Schiff zu steuern.</translation>
    </message>
    <message>
        <source>The share of its power that it makes.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Der abgegebene Anteil der Leistung.</translation>
    </message>
    <message>
        <source>At full throttle in sea-level air. It fades as the air thins.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Bei voll offener Drossel auf Meereshöhe. In dünnerer Luft lässt der Wert nach.</translation>
    </message>
    <message>
        <source>Wider gives more thrust from the same power, above all at low speed.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Größer gibt bei gleicher Leistung mehr Schub, vor allem bei geringem Tempo.</translation>
    </message>
    <message>
        <source>Fuel flow</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Brennstoffstrom</translation>
    </message>
    <message>
        <source>Fuel pressure</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Brennstoffdruck</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/heat.json</extracomment>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Lift and drag grow with it.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Auftrieb und Widerstand wachsen mit ihr.</translation>
    </message>
    <message>
        <source>Incidence</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Einstellwinkel</translation>
    </message>
    <message>
        <source>Tilts it toward the side that it lifts to.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Neigt die Fläche zu der Seite, zu der ihr Auftrieb wirkt.</translation>
    </message>
    <message>
        <source>Lift</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Anstellwinkel</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Ausgefahren</translation>
    </message>
    <message>
        <source>Raised, it makes no drag.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Eingefahren erzeugt es keinen Widerstand.</translation>
    </message>
    <message>
        <source>Safe touchdown</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Max. Sinkrate</translation>
    </message>
    <message>
        <source>Meeting the ground faster than this is a crash. Stronger gear is heavier.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Wer schneller aufsetzt, zerschellt. Ein stärkeres Fahrwerk ist schwerer.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Last</translation>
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
        <translation>Düsenhals</translation>
    </message>
    <message>
        <source>Diameter at the narrowest point. Flow and thrust grow with its area.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Durchmesser an der engsten Stelle. Durchfluss und Schub wachsen mit ihrer Fläche.</translation>
    </message>
    <message>
        <source>Area ratio</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Flächenverhältnis</translation>
    </message>
    <message>
        <source>Exit area over throat area. More is better in vacuum, and worse in air.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Austrittsfläche geteilt durch Halsfläche. Mehr ist im Vakuum besser und in Luft schlechter.</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Changing it fills the tank afresh.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Eine Änderung füllt den Tank neu.</translation>
    </message>
    <message>
        <source>Liquid</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>What it is filled with.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Womit er gefüllt ist.</translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>How much of it the liquid takes up.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Wie viel davon die Flüssigkeit einnimmt.</translation>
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
        <translation>Was auf die Flüssigkeit drückt. Ohne Gas steht sie unter ihrem eigenen Dampf.</translation>
    </message>
    <message>
        <source>Fill pressure</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Fülldruck</translation>
    </message>
    <message>
        <source>Of the gas and the vapour together.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Von Gas und Dampf zusammen.</translation>
    </message>
    <message>
        <source>Fill temperature</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Fülltemperatur</translation>
    </message>
    <message>
        <source>Automatic is the liquid&apos;s usual storage temperature, or else room temperature.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>„Automatisch“ ist die übliche Lagertemperatur der Flüssigkeit, sonst Raumtemperatur.</translation>
    </message>
    <message>
        <source>Thicker insulation slows the boil-off of cold liquids.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Eine dickere Isolierung lässt kalte Flüssigkeiten langsamer verdampfen.</translation>
    </message>
    <message>
        <source>Heater</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Heizung</translation>
    </message>
    <message>
        <source>Warms the wall with electricity, which raises the pressure.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Wärmt die Wand elektrisch, was den Druck erhöht.</translation>
    </message>
    <message>
        <source>Bladder</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Tankblase</translation>
    </message>
    <message>
        <source>Keeps the liquid over its port with no thrust, and stops slosh.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Hält die Flüssigkeit auch ohne Schub über dem Anschluss und verhindert Schwappen.</translation>
    </message>
    <message>
        <source>Baffles</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Schwallbleche</translation>
    </message>
    <message>
        <source>Damp the slosh.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Dämpfen das Schwappen.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/instruments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>name in parts/fragments.json
----------
name in parts/instruments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Füllstand</translation>
    </message>
    <message>
        <source>Settled</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Abgesetzt</translation>
    </message>
    <message>
        <source>Inside diameter. Make it at least half again as wide as the throat.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Innendurchmesser. Mach ihn mindestens anderthalbmal so groß wie den Düsenhals.</translation>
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
        <translation>Länge</translation>
    </message>
    <message>
        <source>Pooled liquid</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Angesammelte Flüssigkeit</translation>
    </message>
    <message>
        <source>Fuel injector</source>
        <extracomment>name in lessons/sizing.json
----------
name in parts/fragments.json</extracomment>
        <translation>Brennstoffinjektor</translation>
    </message>
    <message>
        <source>All of its fuel holes, taken as one.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Alle Brennstoffbohrungen, zu einer zusammengefasst.</translation>
    </message>
    <message>
        <source>Oxidiser injector</source>
        <extracomment>name in lessons/sizing.json
----------
name in parts/fragments.json</extracomment>
        <translation>Oxidatorinjektor</translation>
    </message>
    <message>
        <source>All of its oxidiser holes, taken as one. The two injectors set the mixture ratio.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Alle Oxidatorbohrungen, zu einer zusammengefasst. Die beiden Injektoren bestimmen das Mischungsverhältnis.</translation>
    </message>
    <message>
        <source>Cooling jacket</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Kühlmantel</translation>
    </message>
    <message>
        <source>Cools every chamber, nozzle and reactor that it touches, and warms its own fluid with that heat.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Kühlt alle Kammern, Düsen und Reaktoren, die er berührt, und erwärmt damit sein eigenes Fluid.</translation>
    </message>
    <message>
        <source>Effectiveness</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Wirkungsgrad</translation>
    </message>
    <message>
        <source>Heat taken up</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Wärmeaufnahme</translation>
    </message>
    <message>
        <source>Heat exchanger</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Wärmetauscher</translation>
    </message>
    <message>
        <source>Passes heat between two streams that never mix.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Überträgt Wärme zwischen zwei Strömen, die sich nie mischen.</translation>
    </message>
    <message>
        <source>Hot inlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Einlass heiß</translation>
    </message>
    <message>
        <source>Hot outlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Auslass heiß</translation>
    </message>
    <message>
        <source>Cold inlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Einlass kalt</translation>
    </message>
    <message>
        <source>Cold outlet</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Auslass kalt</translation>
    </message>
    <message>
        <source>Hot bore</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Nennweite heiß</translation>
    </message>
    <message>
        <source>Cold bore</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Nennweite kalt</translation>
    </message>
    <message>
        <source>How far each stream goes toward the temperature of the wall between them.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Wie weit sich jeder Strom der Temperatur der Wand dazwischen annähert.</translation>
    </message>
    <message>
        <source>Heat passed</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Wärmestrom</translation>
    </message>
    <message>
        <source>Hot flow</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Durchfluss heiß</translation>
    </message>
    <message>
        <source>Cold flow</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Durchfluss kalt</translation>
    </message>
    <message>
        <source>Hot outlet temperature</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Auslasstemperatur heiß</translation>
    </message>
    <message>
        <source>Cold outlet temperature</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Auslasstemperatur kalt</translation>
    </message>
    <message>
        <source>Radiator</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Radiator</translation>
    </message>
    <message>
        <source>Sheds the heat of its fluid into space.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Strahlt die Wärme seines Fluids ins All ab.</translation>
    </message>
    <message>
        <source>Of its panels, both faces counted.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Seiner Paneele, beide Seiten gezählt.</translation>
    </message>
    <message>
        <source>Heat shed</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Wärmeabgabe</translation>
    </message>
    <message>
        <source>Pressure gauge</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Manometer</translation>
    </message>
    <message>
        <source>Shows the pressure at its port.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Zeigt den Druck an seinem Anschluss.</translation>
    </message>
    <message>
        <source>Port</source>
        <extracomment>name in parts/instruments.json
----------
name in parts/tanks.json</extracomment>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Full scale</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Skalenendwert</translation>
    </message>
    <message>
        <source>Where the needle stops.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Wo der Zeiger anschlägt.</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>Shows the temperature of the fluid at its port.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Zeigt die Temperatur des Fluids an seinem Anschluss.</translation>
    </message>
    <message>
        <source>Flow meter</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Durchflussmesser</translation>
    </message>
    <message>
        <source>Shows the flow through it, and counts the total.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Zeigt den Durchfluss und zählt die Gesamtmenge.</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Controller</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Trims any setting of another part, to hold any reading at a target.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Stellt eine beliebige Einstellung eines anderen Teils nach, um einen Messwert auf dem Sollwert zu halten.</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Hält</translation>
    </message>
    <message>
        <source>By trimming</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Stellt dazu</translation>
    </message>
    <message>
        <source>Switched off, it leaves the setting where it is.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Ausgeschaltet lässt er die Einstellung, wie sie ist.</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>The value to hold, in the unit of the reading.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Der zu haltende Wert, in der Einheit des Messwerts.</translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Stellrate</translation>
    </message>
    <message>
        <source>Each second, it moves the setting by this many percent for each percent of error.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Pro Sekunde verstellt er die Einstellung um so viele Prozent je Prozent Abweichung.</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>It also moves the setting at once, by this many percent for each percent that the error changes.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Außerdem verstellt er die Einstellung sofort, um so viele Prozent je Prozent, um das sich die Abweichung ändert.</translation>
    </message>
    <message>
        <source>Reversed</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>Switch this on if raising the setting lowers the reading.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Einschalten, wenn eine höhere Einstellung den Messwert senkt.</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Drill</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Bohrer</translation>
    </message>
    <message>
        <source>Digs an asteroid that the ship is alongside, or a block of icy rock on the test stand. Ore is stowed as goods. Ice is lost unless a melter touches the drill.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Baut einen längsseits liegenden Asteroiden ab, auf dem Prüfstand einen Block eisigen Gesteins. Erz wird als Ware verstaut. Eis geht verloren, wenn kein Schmelzer den Bohrer berührt.</translation>
    </message>
    <message>
        <source>Ice dug</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Gefördertes Eis</translation>
    </message>
    <message>
        <source>Ore dug</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Gefördertes Erz</translation>
    </message>
    <message>
        <source>Melter</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Schmelzer</translation>
    </message>
    <message>
        <source>Melts the ice from a drill that it touches, and pumps the water out.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Schmilzt das Eis eines Bohrers, den er berührt, und pumpt das Wasser heraus.</translation>
    </message>
    <message>
        <source>Delivery pressure</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Förderdruck</translation>
    </message>
    <message>
        <source>It stops when the line is at this pressure.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Er hält an, wenn die Leitung diesen Druck erreicht.</translation>
    </message>
    <message>
        <source>Water made</source>
        <extracomment>name in parts/mining.json
----------
name in parts/power.json</extracomment>
        <translation>Erzeugtes Wasser</translation>
    </message>
    <message>
        <source>Electrolyser</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Elektrolyseur</translation>
    </message>
    <message>
        <source>Splits water into hydrogen and oxygen, which leave mixed. It takes a great deal of electricity.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Spaltet Wasser in Wasserstoff und Sauerstoff, die gemischt austreten. Er braucht sehr viel Strom.</translation>
    </message>
    <message>
        <source>Mixed gas</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Mischgas</translation>
    </message>
    <message>
        <source>Water split</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Gespaltenes Wasser</translation>
    </message>
    <message>
        <source>Separator</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Abscheider</translation>
    </message>
    <message>
        <source>Sends one fluid of a mixture out of one port, and all the rest out of the other.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Leitet ein Fluid eines Gemischs zu einem Anschluss hinaus und den ganzen Rest zum anderen.</translation>
    </message>
    <message>
        <source>Mixture</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Gemisch</translation>
    </message>
    <message>
        <source>Chosen fluid</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Gewähltes Fluid</translation>
    </message>
    <message>
        <source>The rest</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Working pressure</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Betriebsdruck</translation>
    </message>
    <message>
        <source>The mixture must come at more than this. Both outlets push at it.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Das Gemisch muss mit höherem Druck ankommen. Beide Auslässe fördern mit diesem.</translation>
    </message>
    <message>
        <source>The fluid that it takes out.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Das Fluid, das er abscheidet.</translation>
    </message>
    <message>
        <source>Chiller</source>
        <extracomment>name in parts/mining.json</extracomment>
        <translation>Kältemaschine</translation>
    </message>
    <message>
        <source>Cools what flows through it, and can turn a gas to liquid. The colder, the more electricity it takes.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Kühlt, was hindurchströmt, und kann Gas verflüssigen. Je kälter, desto mehr Strom braucht sie.</translation>
    </message>
    <message>
        <source>The fluid must come at more than this. The outlet pushes at it.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>Das Fluid muss mit höherem Druck ankommen. Der Auslass fördert mit diesem.</translation>
    </message>
    <message>
        <source>It cools to this. Oxygen is liquid at 85 K, and hydrogen at 20 K.</source>
        <extracomment>help in parts/mining.json</extracomment>
        <translation>So weit kühlt sie. Sauerstoff ist bei 85 K flüssig, Wasserstoff bei 20 K.</translation>
    </message>
    <message>
        <source>Stores electricity. All of a ship&apos;s batteries feed all of its parts, with no wires.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Speichert Strom. Alle Batterien eines Schiffs speisen alle seine Teile, ohne Kabel.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Changing it charges the battery afresh.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Eine Änderung lädt die Batterie neu.</translation>
    </message>
    <message>
        <source>Starting charge</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Anfangsladung</translation>
    </message>
    <message>
        <source>How full it is at first.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Wie voll sie anfangs ist.</translation>
    </message>
    <message>
        <source>Connected</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Zugeschaltet</translation>
    </message>
    <message>
        <source>Switched out, it neither gives nor takes.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Abgeschaltet gibt sie nichts ab und nimmt nichts auf.</translation>
    </message>
    <message>
        <source>Stored</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Charge</source>
        <extracomment>name in parts/engines.json
----------
name in parts/power.json</extracomment>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Power drawn</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Entnahme</translation>
    </message>
    <message>
        <source>Solar panel</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Solarpanel</translation>
    </message>
    <message>
        <source>Makes electricity from sunlight.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Erzeugt Strom aus Sonnenlicht.</translation>
    </message>
    <message>
        <source>A larger panel makes more, and weighs more.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Ein größeres Panel liefert mehr und wiegt mehr.</translation>
    </message>
    <message>
        <source>Fuel cell</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Brennstoffzelle</translation>
    </message>
    <message>
        <source>Joins hydrogen and oxygen into electricity and water. Water with nowhere to go is dumped.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Macht aus Wasserstoff und Sauerstoff Strom und Wasser. Wasser, das nirgends hin kann, wird abgelassen.</translation>
    </message>
    <message>
        <source>The most that it makes.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Das Höchste, was sie liefert.</translation>
    </message>
    <message>
        <source>It makes only as much as is wanted.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Sie liefert nur so viel, wie gebraucht wird.</translation>
    </message>
    <message>
        <source>Radioisotope generator</source>
        <extracomment>name in parts/power.json</extracomment>
        <translation>Isotopengenerator</translation>
    </message>
    <message>
        <source>Makes a little electricity for ever, but is heavy.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Liefert auf ewig ein wenig Strom, ist aber schwer.</translation>
    </message>
    <message>
        <source>Each watt weighs 200 g.</source>
        <extracomment>help in parts/power.json</extracomment>
        <translation>Jedes Watt wiegt 200 g.</translation>
    </message>
    <message>
        <source>Electric pump</source>
        <extracomment>name in parts/pumps.json
----------
name in ships/electric-pump.json</extracomment>
        <translation>Elektropumpe</translation>
    </message>
    <message>
        <source>Raises the pressure of a liquid, on power from the batteries.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Erhöht den Druck einer Flüssigkeit, mit Strom aus den Batterien.</translation>
    </message>
    <message>
        <source>Its share of full speed. The rise goes with the square of this.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Der Anteil der vollen Drehzahl. Die Druckerhöhung wächst mit seinem Quadrat.</translation>
    </message>
    <message>
        <source>Pump</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Pumpe</translation>
    </message>
    <message>
        <source>Raises the pressure of a liquid. Put it on a shaft with a turbine or a motor. It cavitates if the liquid reaches it near boiling.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Erhöht den Druck einer Flüssigkeit. Setze sie mit einer Turbine oder einem Motor auf eine Welle. Sie kavitiert, wenn die Flüssigkeit fast siedend ankommt.</translation>
    </message>
    <message>
        <source>Turbine</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Turbine</translation>
    </message>
    <message>
        <source>Drives its shaft with the gas that drops through it.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Treibt ihre Welle mit dem Gas an, das sich in ihr entspannt.</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Einlasstemperatur</translation>
    </message>
    <message>
        <source>Motor</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Turns its shaft on power from the batteries, to run a pump or to start a turbopump.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Dreht seine Welle mit Strom aus den Batterien, um eine Pumpe zu treiben oder eine Turbopumpe anzulassen.</translation>
    </message>
    <message>
        <source>The most that it draws.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Die höchste Leistungsaufnahme.</translation>
    </message>
    <message>
        <source>The share of its rated speed that it drives toward.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Der Anteil der Nenndrehzahl, den er anstrebt.</translation>
    </message>
    <message>
        <source>Generator</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Charges the batteries from its shaft.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Lädt die Batterien über seine Welle.</translation>
    </message>
    <message>
        <source>What it takes from the shaft at its rated speed.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Was er der Welle bei Nenndrehzahl entnimmt.</translation>
    </message>
    <message>
        <source>The share of that load that it puts on.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Der Anteil dieser Last, den er anlegt.</translation>
    </message>
    <message>
        <source>Tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Tank</translation>
    </message>
    <message>
        <source>Large tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Großer Tank</translation>
    </message>
    <message>
        <source>A tank that covers seven tiles.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Ein Tank, der sieben Felder bedeckt.</translation>
    </message>
    <message>
        <source>Huge tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Riesiger Tank</translation>
    </message>
    <message>
        <source>A tank that covers nineteen tiles.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Ein Tank, der neunzehn Felder bedeckt.</translation>
    </message>
    <message>
        <source>Supply</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>A test-stand line that gives or takes any amount at a fixed pressure.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Eine Prüfstandsleitung, die bei festem Druck jede Menge liefert oder aufnimmt.</translation>
    </message>
    <message>
        <source>Fluid</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>What it gives.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Was sie liefert.</translation>
    </message>
    <message>
        <source>It holds its port at this.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Auf diesem Wert hält sie ihren Anschluss.</translation>
    </message>
    <message>
        <source>Automatic is the fluid&apos;s usual storage temperature.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>„Automatisch“ ist die übliche Lagertemperatur des Fluids.</translation>
    </message>
    <message>
        <source>Valve</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Ventil</translation>
    </message>
    <message>
        <source>Opens, shuts or throttles a line.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Öffnet, schließt oder drosselt eine Leitung.</translation>
    </message>
    <message>
        <source>The share of its bore that is open.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Der offene Anteil seiner Nennweite.</translation>
    </message>
    <message>
        <source>Check valve</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Rückschlagventil</translation>
    </message>
    <message>
        <source>Lets fluid through from inlet to outlet only.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Lässt Fluid nur vom Einlass zum Auslass durch.</translation>
    </message>
    <message>
        <source>Regulator</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Druckregler</translation>
    </message>
    <message>
        <source>Holds its outlet at a set pressure, however high its inlet is. The outlet droops as the flow grows.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Hält seinen Auslass auf dem Solldruck, wie hoch der Einlassdruck auch ist. Mit wachsendem Durchfluss sinkt der Auslassdruck etwas.</translation>
    </message>
    <message>
        <source>Set pressure</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Solldruck</translation>
    </message>
    <message>
        <source>It shuts when its outlet reaches this.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Er schließt, wenn sein Auslass diesen Druck erreicht.</translation>
    </message>
    <message>
        <source>Relief valve</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Überdruckventil</translation>
    </message>
    <message>
        <source>Stays shut until its inlet is well above its outlet. With a vent behind it, it protects a tank.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Bleibt zu, bis der Druck am Einlass deutlich über dem am Auslass liegt. Mit einem Ablass dahinter schützt es einen Tank.</translation>
    </message>
    <message>
        <source>The difference in pressure that opens it.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Die Druckdifferenz, bei der es öffnet.</translation>
    </message>
    <message>
        <source>Orifice</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Blende</translation>
    </message>
    <message>
        <source>A fixed hole that meters a flow.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Eine feste Bohrung, die einen Durchfluss dosiert.</translation>
    </message>
    <message>
        <source>Vent</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Ablass</translation>
    </message>
    <message>
        <source>Lets fluid overboard with no thrust.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Lässt Fluid ohne Schub über Bord.</translation>
    </message>
    <message>
        <source>Steel pipe</source>
        <extracomment>name in pipes.json</extracomment>
        <translation>Stahlrohr</translation>
    </message>
    <message>
        <source>Smooth drawn tube for any fluid.</source>
        <extracomment>help in pipes.json</extracomment>
        <translation>Glattes gezogenes Rohr für jedes Fluid.</translation>
    </message>
    <message>
        <source>Braided hose</source>
        <extracomment>name in pipes.json</extracomment>
        <translation>Geflechtschlauch</translation>
    </message>
    <message>
        <source>Lighter than steel pipe, but its ribbed lining costs more pressure.</source>
        <extracomment>help in pipes.json</extracomment>
        <translation>Leichter als Stahlrohr, aber sein gewelltes Inneres kostet mehr Druck.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Aue</translation>
    </message>
    <message>
        <source>Flat country under sea-level air, for aircraft.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Flaches Land unter Luft wie auf Meereshöhe, für Luftfahrzeuge.</translation>
    </message>
    <message>
        <source>Home runway</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Heimatpiste</translation>
    </message>
    <message>
        <source>Far runway</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Ferne Piste</translation>
    </message>
    <message>
        <source>Home pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Heimatlandeplatz</translation>
    </message>
    <message>
        <source>Valley pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Tallandeplatz</translation>
    </message>
    <message>
        <source>Haven</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Haven</translation>
    </message>
    <message>
        <source>A small world with air, where orbit takes a third of the speed that it does on Earth.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Eine kleine Welt mit Luft, auf der ein Orbit nur ein Drittel der Geschwindigkeit braucht wie bei der Erde.</translation>
    </message>
    <message>
        <source>Launch pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Startrampe</translation>
    </message>
    <message>
        <source>Landing strip</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Landepiste</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Mond</translation>
    </message>
    <message>
        <source>No air, and a sixth of Earth&apos;s gravity.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Keine Luft und ein Sechstel der Erdschwere.</translation>
    </message>
    <message>
        <source>Base pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Basislandeplatz</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Full size: nearly 8 km/s to gain, and as much to lose as heat.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Originalgröße: Fast 8 km/s sind aufzubauen und ebenso viel als Hitze wieder loszuwerden.</translation>
    </message>
    <message>
        <source>Ascent to orbit</source>
        <extracomment>name in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Aufstieg in den Orbit</translation>
    </message>
    <message>
        <source>Climb through the thick air, lean over to gain speed, and drop the first stage when it is spent. Coast to the top of your arc, and round it off there.</source>
        <extracomment>description in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Steige durch die dichte Luft, neige dich, um Tempo aufzubauen, und wirf die erste Stufe ab, wenn sie leer ist. Lass dich zum Scheitel der Bahn treiben und mach sie dort zur Kreisbahn.</translation>
    </message>
    <message>
        <source>Climb above 10 km</source>
        <extracomment>name in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Steige über 10 km</translation>
    </message>
    <message>
        <source>Drop the first stage</source>
        <extracomment>name in scenarios/ascent-to-orbit.json</extracomment>
        <translation>Wirf die erste Stufe ab</translation>
    </message>
    <message>
        <source>Reach an orbit that stays above the air, at 70 km</source>
        <extracomment>name in scenarios/ascent-to-orbit.json
----------
name in scenarios/moon-and-back.json</extracomment>
        <translation>Erreiche einen Orbit, der über der Luft bleibt, also über 70 km</translation>
    </message>
    <message>
        <source>Helicopter hop</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Hubschrauberhüpfer</translation>
    </message>
    <message>
        <source>Open the throttle until the rotor lifts you, and lean to move. Hover, then set down on the valley pad, 1.5 km to the left. The autopilot can hold your heading, or do it all.</source>
        <extracomment>description in scenarios/helicopter.json</extracomment>
        <translation>Gib Schub, bis der Rotor dich hebt, und neige dich, um voranzukommen. Schwebe und setze dann auf dem Tallandeplatz auf, 1,5 km weiter links. Der Autopilot kann die Lage halten oder alles übernehmen.</translation>
    </message>
    <message>
        <source>Lift off, and climb above 20 m</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Hebe ab und steige über 20 m</translation>
    </message>
    <message>
        <source>Hover for 10 seconds, slower than 2 m/s</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Schwebe 10 Sekunden lang, langsamer als 2 m/s</translation>
    </message>
    <message>
        <source>Land and park on the valley pad</source>
        <extracomment>name in scenarios/helicopter.json</extracomment>
        <translation>Lande und parke auf dem Tallandeplatz</translation>
    </message>
    <message>
        <source>Moon landing</source>
        <extracomment>name in scenarios/moon-landing.json</extracomment>
        <translation>Mondlandung</translation>
    </message>
    <message>
        <source>You are in a low orbit, 1,200 km short of the base. Brake against your speed, lower the legs, and come down on the pad at less than 5 m/s.</source>
        <extracomment>description in scenarios/moon-landing.json</extracomment>
        <translation>Du bist in einem niedrigen Orbit, 1200 km vor der Basis. Bremse gegen die Flugrichtung, fahre die Beine aus und setze mit weniger als 5 m/s auf dem Landeplatz auf.</translation>
    </message>
    <message>
        <source>Slow to less than 100 m/s</source>
        <extracomment>name in scenarios/moon-landing.json</extracomment>
        <translation>Bremse auf unter 100 m/s</translation>
    </message>
    <message>
        <source>Park on the pad, on your legs</source>
        <extracomment>name in scenarios/moon-landing.json</extracomment>
        <translation>Parke auf dem Landeplatz, auf den Beinen</translation>
    </message>
    <message>
        <source>Cross-country flight</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Überlandflug</translation>
    </message>
    <message>
        <source>Open the throttle, and at 30 m/s raise the nose with the left arrow. On the way to the far runway, change to the rear tank. Land with flaps and gear down, brake, and refuel.</source>
        <extracomment>description in scenarios/plane.json</extracomment>
        <translation>Gib Schub und hebe bei 30 m/s die Nase mit der linken Pfeiltaste. Schalte auf dem Weg zur fernen Piste auf den Hecktank um. Lande mit ausgefahrenen Klappen und Fahrwerk, bremse und tanke.</translation>
    </message>
    <message>
        <source>Take off, and climb above 150 m</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Hebe ab und steige über 150 m</translation>
    </message>
    <message>
        <source>Fly on the rear tank alone for 10 seconds</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Flieg 10 Sekunden lang nur mit dem Hecktank</translation>
    </message>
    <message>
        <source>Touch down on the far runway with flaps and gear down</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Setze mit ausgefahrenen Klappen und Fahrwerk auf der fernen Piste auf</translation>
    </message>
    <message>
        <source>Brake to a stop on the runway</source>
        <extracomment>name in scenarios/plane.json</extracomment>
        <translation>Bremse auf der Piste bis zum Stillstand</translation>
    </message>
    <message>
        <source>Re-entry</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Wiedereintritt</translation>
    </message>
    <message>
        <source>You are falling toward Earth at 7.6 km/s, nose first. Turn the heat shield into the wind, and open the parachute only once the air has slowed you.</source>
        <extracomment>description in scenarios/reentry.json</extracomment>
        <translation>Du fällst mit 7,6 km/s auf die Erde zu, die Nase voran. Dreh den Hitzeschild in den Wind und öffne den Fallschirm erst, wenn die Luft dich gebremst hat.</translation>
    </message>
    <message>
        <source>Come through the heat, to less than 500 m/s</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Überstehe die Hitze, bis unter 500 m/s</translation>
    </message>
    <message>
        <source>Float down on the parachute</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Schwebe am Fallschirm herab</translation>
    </message>
    <message>
        <source>Land in one piece</source>
        <extracomment>name in scenarios/reentry.json</extracomment>
        <translation>Lande in einem Stück</translation>
    </message>
    <message>
        <source>The depot is 100 km away. Cross on the main engine, stop beside it, and dock on thrusters. Then open the fill valve.</source>
        <extracomment>description in scenarios/rendezvous.json</extracomment>
        <translation>Das Depot ist 100 km entfernt. Flieg mit dem Haupttriebwerk hin, stoppe daneben und docke mit den Steuerdüsen an. Öffne dann das Füllventil.</translation>
    </message>
    <message>
        <source>Stop within 500 m of the depot</source>
        <extracomment>name in scenarios/rendezvous.json</extracomment>
        <translation>Stoppe höchstens 500 m vom Depot entfernt</translation>
    </message>
    <message>
        <source>Take on fuel, until the tank holds 110 kg</source>
        <extracomment>name in scenarios/rendezvous.json</extracomment>
        <translation>Nimm Brennstoff auf, bis der Tank 110 kg enthält</translation>
    </message>
    <message>
        <source>Capsule</source>
        <extracomment>name in ships/capsule.json</extracomment>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>A heat shield, a parachute and legs, with a reaction wheel to turn them. It has no engine.</source>
        <extracomment>description in ships/capsule.json</extracomment>
        <translation>Hitzeschild, Fallschirm und Beine, dazu ein Reaktionsrad zum Drehen. Sie hat kein Triebwerk.</translation>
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
        <translation>Fahrwerk</translation>
    </message>
    <message>
        <source>The simplest rocket: a bottle of nitrogen, a valve and a nozzle.</source>
        <extracomment>description in ships/cold-gas.json</extracomment>
        <translation>Die einfachste Rakete: eine Flasche Stickstoff, ein Ventil und eine Düse.</translation>
    </message>
    <message>
        <source>Batteries drive the pumps, so there is no turbine to feed and all the propellant reaches the chamber.</source>
        <extracomment>description in ships/electric-pump.json</extracomment>
        <translation>Batterien treiben die Pumpen, also ist keine Turbine zu speisen, und der ganze Treibstoff erreicht die Kammer.</translation>
    </message>
    <message>
        <source>Expander</source>
        <extracomment>name in ships/expander.json</extracomment>
        <translation>Expander</translation>
    </message>
    <message>
        <source>Hydrogen boils in the cooling jacket and drives the turbine on its way to the chamber. It starts on the warmth of the walls. Modelled on the RL10A-3-3A.</source>
        <extracomment>description in ships/expander.json</extracomment>
        <translation>Wasserstoff verdampft im Kühlmantel und treibt auf dem Weg zur Kammer die Turbine. Zum Start genügt die Wärme der Wände. Nach dem Vorbild des RL10A-3-3A.</translation>
    </message>
    <message>
        <source>Full-flow staged combustion</source>
        <extracomment>name in ships/full-flow.json</extracomment>
        <translation>Vollstromverfahren</translation>
    </message>
    <message>
        <source>Each propellant has its own preburner and turbopump, and both reach the main chamber as hot gas.</source>
        <extracomment>description in ships/full-flow.json</extracomment>
        <translation>Jeder Treibstoff hat seinen eigenen Vorbrenner und seine Turbopumpe, und beide erreichen die Hauptkammer als heißes Gas.</translation>
    </message>
    <message>
        <source>A little of the propellant burns rich to drive the turbopump, and is thrown overboard. Modelled on the F-1.</source>
        <extracomment>description in ships/gas-generator.json</extracomment>
        <translation>Ein wenig Treibstoff verbrennt fett im Nebenstrom, treibt die Turbopumpe und geht über Bord. Nach dem Vorbild des F-1.</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>name in ships/helicopter.json</extracomment>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>A rotor that tilts to steer. The throttle sets its lift.</source>
        <extracomment>description in ships/helicopter.json</extracomment>
        <translation>Ein Rotor, der sich zum Steuern neigt. Die Drossel bestimmt seinen Auftrieb.</translation>
    </message>
    <message>
        <source>Ion drive</source>
        <extracomment>name in ships/ion.json</extracomment>
        <translation>Ionenantrieb</translation>
    </message>
    <message>
        <source>Sunlight throws xenon at 35 kilometres a second. The push is faint, but it lasts for months.</source>
        <extracomment>description in ships/ion.json</extracomment>
        <translation>Sonnenlicht schleudert Xenon mit 35 Kilometern pro Sekunde hinaus. Der Schub ist schwach, hält aber monatelang.</translation>
    </message>
    <message>
        <source>Lander</source>
        <extracomment>name in ships/lander.json</extracomment>
        <translation>Landefähre</translation>
    </message>
    <message>
        <source>A deeply throttled hydrazine engine on a gimbal, and legs. It has the delta-v to come down from lunar orbit.</source>
        <extracomment>description in ships/lander.json</extracomment>
        <translation>Ein weit drosselbares, schwenkbares Hydrazintriebwerk und Beine. Das Delta-v reicht für den Abstieg aus dem Mondorbit.</translation>
    </message>
    <message>
        <source>Helium pushes hydrazine over a catalyst, which breaks it into hot gas. Modelled on the MR-80B.</source>
        <extracomment>description in ships/monopropellant.json</extracomment>
        <translation>Helium drückt Hydrazin über einen Katalysator, der es zu heißem Gas zersetzt. Nach dem Vorbild des MR-80B.</translation>
    </message>
    <message>
        <source>A reactor heats hydrogen, with nothing to burn. A controller turns the drums to hold the core at its temperature. Modelled on the NERVA flight design.</source>
        <extracomment>description in ships/nuclear.json</extracomment>
        <translation>Ein Reaktor erhitzt Wasserstoff, ganz ohne Verbrennung. Ein Regler dreht die Trommeln, um den Kern auf Temperatur zu halten. Nach dem Vorbild des NERVA-Flugentwurfs.</translation>
    </message>
    <message>
        <source>Pressure-fed</source>
        <extracomment>name in ships/pressure-fed.json</extracomment>
        <translation>Druckförderung</translation>
    </message>
    <message>
        <source>Helium pushes two propellants that light on contact, with no pump. Modelled on the AJ10-190.</source>
        <extracomment>description in ships/pressure-fed.json</extracomment>
        <translation>Helium fördert ohne Pumpe zwei Treibstoffe, die bei Kontakt zünden. Nach dem Vorbild des AJ10-190.</translation>
    </message>
    <message>
        <source>Regulated gas</source>
        <extracomment>name in ships/regulated-gas.json</extracomment>
        <translation>Geregeltes Gas</translation>
    </message>
    <message>
        <source>A regulator holds the thrust steady while the bottle runs down. A relief valve guards the line behind it.</source>
        <extracomment>description in ships/regulated-gas.json</extracomment>
        <translation>Ein Druckregler hält den Schub konstant, während sich die Flasche leert. Ein Überdruckventil schützt die Leitung dahinter.</translation>
    </message>
    <message>
        <source>Self-pressurised</source>
        <extracomment>name in ships/self-pressurised.json</extracomment>
        <translation>Eigendruckförderung</translation>
    </message>
    <message>
        <source>Nitrous oxide feeds itself on its own vapour pressure, and chills as it does so. It burns with ethanol.</source>
        <extracomment>description in ships/self-pressurised.json</extracomment>
        <translation>Lachgas fördert sich mit seinem eigenen Dampfdruck und kühlt dabei ab. Es verbrennt mit Ethanol.</translation>
    </message>
    <message>
        <source>Simple plane</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Einfaches Flugzeug</translation>
    </message>
    <message>
        <source>A propeller, two tanks to switch between, flaps, and wheels that fold away.</source>
        <extracomment>description in ships/simple-plane.json</extracomment>
        <translation>Ein Propeller, zwei umschaltbare Tanks, Klappen und einziehbare Räder.</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>Brakes</source>
        <extracomment>name in ships/simple-plane.json
----------
name in ships/twin-plane.json</extracomment>
        <translation>Bremsen</translation>
    </message>
    <message>
        <source>Front tank</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Bugtank</translation>
    </message>
    <message>
        <source>Rear tank</source>
        <extracomment>name in ships/simple-plane.json</extracomment>
        <translation>Hecktank</translation>
    </message>
    <message>
        <source>Staged combustion, fuel-rich</source>
        <extracomment>name in ships/staged-fuel-rich.json</extracomment>
        <translation>Hauptstrom, brennstoffreich</translation>
    </message>
    <message>
        <source>All the hydrogen burns with a little oxygen to drive the turbine, then burns again in the main chamber. Nothing is thrown away. Modelled on the RS-25D.</source>
        <extracomment>description in ships/staged-fuel-rich.json</extracomment>
        <translation>Der ganze Wasserstoff verbrennt mit wenig Sauerstoff, treibt die Turbine und verbrennt dann erneut in der Hauptkammer. Nichts geht verloren. Nach dem Vorbild des RS-25D.</translation>
    </message>
    <message>
        <source>Staged combustion, oxidiser-rich</source>
        <extracomment>name in ships/staged-ox-rich.json</extracomment>
        <translation>Hauptstrom, oxidatorreich</translation>
    </message>
    <message>
        <source>All the oxygen burns with a little kerosene to drive the turbine, then meets the rest of the fuel in the main chamber. Modelled on the RD-180.</source>
        <extracomment>description in ships/staged-ox-rich.json</extracomment>
        <translation>Der ganze Sauerstoff verbrennt mit wenig Kerosin, treibt die Turbine und trifft dann in der Hauptkammer auf den übrigen Brennstoff. Nach dem Vorbild des RD-180.</translation>
    </message>
    <message>
        <source>Tap-off</source>
        <extracomment>name in ships/tap-off.json</extracomment>
        <translation>Kammeranzapfung</translation>
    </message>
    <message>
        <source>Hot gas is bled from the main chamber, cooled with hydrogen and sent through the turbine. There is no second fire to light.</source>
        <extracomment>description in ships/tap-off.json</extracomment>
        <translation>Heißes Gas wird aus der Hauptkammer abgezapft, mit Wasserstoff gekühlt und durch die Turbine geleitet. Es ist kein zweites Feuer zu zünden.</translation>
    </message>
    <message>
        <source>Three engines</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Drei Triebwerke</translation>
    </message>
    <message>
        <source>One tank feeds three groups of engines. The bottom one has the throttle; the left and right ones turn the ship.</source>
        <extracomment>description in ships/three-engines.json</extracomment>
        <translation>Ein Tank speist drei Triebwerksgruppen. Die untere hängt am Schubhebel; die linke und die rechte drehen das Schiff.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>name in ships/three-engines.json</extracomment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Tug</source>
        <extracomment>name in ships/tug.json</extracomment>
        <translation>Schlepper</translation>
    </message>
    <message>
        <source>A hydrazine engine for the crossing, nitrogen thrusters for the last metres, and a port to dock and refuel by.</source>
        <extracomment>description in ships/tug.json</extracomment>
        <translation>Ein Hydrazintriebwerk für die Überfahrt, Stickstoff-Steuerdüsen für die letzten Meter und ein Stutzen zum Andocken und Tanken.</translation>
    </message>
    <message>
        <source>Fill valve</source>
        <extracomment>name in ships/tug.json</extracomment>
        <translation>Füllventil</translation>
    </message>
    <message>
        <source>Twin-engined plane</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Zweistrahliges Flugzeug</translation>
    </message>
    <message>
        <source>Two jets, each with its own tank, and a crossfeed valve that lets one tank feed both.</source>
        <extracomment>description in ships/twin-plane.json</extracomment>
        <translation>Zwei Strahltriebwerke mit je einem eigenen Tank und ein Querventil, über das ein Tank beide speisen kann.</translation>
    </message>
    <message>
        <source>Left fuel</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Tank links</translation>
    </message>
    <message>
        <source>Right fuel</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Tank rechts</translation>
    </message>
    <message>
        <source>Crossfeed</source>
        <extracomment>name in ships/twin-plane.json</extracomment>
        <translation>Querventil</translation>
    </message>
    <message>
        <source>Two-stage rocket</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Zweistufige Rakete</translation>
    </message>
    <message>
        <source>Two pressure-fed stages with a decoupler between them. It can reach orbit round Haven.</source>
        <extracomment>description in ships/two-stage.json</extracomment>
        <translation>Zwei druckgeförderte Stufen mit einem Stufentrenner dazwischen. Sie erreicht einen Orbit um Haven.</translation>
    </message>
    <message>
        <source>First stage</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Erste Stufe</translation>
    </message>
    <message>
        <source>Second stage</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Zweite Stufe</translation>
    </message>
    <message>
        <source>Next stage</source>
        <extracomment>name in ships/two-stage.json</extracomment>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>Water pump</source>
        <extracomment>name in ships/water-pump.json</extracomment>
        <translation>Wasserpumpe</translation>
    </message>
    <message>
        <source>A battery drives a pump that throws water. It is a poor rocket, but it shows how every pump-fed one works.</source>
        <extracomment>description in ships/water-pump.json</extracomment>
        <translation>Eine Batterie treibt eine Pumpe, die Wasser ausstößt. Eine schlechte Rakete, aber sie zeigt, wie jede mit Pumpenförderung arbeitet.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Click a contact on the Sector chart to plan a crossing. Crossings, refits and hoses all spend your lead, and whatever is in the hold has mass.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Klicke auf der Sektorkarte auf einen Kontakt, um eine Überfahrt zu planen. Überfahrten, Umbauten und Schläuche kosten Vorsprung, und alles im Laderaum hat Masse.</translation>
    </message>
    <message>
        <source>The tank&apos;s fill pressure is under “Filled with” in the inspector. The tank is rated for 480 kPa.</source>
        <extracomment>help in lessons/cavitation.json</extracomment>
        <translation>Der Fülldruck steht im Inspektor unter „Gefüllt mit“. Der Nenndruck des Tanks beträgt 480 kPa.</translation>
    </message>
    <message>
        <source>The mixture ratio is kilograms of oxidiser to each kilogram of fuel, and the injector&apos;s holes decide it. Select the chamber, and widen its oxidiser injector.</source>
        <extracomment>description in lessons/mixture-ratio.json</extracomment>
        <translation>Das Mischungsverhältnis gibt an, wie viele Kilogramm Oxidator auf ein Kilogramm Brennstoff kommen, und die Bohrungen des Injektors bestimmen es. Wähle die Brennkammer aus und vergrößere ihren Oxidatorinjektor.</translation>
    </message>
    <message>
        <source>The bed&apos;s inlet is a small hole that meters the hydrazine. Select the bed, and widen its injector.</source>
        <extracomment>description in lessons/one-propellant.json</extracomment>
        <translation>Der Einlass des Betts ist eine kleine Bohrung, die das Hydrazin dosiert. Wähle das Bett aus und vergrößere seinen Injektor.</translation>
    </message>
    <message>
        <source>It is the injector that matters, not the bed&apos;s bore.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Es kommt auf den Injektor an, nicht auf die Nennweite des Betts.</translation>
    </message>
    <message>
        <source>Set the injector to 7 mm.</source>
        <extracomment>help in lessons/one-propellant.json</extracomment>
        <translation>Stelle den Injektor auf 7 mm.</translation>
    </message>
    <message>
        <source>The tank&apos;s fill is under “Filled with” in the inspector. It is 10% now.</source>
        <extracomment>help in lessons/rocket-equation.json</extracomment>
        <translation>Die Füllung des Tanks steht im Inspektor unter „Gefüllt mit“. Sie beträgt jetzt 10 %.</translation>
    </message>
    <message>
        <source>Electric power</source>
        <extracomment>name in lessons/power.json</extracomment>
        <translation>Elektrische Energie</translation>
    </message>
    <message>
        <source>Throttle the flow</source>
        <extracomment>name in lessons/valves.json</extracomment>
        <translation>Drossle den Durchfluss</translation>
    </message>
    <message>
        <source>Two lines of Lua open and shut a valve in waves.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Zwei Zeilen Lua öffnen und schließen ein Ventil in Wellen.</translation>
    </message>
    <message>
        <source>A script that errs, or runs too long in one tick, stops. The log gives its line. Mend it, or double-click the computer to try again.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Ein Skript stoppt, wenn es einen Fehler macht oder in einem Takt zu lange läuft. Das Protokoll nennt die Zeile. Korrigiere es, oder doppelklicke auf den Computer, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>Argon</source>
        <extracomment>name in mods/example/fluids.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Argon</translation>
    </message>
    <message>
        <source>A cheap, heavy, inert gas. Its figures are from CoolProp 7.1.0.</source>
        <extracomment>help in mods/example/fluids.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Ein billiges, schweres Inertgas. Seine Stoffwerte stammen aus CoolProp 7.1.0.</translation>
    </message>
    <message>
        <source>A choked liquid</source>
        <extracomment>name in mods/example/lessons/choking.json</extracomment>
        <translation>Eine Flüssigkeit am Grenzdurchfluss</translation>
    </message>
    <message>
        <source>Make a flow that takes no notice of what lies downstream.</source>
        <extracomment>description in mods/example/lessons/choking.json</extracomment>
        <translation>Erzeuge einen Durchfluss, den nicht kümmert, was stromabwärts liegt.</translation>
    </message>
    <message>
        <source>Choke the venturi</source>
        <extracomment>name in mods/example/lessons/choking.json</extracomment>
        <translation>Die Venturidüse an den Grenzdurchfluss bringen</translation>
    </message>
    <message>
        <source>The vent is so narrow that it holds the pressure up behind the venturi. Widen it until bubbles show in the throat.</source>
        <extracomment>description in mods/example/lessons/choking.json</extracomment>
        <translation>Der Ablass ist so eng, dass er den Druck hinter der Venturidüse hoch hält. Weite ihn, bis sich im Düsenhals Blasen zeigen.</translation>
    </message>
    <message>
        <source>Choking margin</source>
        <extracomment>name in mods/example/lessons/choking.json
----------
name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Grenzdurchfluss-Reserve</translation>
    </message>
    <message>
        <source>Select the vent, and set its bore to 6 mm.</source>
        <extracomment>help in mods/example/lessons/choking.json</extracomment>
        <translation>Wähle den Ablass aus und stelle seine Nennweite auf 6 mm.</translation>
    </message>
    <message>
        <source>Widen the vent further if you like. The flow stays as it is.</source>
        <extracomment>help in mods/example/lessons/choking.json</extracomment>
        <translation>Weite den Ablass noch mehr, wenn du magst. Der Durchfluss bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Example mod</source>
        <extracomment>name in mods/example/mod.json</extracomment>
        <translation>Beispiel-Mod</translation>
    </message>
    <message>
        <source>A venturi, a turbopump that carries its own gas, a finned pipe and argon. Copy it to begin a mod of your own.</source>
        <extracomment>description in mods/example/mod.json</extracomment>
        <translation>Eine Venturidüse, eine Turbopumpe mit eigenem Gasvorrat, ein Rippenrohr und Argon. Kopiere die Mod, um eine eigene zu beginnen.</translation>
    </message>
    <message>
        <source>Cavitating venturi</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json
----------
name in parts/valves.json</extracomment>
        <translation>Kavitierende Venturidüse</translation>
    </message>
    <message>
        <source>Liquid boils in its throat, so its flow follows the inlet pressure alone, whatever the chamber does.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>In ihrem Hals siedet die Flüssigkeit, also folgt der Durchfluss allein dem Einlassdruck, was auch immer die Kammer tut.</translation>
    </message>
    <message>
        <source>Its narrowest place, with the pintle drawn right back.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Ihre engste Stelle, bei ganz zurückgezogener Nadel.</translation>
    </message>
    <message>
        <source>How much of the throat the pintle leaves free.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Wie viel vom Düsenhals die Nadel frei lässt.</translation>
    </message>
    <message>
        <source>Bottle turbopump</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Flaschen-Turbopumpe</translation>
    </message>
    <message>
        <source>A pump whose turbine runs on a bottle of its own. A double click starts and stops it.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Eine Pumpe, deren Turbine aus einer eigenen Flasche gespeist wird. Ein Doppelklick startet und stoppt sie.</translation>
    </message>
    <message>
        <source>Bottle</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>Drain</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Entleerung</translation>
    </message>
    <message>
        <source>The share of its rated speed that its governor holds.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Der Anteil der Nenndrehzahl, den ihr Drehzahlregler hält.</translation>
    </message>
    <message>
        <source>The rise that it gives at its rated speed, with no flow.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Der Druckanstieg, den sie bei Nenndrehzahl ohne Durchfluss liefert.</translation>
    </message>
    <message>
        <source>Turbine nozzle</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Turbinendüse</translation>
    </message>
    <message>
        <source>A wider one spins it up sooner, and drives a greater load.</source>
        <extracomment>help in mods/example/parts.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Eine weitere Öffnung bringt sie schneller auf Touren und treibt eine größere Last an.</translation>
    </message>
    <message>
        <source>Turbine flow</source>
        <extracomment>name in mods/example/parts.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Turbinendurchfluss</translation>
    </message>
    <message>
        <source>Finned pipe</source>
        <extracomment>name in mods/example/pipes.json
----------
name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Rippenrohr</translation>
    </message>
    <message>
        <source>Fins inside and out. It sheds heat well, and costs pressure.</source>
        <extracomment>help in mods/example/pipes.json
----------
help in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Rippen innen und außen. Es gibt Wärme gut ab und kostet Druck.</translation>
    </message>
    <message>
        <source>A scripted burn</source>
        <extracomment>name in mods/example/scenarios/scripted-burn.json</extracomment>
        <translation>Ein Manöver per Skript</translation>
    </message>
    <message>
        <source>Start the pump, and let the flight computer take you to 50 m/s.</source>
        <extracomment>description in mods/example/scenarios/scripted-burn.json</extracomment>
        <translation>Starte die Pumpe und lass dich vom Flugcomputer auf 50 m/s bringen.</translation>
    </message>
    <message>
        <source>Gain 50 m/s</source>
        <extracomment>name in mods/example/scenarios/scripted-burn.json</extracomment>
        <translation>Um 50 m/s beschleunigen</translation>
    </message>
    <message>
        <source>Scripted throttle</source>
        <extracomment>name in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Drossel per Skript</translation>
    </message>
    <message>
        <source>A bottle of argon spins a pump. A flight computer holds the thrust by moving the pintle of a cavitating venturi.</source>
        <extracomment>description in mods/example/ships/scripted-throttle.json</extracomment>
        <translation>Eine Flasche Argon treibt eine Pumpe an. Ein Flugcomputer hält den Schub, indem er die Nadel einer kavitierenden Venturidüse verstellt.</translation>
    </message>
    <message>
        <source>Flight computer</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Flugcomputer</translation>
    </message>
    <message>
        <source>Runs your Lua script at every tick. It can read any part or instrument, and set any part.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Führt in jedem Takt dein Lua-Skript aus. Es kann jedes Teil und Instrument ablesen und jedes Teil einstellen.</translation>
    </message>
    <message>
        <source>Switched off, it keeps its memory and leaves every setting where it is.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Ausgeschaltet behält er seinen Speicher und lässt jede Einstellung, wie sie ist.</translation>
    </message>
    <message>
        <source>Input</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>A number for the script to read, as part.input. A sequence or a controller can set it.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Eine Zahl, die das Skript als part.input lesen kann. Eine Sequenz oder ein Regler kann sie setzen.</translation>
    </message>
    <message>
        <source>A lever for the script to read, as part.throttle. A control group can work it.</source>
        <extracomment>help in parts/instruments.json</extracomment>
        <translation>Ein Hebel, den das Skript als part.throttle lesen kann. Eine Steuergruppe kann ihn betätigen.</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>name in parts/instruments.json</extracomment>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>It bursts at twice this. Automatic builds it for the highest pressure that can reach it.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Beim Doppelten birst das Teil. „Automatisch“ legt es für den höchsten Druck aus, der es erreichen kann.</translation>
    </message>
    <message>
        <source>Sizing an engine</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Ein Triebwerk auslegen</translation>
    </message>
    <message>
        <source>Plumb an engine from parts as they come, and press {size}. Say what thrust you want, and the game chooses every size, writes the sequences and fires a copy to prove them.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Verrohre ein Triebwerk aus Teilen, so wie sie kommen, und drücke {size}. Sage, welchen Schub du willst, und das Spiel wählt jede Größe, schreibt die Sequenzen und zündet zum Beweis eine Kopie.</translation>
    </message>
    <message>
        <source>Engines has each engine&apos;s datasheet, and its own start, stop and throttle. The Firing Log lays any two firings over each other.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>„Triebwerke“ zeigt das Datenblatt jedes Triebwerks, mit eigenem Start, Stopp und eigener Drosselung. Das Brennprotokoll legt zwei beliebige Läufe übereinander.</translation>
    </message>
    <message>
        <source>Put a second nozzle on the right, and give it the same 4 mm throat, so that the two torques cancel. Then press Restart on the toolbar, to begin again from rest.</source>
        <extracomment>description in lessons/balance.json</extracomment>
        <translation>Setze rechts eine zweite Düse hin und gib ihr denselben Düsenhals von 4 mm, damit sich die beiden Drehmomente aufheben. Drücke dann „Neustart“ in der Werkzeugleiste, um wieder aus der Ruhe zu beginnen.</translation>
    </message>
    <message>
        <source>Place the nozzle on the lit tile without turning it, set its throat to 4 mm, and press Ctrl+R.</source>
        <extracomment>help in lessons/balance.json</extracomment>
        <translation>Setze die Düse ungedreht auf das leuchtende Feld, stelle ihren Düsenhals auf 4 mm und drücke Strg+R.</translation>
    </message>
    <message>
        <source>Booster engine</source>
        <extracomment>name in lessons/booster-engine.json</extracomment>
        <translation>Starttriebwerk</translation>
    </message>
    <message>
        <source>From an empty grid: 100 kN at sea level, on the least propellant.</source>
        <extracomment>description in lessons/booster-engine.json</extracomment>
        <translation>Von einem leeren Raster aus: 100 kN auf Meereshöhe, mit möglichst wenig Treibstoff.</translation>
    </message>
    <message>
        <source>Meet the specification</source>
        <extracomment>name in lessons/booster-engine.json
----------
name in lessons/kick-stage.json</extracomment>
        <translation>Erfülle die Vorgabe</translation>
    </message>
    <message>
        <source>Build an engine whose pumps a turbine drives, and hold 100 kN at sea level for twenty seconds, with a specific impulse over 265 s. The higher that is, the better.</source>
        <extracomment>description in lessons/booster-engine.json</extracomment>
        <translation>Baue ein Triebwerk, dessen Pumpen eine Turbine antreibt, und halte auf Meereshöhe zwanzig Sekunden lang 100 kN, mit einem spezifischen Impuls über 265 s. Je höher er ist, desto besser.</translation>
    </message>
    <message>
        <source>The air pushes back on the nozzle, and only a high chamber pressure overcomes that.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>Die Luft drückt gegen die Düse, und nur ein hoher Brennkammerdruck überwindet das.</translation>
    </message>
    <message>
        <source>A gas generator is the simplest: tap both pumps for a preburner, and lead the turbine’s exhaust to a nozzle of its own. Then use Size Engine.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>Ein Gasgenerator ist am einfachsten: Zapfe beide Pumpen für einen Vorbrenner an und führe das Abgas der Turbine zu einer eigenen Düse. Nutze dann „Triebwerk auslegen“.</translation>
    </message>
    <message>
        <source>Staged combustion throws nothing overboard, and hydrogen does best of all.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>Gestufte Verbrennung wirft nichts über Bord, und Wasserstoff ist am besten.</translation>
    </message>
    <message>
        <source>At sea level, chamber pressure is specific impulse.</source>
        <extracomment>help in lessons/booster-engine.json</extracomment>
        <translation>Auf Meereshöhe ist Brennkammerdruck spezifischer Impuls.</translation>
    </message>
    <message>
        <source>Make it last</source>
        <extracomment>name in lessons/first-thruster.json</extracomment>
        <translation>Lass es länger halten</translation>
    </message>
    <message>
        <source>The narrowest part of a nozzle, its throat, decides how much gas gets out. This one empties the bottle in seconds. Click the nozzle, and narrow its throat in the inspector on the right.</source>
        <extracomment>description in lessons/first-thruster.json</extracomment>
        <translation>Die engste Stelle einer Düse, der Düsenhals, bestimmt, wie viel Gas ausströmt. Dieser leert die Flasche in Sekunden. Klicke auf die Düse und verenge rechts im Inspektor ihren Düsenhals.</translation>
    </message>
    <message>
        <source>Thrust goes with the throat&apos;s area, so half the width gives a quarter of the push.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Der Schub folgt der Fläche des Düsenhalses, also gibt die halbe Weite ein Viertel des Schubs.</translation>
    </message>
    <message>
        <source>Less gas each second means less thrust, and a bottle that lasts longer. Every engine makes that bargain.</source>
        <extracomment>help in lessons/first-thruster.json</extracomment>
        <translation>Weniger Gas pro Sekunde heißt weniger Schub und eine Flasche, die länger hält. Diesen Handel geht jedes Triebwerk ein.</translation>
    </message>
    <message>
        <source>Kick stage</source>
        <extracomment>name in lessons/kick-stage.json</extracomment>
        <translation>Kickstufe</translation>
    </message>
    <message>
        <source>From an empty grid: 5 kN for half a minute, as light as you can.</source>
        <extracomment>description in lessons/kick-stage.json</extracomment>
        <translation>Von einem leeren Raster aus: 5 kN für eine halbe Minute, so leicht wie möglich.</translation>
    </message>
    <message>
        <source>Build a stage that gives 5 kN in a vacuum for thirty seconds, with a specific impulse over 300 s. Choose the propellants and the feed yourself. The lighter it is when dry, the better.</source>
        <extracomment>description in lessons/kick-stage.json</extracomment>
        <translation>Baue eine Stufe, die im Vakuum dreißig Sekunden lang 5 kN liefert, mit einem spezifischen Impuls über 300 s. Wähle Treibstoffe und Förderung selbst. Je leichter sie leer ist, desto besser.</translation>
    </message>
    <message>
        <source>MMH and nitrogen tetroxide light on contact, and so need no igniter.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>MMH und Distickstofftetroxid zünden bei Berührung und brauchen daher keinen Zünder.</translation>
    </message>
    <message>
        <source>Plumb it first, and let Size Engine find the sizes. A low chamber pressure makes for light tanks.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>Verrohre es zuerst und lass „Triebwerk auslegen“ die Größen finden. Ein niedriger Brennkammerdruck ergibt leichte Tanks.</translation>
    </message>
    <message>
        <source>Every bar in the chamber is paid for in the walls of the tanks.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>Jedes Bar in der Brennkammer wird mit den Wänden der Tanks bezahlt.</translation>
    </message>
    <message>
        <source>An engine to order</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Ein Triebwerk auf Bestellung</translation>
    </message>
    <message>
        <source>Work out a throat and injectors by hand, and then let the game do it.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Berechne Düsenhals und Einspritzung von Hand, und lass es dann das Spiel tun.</translation>
    </message>
    <message>
        <source>The hot end</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Das heiße Ende</translation>
    </message>
    <message>
        <source>The order is for 2 kN in a vacuum, from oxygen and ethanol at a ratio of 1.6, with 15 bar in the chamber. Place a nozzle, a chamber above it, an igniter beside the chamber and a battery. The chamber and the nozzle join where their ports meet.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Bestellt sind 2 kN im Vakuum, aus Sauerstoff und Ethanol im Verhältnis 1,6, mit 15 bar in der Brennkammer. Setze eine Düse, darüber eine Brennkammer, daneben einen Zünder und dazu eine Batterie. Brennkammer und Düse verbinden sich, wo ihre Anschlüsse sich treffen.</translation>
    </message>
    <message>
        <source>The chamber feeds the nozzle</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Die Brennkammer speist die Düse</translation>
    </message>
    <message>
        <source>A battery is on the ship</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Eine Batterie ist an Bord</translation>
    </message>
    <message>
        <source>Put each part on a lit tile.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Setze jedes Teil auf ein leuchtendes Feld.</translation>
    </message>
    <message>
        <source>If the chamber is further off, lay a pipe from its outlet to the nozzle.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Steht die Brennkammer weiter weg, lege ein Rohr von ihrem Auslass zur Düse.</translation>
    </message>
    <message>
        <source>That is all that burns. The rest is feed.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Das ist alles, was brennt. Der Rest ist Förderung.</translation>
    </message>
    <message>
        <source>The feed</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Die Förderung</translation>
    </message>
    <message>
        <source>Place two supplies and two valves. Give one supply ethanol and the other oxygen, both at 18 bar, and pipe each through a valve to its port on the chamber.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Setze zwei Versorgungen und zwei Ventile. Gib einer Versorgung Ethanol und der anderen Sauerstoff, beide mit 18 bar, und verrohre jede über ein Ventil mit ihrem Anschluss an der Brennkammer.</translation>
    </message>
    <message>
        <source>A valve feeds the fuel port</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Ein Ventil speist den Brennstoffanschluss</translation>
    </message>
    <message>
        <source>A valve feeds the oxidiser port</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Ein Ventil speist den Oxidatoranschluss</translation>
    </message>
    <message>
        <source>Each supply is piped to a valve</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Jede Versorgung ist mit einem Ventil verrohrt</translation>
    </message>
    <message>
        <source>The fuel port is on the left of the chamber, and the oxidiser port on the right.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Der Brennstoffanschluss liegt links an der Brennkammer, der Oxidatoranschluss rechts.</translation>
    </message>
    <message>
        <source>Select a supply to choose its fluid and its pressure in the inspector.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Wähle eine Versorgung aus, um im Inspektor ihr Fluid und ihren Druck festzulegen.</translation>
    </message>
    <message>
        <source>The 3 bar above the chamber is what the injectors will drop: a fifth of its pressure, as is usual.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Die 3 bar über der Brennkammer fallen an der Einspritzung ab: ein Fünftel ihres Drucks, wie üblich.</translation>
    </message>
    <message>
        <source>Work out the throat</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Berechne den Düsenhals</translation>
    </message>
    <message>
        <source>Thrust is chamber pressure × throat area × a thrust coefficient, which is about 1.85 for this nozzle. Find the throat that gives 2 kN at 15 bar, and set it. A field takes a sum, so the game can do the arithmetic.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Schub ist Brennkammerdruck × Halsfläche × Schubkoeffizient, und der beträgt bei dieser Düse etwa 1,85. Finde den Düsenhals, der bei 15 bar 2 kN ergibt, und stelle ihn ein. Ein Feld nimmt auch eine Rechnung an, das Spiel kann also rechnen.</translation>
    </message>
    <message>
        <source>The area is 2000 / (1.85 × 1500000) square metres, and a circle has an area of π × d² / 4.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Die Fläche ist 2000 / (1,85 × 1500000) Quadratmeter, und ein Kreis hat die Fläche π × d² / 4.</translation>
    </message>
    <message>
        <source>Type sqrt(4 * 2000 / (3.14 * 1.85 * 1500000)) m as the throat.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Gib als Düsenhals sqrt(4 * 2000 / (3,14 * 1,85 * 1500000)) m ein.</translation>
    </message>
    <message>
        <source>The throat fixes the flow too: pressure × area ÷ c*. With a c* of 1700 m/s, that is 0.636 kg/s.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Der Düsenhals legt auch den Strom fest: Druck × Fläche ÷ c*. Mit einem c* von 1700 m/s sind das 0,636 kg/s.</translation>
    </message>
    <message>
        <source>Work out the injectors</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Berechne die Einspritzung</translation>
    </message>
    <message>
        <source>At a ratio of 1.6, the 0.636 kg/s is 0.391 of oxygen and 0.245 of ethanol. An injector passes area × √(2 × density × drop). The drop is 3 bar, and the densities are 1141 and 789 kg/m³. Set both of the chamber’s injectors.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Beim Verhältnis 1,6 sind von den 0,636 kg/s 0,391 Sauerstoff und 0,245 Ethanol. Eine Einspritzung lässt Fläche × √(2 × Dichte × Druckabfall) durch. Der Abfall ist 3 bar, die Dichten sind 1141 und 789 kg/m³. Stelle beide Einspritzungen der Brennkammer ein.</translation>
    </message>
    <message>
        <source>For the oxygen, the area is 0.391 / √(2 × 1141 × 300000) square metres.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Für den Sauerstoff ist die Fläche 0,391 / √(2 × 1141 × 300000) Quadratmeter.</translation>
    </message>
    <message>
        <source>They come to 4.36 mm for the oxidiser and 3.79 mm for the fuel.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Es ergeben sich 4,36 mm für den Oxidator und 3,79 mm für den Brennstoff.</translation>
    </message>
    <message>
        <source>Three numbers make an engine: one throat and two injectors.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Drei Zahlen machen ein Triebwerk: ein Düsenhals und zwei Einspritzungen.</translation>
    </message>
    <message>
        <source>Open both valves, with a double click on each, and see how near your sums came.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Öffne beide Ventile, jedes mit einem Doppelklick, und sieh, wie gut deine Rechnung war.</translation>
    </message>
    <message>
        <source>Press Esc first, to put down whatever is in your hand.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Drücke zuerst Esc, um abzulegen, was du in der Hand hast.</translation>
    </message>
    <message>
        <source>If it does not light, the design report says why.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Wenn es nicht zündet, nennt der Entwurfsbericht den Grund.</translation>
    </message>
    <message>
        <source>What is left over comes from the drop in the pipes, and from the round figures for c* and the coefficient.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Der Rest kommt vom Druckabfall in den Rohren und von den runden Zahlen für c* und den Koeffizienten.</translation>
    </message>
    <message>
        <source>Let the game do it</source>
        <extracomment>name in lessons/sizing.json</extracomment>
        <translation>Lass es das Spiel tun</translation>
    </message>
    <message>
        <source>The order has grown to 5 kN. Choose Size Engine from the Tools menu, ask for that thrust, and read its working: you will know the equations. Apply it, and press Restart.</source>
        <extracomment>description in lessons/sizing.json</extracomment>
        <translation>Die Bestellung ist auf 5 kN gewachsen. Wähle „Triebwerk auslegen“ im Menü „Werkzeuge“, verlange diesen Schub und lies den Rechenweg: Du kennst die Gleichungen. Übernimm es und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>It is the nozzle with a rule under it, on the toolbar.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Es ist die Düse mit einem Maß darunter, in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Type 5 kN as the thrust, press Enter, and click Apply once the copy has been fired.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Gib als Schub 5 kN ein, drücke Enter und klicke auf „Übernehmen“, sobald die Kopie gezündet wurde.</translation>
    </message>
    <message>
        <source>It does the same sums for any plumbing, pumps and turbines too, and then fires a copy to correct them.</source>
        <extracomment>help in lessons/sizing.json</extracomment>
        <translation>Es rechnet ebenso für jede Verrohrung, auch mit Pumpen und Turbinen, und zündet dann eine Kopie, um nachzubessern.</translation>
    </message>
    <message>
        <source>This tank has no bladder, and with no thrust the liquid drifts away from its outlet. While it does, put a nozzle on the lit tile, and narrow its throat to 4 mm. The ] key makes time run faster.</source>
        <extracomment>description in lessons/ullage.json</extracomment>
        <translation>Dieser Tank hat keine Tankblase, und ohne Schub treibt die Flüssigkeit vom Auslass weg. Setze währenddessen eine Düse auf das leuchtende Feld und verenge ihren Düsenhals auf 4 mm. Die Taste ] lässt die Zeit schneller laufen.</translation>
    </message>
    <message>
        <source>Its throat</source>
        <extracomment>name in lessons/ullage.json</extracomment>
        <translation>Ihr Düsenhals</translation>
    </message>
    <message>
        <source>Place the nozzle on the lit tile without turning it, set its throat, and wait.</source>
        <extracomment>help in lessons/ullage.json</extracomment>
        <translation>Setze die Düse ungedreht auf das leuchtende Feld, stelle ihren Düsenhals ein und warte.</translation>
    </message>
    <message>
        <source>Burns a fuel with an oxidiser. It needs an igniter beside it, unless they light on contact. A wall of any metal needs a cooling jacket too.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Verbrennt einen Brennstoff mit einem Oxidator. Sie braucht einen Zünder daneben, außer wenn beide bei Berührung zünden. Eine Wand aus Metall braucht außerdem einen Kühlmantel.</translation>
    </message>
    <message>
        <source>Two tanks, two valves, a chamber and a nozzle make an engine. A bottle and a regulator make the tanks far smaller.</source>
        <extracomment>help in lessons/kick-stage.json</extracomment>
        <translation>Zwei Tanks, zwei Ventile, eine Brennkammer und eine Düse ergeben ein Triebwerk. Eine Flasche und ein Druckregler machen die Tanks viel kleiner.</translation>
    </message>
    <message>
        <source>Turbine power (the same)</source>
        <extracomment>name in engines.json</extracomment>
        <translation>Turbinenleistung (ebenso)</translation>
    </message>
    <message>
        <source>Unsymmetrical dimethylhydrazine</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Unsymmetrisches Dimethylhydrazin</translation>
    </message>
    <message>
        <source>Isopropanol</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Isopropanol</translation>
    </message>
    <message>
        <source>Propane</source>
        <extracomment>name in fluids/fluids.json</extracomment>
        <translation>Propan</translation>
    </message>
    <message>
        <source>A storable fuel that lights on contact with nitrogen tetroxide. It stays liquid in the cold, where hydrazine would not.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein lagerfähiger Brennstoff, der bei Berührung mit Distickstofftetroxid zündet. Er bleibt in der Kälte flüssig, anders als Hydrazin.</translation>
    </message>
    <message>
        <source>Rubbing alcohol: a safe, cheap fuel that amateurs burn with nitrous oxide.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Reinigungsalkohol: ein sicherer, billiger Brennstoff, den Amateure mit Lachgas verbrennen.</translation>
    </message>
    <message>
        <source>A fuel that is liquid at room temperature under its own pressure, which can feed a small engine.</source>
        <extracomment>help in handbook/fluids.json</extracomment>
        <translation>Ein Brennstoff, der bei Raumtemperatur unter seinem eigenen Druck flüssig ist und damit ein kleines Triebwerk speisen kann.</translation>
    </message>
    <message>
        <source>With no thrust, or while the ship is pushed tail first, liquid leaves the pick-up and gas goes out instead: a bladder cures that. A cold liquid boils off and raises the pressure: insulate it, and fit a relief valve.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Ohne Schub, oder wenn das Schiff mit dem Heck voran getrieben wird, verlässt die Flüssigkeit die Entnahme, und Gas strömt aus: Eine Blase hilft. Eine kalte Flüssigkeit verdampft und erhöht den Druck: Isoliere sie und baue ein Überdruckventil ein.</translation>
    </message>
    <message>
        <source>The pressure rises until the disc ruptures. It stays open when the pressure falls.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Der Druck steigt, bis die Scheibe birst. Sie bleibt offen, wenn er wieder fällt.</translation>
    </message>
    <message>
        <source>Once it has ruptured, everything behind it drains away. Fit a relief valve that opens first.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Ist sie geborsten, läuft alles dahinter aus. Baue ein Überdruckventil ein, das vorher öffnet.</translation>
    </message>
    <message>
        <source>The vent closes in and the pressure behind the venturi rises, but the flow stays the same.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Der Auslass verengt sich, und der Druck hinter dem Venturi steigt, doch der Durchfluss bleibt gleich.</translation>
    </message>
    <message>
        <source>With less than 15% lost across it, it is not choked and is only a narrow pipe.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Fallen weniger als 15 % daran ab, sperrt es nicht und ist nur ein enges Rohr.</translation>
    </message>
    <message>
        <source>The cartridge fires, and its gas spins a turbine up.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Die Kartusche zündet, und ihr Gas fährt eine Turbine hoch.</translation>
    </message>
    <message>
        <source>It works only once. Too large a charge makes the turbine run away.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Sie wirkt nur einmal. Eine zu große Ladung lässt die Turbine durchgehen.</translation>
    </message>
    <message>
        <source>The turbine and the hydrogen pump turn two and a half times as fast as the oxygen pump.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Turbine und Wasserstoffpumpe drehen zweieinhalbmal so schnell wie die Sauerstoffpumpe.</translation>
    </message>
    <message>
        <source>Past twice its rated power it strips its teeth, and the shaft seizes.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Über dem Doppelten seiner Nennleistung verliert es seine Zähne, und die Welle blockiert.</translation>
    </message>
    <message>
        <source>In air, a bell that is too wide for its pressure loses thrust, and then its jet separates from the wall. Its throat is the hottest place in an engine.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>In Luft verliert eine für ihren Druck zu weite Glocke Schub, und dann löst sich ihr Strahl von der Wand. Ihr Hals ist die heißeste Stelle eines Triebwerks.</translation>
    </message>
    <message>
        <source>Liquid that reaches it near boiling makes it cavitate, and the pressure collapses. Raise the tank&apos;s pressure, widen the feed, or lower its rated speed.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Flüssigkeit, die fast siedend ankommt, lässt sie kavitieren, und der Druck bricht ein. Erhöhe den Tankdruck, erweitere die Zuleitung oder senke ihre Nenndrehzahl.</translation>
    </message>
    <message>
        <source>With too little flow, what it should cool melts. A coolant that boils locks it with vapour, and a fuel on too hot a wall cokes it.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Bei zu wenig Durchfluss schmilzt, was er kühlen soll. Siedendes Kühlmittel sperrt ihn mit Dampf, und Brennstoff an einer zu heißen Wand verkokt ihn.</translation>
    </message>
    <message>
        <source>Real fluids</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Reale Fluide</translation>
    </message>
    <message>
        <source>A gas under high pressure is not ideal. A bottle holds less helium than the pressure suggests, and far more xenon. Most gases chill as a regulator lets them down, while helium and hydrogen warm.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Ein Gas unter hohem Druck ist nicht ideal. Eine Flasche fasst weniger Helium, als der Druck vermuten lässt, und weit mehr Xenon. Die meisten Gase kühlen ab, wenn ein Regler sie entspannt; Helium und Wasserstoff erwärmen sich.</translation>
    </message>
    <message>
        <source>The gas in a tank has a temperature of its own. It cools as it spreads and warms as it is squeezed, and only slowly follows the wall and the liquid. So warm gas can press on a cold liquid, and less of it is needed.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Das Gas in einem Tank hat seine eigene Temperatur. Es kühlt beim Ausdehnen ab, erwärmt sich beim Verdichten und folgt Wand und Flüssigkeit nur langsam. So kann warmes Gas auf eine kalte Flüssigkeit drücken, und man braucht weniger davon.</translation>
    </message>
    <message>
        <source>A liquid near its boiling point flashes in a hole, and chokes it: more drop then passes no more. Nitrous oxide needs wide injectors for that reason. A tank that is brim full of liquid gains pressure very fast as it warms.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Eine fast siedende Flüssigkeit verdampft in einer Öffnung und sperrt sie: Mehr Druckgefälle bringt dann nicht mehr hindurch. Darum braucht Lachgas weite Einspritzer. Ein randvoller Tank gewinnt beim Erwärmen sehr schnell an Druck.</translation>
    </message>
    <message>
        <source>Burning well</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Gut verbrennen</translation>
    </message>
    <message>
        <source>Drops need about a millisecond to burn. A short chamber throws them out unburnt, and a long one is heavy and hard to cool. Watch its stay time and its combustion efficiency.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Tropfen brauchen etwa eine Millisekunde zum Verbrennen. Eine kurze Kammer wirft sie unverbrannt hinaus, und eine lange ist schwer und schlecht zu kühlen. Beobachte Verweilzeit und Verbrennungswirkungsgrad.</translation>
    </message>
    <message>
        <source>An injector should drop about a fifth of the chamber&apos;s pressure. That makes a fine spray, and keeps the flame from shaking the feed. Below a twentieth the engine chugs, which is what limits how far it can be throttled.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>An einem Einspritzer sollte etwa ein Fünftel des Kammerdrucks abfallen. Das zerstäubt fein und hindert die Flamme, die Zufuhr aufzuschaukeln. Unter einem Zwanzigstel schwingt das Triebwerk, und das begrenzt, wie tief es sich drosseln lässt.</translation>
    </message>
    <message>
        <source>A wider bell gains in a vacuum. In air it loses once the jet leaves at less than the air&apos;s pressure, and a much wider one separates and shakes. A short bell is light, but lets the jet fan out.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Eine weitere Glocke gewinnt im Vakuum. In Luft verliert sie, sobald der Strahl mit weniger als dem Luftdruck austritt, und in einer viel weiteren löst er sich ab und rüttelt. Eine kurze Glocke ist leicht, lässt den Strahl aber auffächern.</translation>
    </message>
    <message>
        <source>Keeping walls cool</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Wände kühl halten</translation>
    </message>
    <message>
        <source>Kerosene cools the chamber and the throat on its way to the injector.</source>
        <extracomment>description in handbook/topics.json</extracomment>
        <translation>Kerosin kühlt auf dem Weg zum Einspritzer die Kammer und den Hals.</translation>
    </message>
    <message>
        <source>The heat into a wall grows almost in step with the pressure, and is fiercest at the throat. At low pressure a niobium or graphite wall can glow it away. Beyond that it needs a jacket.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Die Wärme in eine Wand wächst fast im Gleichschritt mit dem Druck und ist am Hals am stärksten. Bei niedrigem Druck kann eine Wand aus Niob oder Graphit sie abstrahlen. Darüber braucht sie einen Kühlmantel.</translation>
    </message>
    <message>
        <source>Fine channels speed the coolant up and cool better, but half the size costs eight times the pressure. The pump or the tank must pay for that.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Feine Kanäle beschleunigen das Kühlmittel und kühlen besser, doch die halbe Weite kostet den achtfachen Druck. Den muss die Pumpe oder der Tank aufbringen.</translation>
    </message>
    <message>
        <source>A coolant that boils fills its channels with vapour, and the flow falls just when it is needed. A carbon fuel on too hot a wall leaves coke, which keeps the heat in.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Siedendes Kühlmittel füllt seine Kanäle mit Dampf, und der Durchfluss sinkt gerade dann, wenn er gebraucht wird. Ein kohlenstoffhaltiger Brennstoff hinterlässt an einer zu heißen Wand Koks, der die Wärme staut.</translation>
    </message>
    <message>
        <source>A film of fuel along the wall cuts the heat at its source, and costs specific impulse. Left automatic, a chamber uses one only when it or its throat would otherwise melt.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Ein Brennstofffilm entlang der Wand mindert die Wärme an der Quelle und kostet spezifischen Impuls. Auf Automatik nutzt eine Kammer ihn nur, wenn sie oder ihr Hals sonst schmelzen würde.</translation>
    </message>
    <message>
        <source>Choosing a shaft speed</source>
        <extracomment>name in handbook/topics.json</extracomment>
        <translation>Die Wellendrehzahl wählen</translation>
    </message>
    <message>
        <source>The turbine spins both pumps up, and settles at its rated speed.</source>
        <extracomment>description in handbook/topics.json</extracomment>
        <translation>Die Turbine fährt beide Pumpen hoch und pendelt sich bei ihrer Nenndrehzahl ein.</translation>
    </message>
    <message>
        <source>A slow pump needs a wide impeller, which is heavy and wastes its power in friction. A slow turbine lets its gas go by. Small machines of either kind are poor, as their gaps do not shrink with them.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Eine langsame Pumpe braucht ein großes Laufrad, das schwer ist und Leistung durch Reibung vergeudet. Eine langsame Turbine lässt ihr Gas ungenutzt vorbei. Kleine Maschinen beider Art sind schlecht, weil ihre Spalte nicht mitschrumpfen.</translation>
    </message>
    <message>
        <source>A fast pump needs more pressure at its inlet, or it cavitates. Press the tank harder, which makes it heavier, or put a slow boost pump before it.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Eine schnelle Pumpe braucht mehr Druck am Einlass, sonst kavitiert sie. Erhöhe den Tankdruck, was den Tank schwerer macht, oder setze eine langsame Vorpumpe davor.</translation>
    </message>
    <message>
        <source>One impeller can raise only so much pressure, least of all with hydrogen, so a pump may have several stages. Hydrogen also likes a far higher speed than oxygen does. A gearbox gives each pump its own.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Ein Laufrad schafft nur einen begrenzten Druck, am wenigsten mit Wasserstoff, darum kann eine Pumpe mehrere Stufen haben. Wasserstoff mag auch eine weit höhere Drehzahl als Sauerstoff. Ein Getriebe gibt jeder Pumpe ihre eigene.</translation>
    </message>
    <message>
        <source>A turbopump that starts on its tanks&apos; pressure takes some seconds to come up. A start cartridge does it in one.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Eine Turbopumpe, die mit dem Tankdruck anläuft, braucht einige Sekunden. Eine Startkartusche schafft es in einer.</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <extracomment>name in lessons.json</extracomment>
        <translation>Kompromisse</translation>
    </message>
    <message>
        <source>Nothing in an engine is free. Find where each choice stops paying.</source>
        <extracomment>description in lessons.json</extracomment>
        <translation>Nichts in einem Triebwerk ist umsonst. Finde heraus, wo sich jede Wahl nicht mehr lohnt.</translation>
    </message>
    <message>
        <source>How long a chamber?</source>
        <extracomment>name in lessons/chamber-length.json</extracomment>
        <translation>Wie lang die Kammer?</translation>
    </message>
    <message>
        <source>Drops need time to burn, and every centimetre weighs.</source>
        <extracomment>description in lessons/chamber-length.json</extracomment>
        <translation>Tropfen brauchen Zeit zum Brennen, und jeder Zentimeter wiegt.</translation>
    </message>
    <message>
        <source>Give the drops time</source>
        <extracomment>name in lessons/chamber-length.json</extracomment>
        <translation>Gib den Tropfen Zeit</translation>
    </message>
    <message>
        <source>This chamber is so short that its spray leaves before it has burnt. Press Start, select the chamber, and lengthen it until it burns nearly everything.</source>
        <extracomment>description in lessons/chamber-length.json</extracomment>
        <translation>Diese Kammer ist so kurz, dass ihr Sprühnebel entweicht, bevor er verbrannt ist. Drücke Start, wähle die Kammer und verlängere sie, bis sie fast alles verbrennt.</translation>
    </message>
    <message>
        <source>Combustion efficiency</source>
        <extracomment>name in lessons/chamber-length.json
----------
name in parts/fragments.json</extracomment>
        <translation>Verbrennungswirkungsgrad</translation>
    </message>
    <message>
        <source>Watch its stay time grow with its length.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Beobachte, wie die Verweilzeit mit der Länge wächst.</translation>
    </message>
    <message>
        <source>Set its length to 800 mm.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Stelle ihre Länge auf 800 mm.</translation>
    </message>
    <message>
        <source>The last few tenths of a percent took most of that length, and all of it is copper.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Die letzten Zehntelprozent haben den Großteil dieser Länge gekostet, und alles davon ist Kupfer.</translation>
    </message>
    <message>
        <source>Find where it stops paying</source>
        <extracomment>name in lessons/chamber-length.json</extracomment>
        <translation>Finde, wo es sich nicht mehr lohnt</translation>
    </message>
    <message>
        <source>Delta-v needs both a fast exhaust and a light ship. Shorten the chamber again, as far as it can go with little loss.</source>
        <extracomment>description in lessons/chamber-length.json</extracomment>
        <translation>Delta-v braucht einen schnellen Strahl und ein leichtes Schiff. Kürze die Kammer wieder, so weit es mit wenig Verlust geht.</translation>
    </message>
    <message>
        <source>Each halving costs about three times as much as the last.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Jede Halbierung kostet etwa dreimal so viel wie die vorige.</translation>
    </message>
    <message>
        <source>Set its length to 250 mm.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Stelle ihre Länge auf 250 mm.</translation>
    </message>
    <message>
        <source>Its volume over its throat&apos;s area is called L*. For kerosene about a metre is best, which is what you have found.</source>
        <extracomment>help in lessons/chamber-length.json</extracomment>
        <translation>Ihr Volumen durch die Halsfläche heißt L*. Für Kerosin ist etwa ein Meter am besten, und das hast du gefunden.</translation>
    </message>
    <message>
        <source>How high a pressure?</source>
        <extracomment>name in lessons/chamber-pressure.json</extracomment>
        <translation>Wie hoch der Druck?</translation>
    </message>
    <message>
        <source>A gas generator throws away what its pumps use.</source>
        <extracomment>description in lessons/chamber-pressure.json</extracomment>
        <translation>Ein Gasgenerator wirft weg, was seine Pumpen verbrauchen.</translation>
    </message>
    <message>
        <source>Press harder</source>
        <extracomment>name in lessons/chamber-pressure.json</extracomment>
        <translation>Mehr Druck</translation>
    </message>
    <message>
        <source>More pressure lets a bell expand further before it meets the air. Choose Size Engine from the Tools menu, and ask for 35 kN at sea level, for 40 s, at twice the chamber pressure. Apply it, then press Restart and Start.</source>
        <extracomment>description in lessons/chamber-pressure.json</extracomment>
        <translation>Mit mehr Druck kann eine Glocke weiter entspannen, bevor sie auf die Luft trifft. Wähle im Menü Werkzeuge „Triebwerk auslegen“ und verlange 35 kN auf Meereshöhe, für 40 s, beim doppelten Kammerdruck. Übernimm es und drücke dann Neustart und Start.</translation>
    </message>
    <message>
        <source>Leave the area ratio automatic, so that it suits the air.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Lass das Flächenverhältnis auf Automatik, damit es zur Luft passt.</translation>
    </message>
    <message>
        <source>Ask for 15 MPa.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Verlange 15 MPa.</translation>
    </message>
    <message>
        <source>That gained over ten seconds. But the turbine now takes twice the gas.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Das hat über zehn Sekunden gebracht. Aber die Turbine nimmt jetzt doppelt so viel Gas.</translation>
    </message>
    <message>
        <source>Go too far</source>
        <extracomment>name in lessons/chamber-pressure.json</extracomment>
        <translation>Geh zu weit</translation>
    </message>
    <message>
        <source>Size it again for twice that pressure, and compare. The datasheet gives the share of the flow that goes overboard.</source>
        <extracomment>description in lessons/chamber-pressure.json</extracomment>
        <translation>Lege es erneut für den doppelten Druck aus und vergleiche. Das Datenblatt nennt den Anteil des Durchflusses, der über Bord geht.</translation>
    </message>
    <message>
        <source>The pumps&apos; work grows in step with the pressure, and the gain does not.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Die Arbeit der Pumpen wächst im Gleichschritt mit dem Druck, der Gewinn nicht.</translation>
    </message>
    <message>
        <source>Ask for 30 MPa.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Verlange 30 MPa.</translation>
    </message>
    <message>
        <source>It has got worse. That peak is why engines above about 10 MPa burn their turbine&apos;s gas again.</source>
        <extracomment>help in lessons/chamber-pressure.json</extracomment>
        <translation>Es ist schlechter geworden. Wegen dieses Gipfels verbrennen Triebwerke über etwa 10 MPa ihr Turbinengas noch einmal.</translation>
    </message>
    <message>
        <source>How fine a channel?</source>
        <extracomment>name in lessons/channel-size.json</extracomment>
        <translation>Wie fein die Kanäle?</translation>
    </message>
    <message>
        <source>Cooling is paid for in pressure.</source>
        <extracomment>description in lessons/channel-size.json</extracomment>
        <translation>Kühlung wird mit Druck bezahlt.</translation>
    </message>
    <message>
        <source>Speed the coolant up</source>
        <extracomment>name in lessons/channel-size.json</extracomment>
        <translation>Beschleunige das Kühlmittel</translation>
    </message>
    <message>
        <source>The kerosene ambles through these wide channels, and the throat is hot enough to turn it to coke. Press Start, select the jacket, and make its channels much finer.</source>
        <extracomment>description in lessons/channel-size.json</extracomment>
        <translation>Das Kerosin schlendert durch diese weiten Kanäle, und der Hals ist heiß genug, um es zu verkoken. Drücke Start, wähle den Kühlmantel und mache seine Kanäle viel feiner.</translation>
    </message>
    <message>
        <source>Wetted wall</source>
        <extracomment>name in lessons/channel-size.json
----------
name in parts/heat.json</extracomment>
        <translation>Benetzte Wand</translation>
    </message>
    <message>
        <source>Faster coolant takes heat from a cooler wall.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Schnelleres Kühlmittel nimmt die Wärme von einer kühleren Wand auf.</translation>
    </message>
    <message>
        <source>Set the channel size to 0.8 mm.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Stelle die Kanalweite auf 0,8 mm.</translation>
    </message>
    <message>
        <source>The wall is safe, but look at the pressure that the jacket now takes. The engine is short of fuel.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Die Wand ist sicher, aber sieh dir den Druck an, den der Kühlmantel jetzt schluckt. Dem Triebwerk fehlt Brennstoff.</translation>
    </message>
    <message>
        <source>Pay no more than you must</source>
        <extracomment>name in lessons/channel-size.json</extracomment>
        <translation>Zahle nicht mehr als nötig</translation>
    </message>
    <message>
        <source>Half the size costs eight times the pressure. Widen the channels until the mixture is right again, while the wall stays cool enough.</source>
        <extracomment>description in lessons/channel-size.json</extracomment>
        <translation>Die halbe Weite kostet den achtfachen Druck. Erweitere die Kanäle, bis das Gemisch wieder stimmt und die Wand noch kühl genug bleibt.</translation>
    </message>
    <message>
        <source>Kerosene cokes only slowly below about 850 K.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Unter etwa 850 K verkokt Kerosin nur langsam.</translation>
    </message>
    <message>
        <source>Set the channel size to 2.5 mm.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Stelle die Kanalweite auf 2,5 mm.</translation>
    </message>
    <message>
        <source>The best channel is the widest that keeps the wall safe. At a high enough pressure none is, and a film must help.</source>
        <extracomment>help in lessons/channel-size.json</extracomment>
        <translation>Der beste Kanal ist der weiteste, der die Wand sicher hält. Bei genügend hohem Druck reicht keiner, und ein Kühlfilm muss helfen.</translation>
    </message>
    <message>
        <source>This engine has no gas generator: the heat of the walls drives the pumps. Select the jacket and set its bore to 32 mm, so that the gas can get out of it. Then press Start.</source>
        <extracomment>description in lessons/expander-cycle.json</extracomment>
        <translation>Dieses Triebwerk hat keinen Gasgenerator: Die Wärme der Wände treibt die Pumpen. Wähle den Kühlmantel und stelle seine Nennweite auf 32 mm, damit das Gas herauskann. Drücke dann Start.</translation>
    </message>
    <message>
        <source>Set the bore to 32 mm, then press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Stelle die Nennweite auf 32 mm und drücke dann Strg+R für einen sauberen Start.</translation>
    </message>
    <message>
        <source>Set the bypass valve&apos;s opening to 15%.</source>
        <extracomment>help in lessons/expander-cycle.json</extracomment>
        <translation>Stelle die Öffnung des Bypassventils auf 15 %.</translation>
    </message>
    <message>
        <source>These pumps need 200 kW, and batteries are heavy. A turbine takes that power from hot gas instead. Pick one up, press R twice to turn it like the outline, and place it.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Diese Pumpen brauchen 200 kW, und Batterien sind schwer. Eine Turbine holt diese Leistung stattdessen aus heißem Gas. Nimm eine, drücke zweimal R, damit sie wie der Umriss liegt, und platziere sie.</translation>
    </message>
    <message>
        <source>Rein it in</source>
        <extracomment>name in lessons/gas-generator-cycle.json</extracomment>
        <translation>Zügle sie</translation>
    </message>
    <message>
        <source>This turbine is so wide that it swallows too much gas, and drives the pumps well past their rated speed. Press Esc, select the turbine, and narrow its throat.</source>
        <extracomment>description in lessons/gas-generator-cycle.json</extracomment>
        <translation>Diese Turbine ist so weit, dass sie zu viel Gas schluckt und die Pumpen weit über ihre Nenndrehzahl treibt. Drücke Esc, wähle die Turbine und verenge ihren Hals.</translation>
    </message>
    <message>
        <source>Set the turbine&apos;s throat to 9.5 mm.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Stelle den Düsenhals der Turbine auf 9,5 mm.</translation>
    </message>
    <message>
        <source>About 7% of the propellant drives the pumps and is thrown overboard. The Saturn V flew on this cycle.</source>
        <extracomment>help in lessons/gas-generator-cycle.json</extracomment>
        <translation>Etwa 7 % des Treibstoffs treiben die Pumpen an und gehen über Bord. Mit diesem Verfahren flog die Saturn V.</translation>
    </message>
    <message>
        <source>Set the oxidiser injector to 22 mm.</source>
        <extracomment>help in lessons/mixture-ratio.json</extracomment>
        <translation>Stelle den Oxidatorinjektor auf 22 mm.</translation>
    </message>
    <message>
        <source>Burning makes heavy molecules, such as water. A reactor can heat pure hydrogen instead, the lightest gas there is. Place one above the nozzle, and set its bore to 50 mm.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>Beim Verbrennen entstehen schwere Moleküle wie Wasser. Ein Reaktor kann stattdessen reinen Wasserstoff erhitzen, das leichteste aller Gase. Platziere einen über der Düse und stelle seine Nennweite auf 50 mm.</translation>
    </message>
    <message>
        <source>Place it on the lit tile, press Esc, click it, and type 50 mm as its bore.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Setze ihn auf das leuchtende Feld, drücke Esc, klicke ihn an und gib als Nennweite 50 mm ein.</translation>
    </message>
    <message>
        <source>Heating this much hydrogen takes a power station. Set the reactor&apos;s rated power to 130 MW, and press Start.</source>
        <extracomment>description in lessons/nuclear-engine.json</extracomment>
        <translation>Um so viel Wasserstoff zu erhitzen, braucht es ein Kraftwerk. Stelle die Nennleistung des Reaktors auf 130 MW und drücke „Start“.</translation>
    </message>
    <message>
        <source>Set the rated power to 130 MW, then press Ctrl+R for a clean start.</source>
        <extracomment>help in lessons/nuclear-engine.json</extracomment>
        <translation>Stelle die Nennleistung auf 130 MW und drücke dann Strg+R für einen sauberen Start.</translation>
    </message>
    <message>
        <source>How wide a bell?</source>
        <extracomment>name in lessons/sea-level-bell.json</extracomment>
        <translation>Wie weit die Glocke?</translation>
    </message>
    <message>
        <source>In air, a nozzle can be too big.</source>
        <extracomment>description in lessons/sea-level-bell.json</extracomment>
        <translation>In Luft kann eine Düse zu groß sein.</translation>
    </message>
    <message>
        <source>Bring the jet back to the wall</source>
        <extracomment>name in lessons/sea-level-bell.json</extracomment>
        <translation>Bring den Strahl zurück an die Wand</translation>
    </message>
    <message>
        <source>This bell was made for space, and here the air pushes the jet off its wall. Press Start, select the main nozzle, and lower its area ratio until it flows full.</source>
        <extracomment>description in lessons/sea-level-bell.json</extracomment>
        <translation>Diese Glocke ist für den Weltraum gebaut, und hier drückt die Luft den Strahl von ihrer Wand. Drücke Start, wähle die Hauptdüse und senke ihr Flächenverhältnis, bis sie voll durchströmt wird.</translation>
    </message>
    <message>
        <source>Exit separated</source>
        <extracomment>name in lessons/sea-level-bell.json
----------
name in parts/fragments.json</extracomment>
        <translation>Abgelöster Austritt</translation>
    </message>
    <message>
        <source>A separated jet shakes the bell from side to side.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Ein abgelöster Strahl rüttelt die Glocke hin und her.</translation>
    </message>
    <message>
        <source>Set the area ratio to 25.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Stelle das Flächenverhältnis auf 25.</translation>
    </message>
    <message>
        <source>It flows full, but leaves at far less than the air&apos;s pressure, so the air still drags on it.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Sie wird voll durchströmt, aber der Strahl tritt mit weit weniger als dem Luftdruck aus, darum bremst die Luft noch immer.</translation>
    </message>
    <message>
        <source>Match the air</source>
        <extracomment>name in lessons/sea-level-bell.json</extracomment>
        <translation>Passe sie der Luft an</translation>
    </message>
    <message>
        <source>Thrust is greatest when the jet leaves at just the pressure outside. Go on narrowing the bell, and find the peak.</source>
        <extracomment>description in lessons/sea-level-bell.json</extracomment>
        <translation>Der Schub ist am größten, wenn der Strahl genau mit dem Außendruck austritt. Verenge die Glocke weiter und finde den Gipfel.</translation>
    </message>
    <message>
        <source>Too narrow a bell loses as well.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Auch eine zu enge Glocke verliert.</translation>
    </message>
    <message>
        <source>Set the area ratio to 9.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Stelle das Flächenverhältnis auf 9.</translation>
    </message>
    <message>
        <source>A first stage is given a somewhat wider bell than this, since it soon climbs into thinner air.</source>
        <extracomment>help in lessons/sea-level-bell.json</extracomment>
        <translation>Eine Erststufe bekommt eine etwas weitere Glocke, weil sie bald in dünnere Luft steigt.</translation>
    </message>
    <message>
        <source>How fast a pump?</source>
        <extracomment>name in lessons/shaft-speed.json</extracomment>
        <translation>Wie schnell die Pumpe?</translation>
    </message>
    <message>
        <source>Slow pumps are heavy and wasteful, and fast ones cavitate.</source>
        <extracomment>description in lessons/shaft-speed.json</extracomment>
        <translation>Langsame Pumpen sind schwer und verschwenderisch, und schnelle kavitieren.</translation>
    </message>
    <message>
        <source>Spin it faster</source>
        <extracomment>name in lessons/shaft-speed.json</extracomment>
        <translation>Lass sie schneller drehen</translation>
    </message>
    <message>
        <source>The oxygen pump, on the right, is built to turn slowly, so its wide impellers waste most of its power. Press Start, select it, and raise its rated speed.</source>
        <extracomment>description in lessons/shaft-speed.json</extracomment>
        <translation>Die Sauerstoffpumpe rechts ist für eine niedrige Drehzahl gebaut, darum vergeuden ihre großen Laufräder den Großteil ihrer Leistung. Drücke Start, wähle sie und erhöhe ihre Nenndrehzahl.</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <extracomment>name in lessons/shaft-speed.json
----------
name in parts/fragments.json
----------
name in parts/pumps.json</extracomment>
        <translation>Wirkungsgrad</translation>
    </message>
    <message>
        <source>Watch its efficiency, its power and its mass.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Beobachte Wirkungsgrad, Leistung und Masse.</translation>
    </message>
    <message>
        <source>Set its rated speed to 35000 rpm.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Stelle ihre Nenndrehzahl auf 35000 rpm.</translation>
    </message>
    <message>
        <source>It is a fraction of the weight, and spares the batteries too.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Sie wiegt nur noch einen Bruchteil und schont auch die Batterien.</translation>
    </message>
    <message>
        <source>Find the limit</source>
        <extracomment>name in lessons/shaft-speed.json</extracomment>
        <translation>Finde die Grenze</translation>
    </message>
    <message>
        <source>Go on raising its speed, and watch the suction that it needs. Stop when the engine starts to starve.</source>
        <extracomment>description in lessons/shaft-speed.json</extracomment>
        <translation>Erhöhe ihre Drehzahl weiter und beobachte den Saugdruck, den sie braucht. Hör auf, wenn das Triebwerk zu hungern beginnt.</translation>
    </message>
    <message>
        <source>Suction needed</source>
        <extracomment>name in lessons/shaft-speed.json
----------
name in parts/fragments.json</extracomment>
        <translation>Nötiger Saugdruck</translation>
    </message>
    <message>
        <source>The tank gives only so much above the boiling pressure.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Der Tank gibt nur begrenzt viel über den Siededruck hinaus.</translation>
    </message>
    <message>
        <source>Set its rated speed to 170000 rpm.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Stelle ihre Nenndrehzahl auf 170000 rpm.</translation>
    </message>
    <message>
        <source>The best speed is just short of that. Beyond it you need a heavier tank, or a slow boost pump ahead of the fast one.</source>
        <extracomment>help in lessons/shaft-speed.json</extracomment>
        <translation>Die beste Drehzahl liegt knapp darunter. Darüber brauchst du einen schwereren Tank oder eine langsame Vorpumpe vor der schnellen.</translation>
    </message>
    <message>
        <source>Set its opening to 28%.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Stelle seine Öffnung auf 28 %.</translation>
    </message>
    <message>
        <source>A hole 2 mm wide commands the whole engine. The RD-180 is throttled in the same way.</source>
        <extracomment>help in lessons/staged-combustion.json</extracomment>
        <translation>Ein Loch von 2 mm Weite steuert das ganze Triebwerk. Das RD-180 wird genauso gedrosselt.</translation>
    </message>
    <message>
        <source>Join the oxygen pump to the shaft, widen both exhaust throats to 25 mm, and press Restart.</source>
        <extracomment>help in lessons/stalled-turbopump.json</extracomment>
        <translation>Kupple die Sauerstoffpumpe an die Welle, weite den Düsenhals beider Abgasdüsen auf 25 mm und drücke „Neustart“.</translation>
    </message>
    <message>
        <source>Start cartridge</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Startkartusche</translation>
    </message>
    <message>
        <source>A solid charge that blows hot gas, once. Pipe it to a turbine&apos;s inlet, to spin the pumps up for a quick start.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Eine feste Ladung, die einmal heißes Gas ausstößt. Verbinde sie mit dem Einlass einer Turbine, um die Pumpen für einen schnellen Start hochzufahren.</translation>
    </message>
    <message>
        <source>Once lit, it burns to its end.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Einmal gezündet, brennt sie bis zum Ende.</translation>
    </message>
    <message>
        <source>The gas that it makes. Changing it fits a new cartridge.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Das Gas, das sie erzeugt. Eine Änderung setzt eine neue Kartusche ein.</translation>
    </message>
    <message>
        <source>Burn time</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Brenndauer</translation>
    </message>
    <message>
        <source>How long the charge lasts, if its gas can get away.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Wie lange die Ladung hält, wenn ihr Gas abströmen kann.</translation>
    </message>
    <message>
        <source>Burn pressure</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Brenndruck</translation>
    </message>
    <message>
        <source>The most that it can push against.</source>
        <extracomment>help in parts/engines.json</extracomment>
        <translation>Der höchste Druck, gegen den sie ankommt.</translation>
    </message>
    <message>
        <source>Charge left</source>
        <extracomment>name in parts/engines.json</extracomment>
        <translation>Restladung</translation>
    </message>
    <message>
        <source>Faster is smaller and mostly more efficient, but a fast pump needs more pressure at its inlet. It warns at 120% of this speed, and flies apart at 140%.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Schneller ist kleiner und meist effizienter, doch eine schnelle Pumpe braucht mehr Druck am Einlass. Bei 120 % dieser Drehzahl warnt das Teil, bei 140 % zerbirst es.</translation>
    </message>
    <message>
        <source>The rise droops as the flow grows. A wider bore droops less, but a pump does best where it has drooped by 15%.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Die Druckerhöhung sinkt mit wachsendem Durchfluss. Bei größerer Weite sinkt sie weniger, doch eine Pumpe arbeitet am besten, wo sie um 15 % gesunken ist.</translation>
    </message>
    <message>
        <source>Stages</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>How many impellers share the rise. Automatic gives it as many as its liquid and its speed call for.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Wie viele Laufräder sich die Druckerhöhung teilen. Die Automatik gibt ihr so viele, wie Flüssigkeit und Drehzahl verlangen.</translation>
    </message>
    <message>
        <source>Bell length</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Glockenlänge</translation>
    </message>
    <message>
        <source>Over that of a 15° cone. Shorter is lighter, but lets the jet fan out.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Bezogen auf einen Kegel von 15°. Kürzer ist leichter, lässt den Strahl aber auffächern.</translation>
    </message>
    <message>
        <source>A longer chamber burns more completely, but is heavier and gives more heat to its wall.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Eine längere Kammer verbrennt vollständiger, ist aber schwerer und gibt mehr Wärme an ihre Wand ab.</translation>
    </message>
    <message>
        <source>Stay time</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Verweilzeit</translation>
    </message>
    <message>
        <source>Pressure swing</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Druckschwankung</translation>
    </message>
    <message>
        <source>Film cooling</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Filmkühlung</translation>
    </message>
    <message>
        <source>The share of its fuel that runs along the wall and the throat, which costs specific impulse. Automatic uses only as much as keeps them from melting, and their coolant from boiling.</source>
        <extracomment>help in parts/fragments.json</extracomment>
        <translation>Der Anteil des Brennstoffs, der an Wand und Hals entlangläuft, was spezifischen Impuls kostet. Die Automatik nimmt nur so viel, dass beide nicht schmelzen und ihr Kühlmittel nicht siedet.</translation>
    </message>
    <message>
        <source>Film</source>
        <extracomment>name in parts/fragments.json</extracomment>
        <translation>Kühlfilm</translation>
    </message>
    <message>
        <source>The furthest that the fluid may go toward each wall&apos;s temperature.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Wie weit sich das Fluid der Temperatur jeder Wand höchstens nähern darf.</translation>
    </message>
    <message>
        <source>Channel size</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Kanalweite</translation>
    </message>
    <message>
        <source>Finer channels speed the coolant up, which cools the wall better and costs more pressure. Automatic suits the throat and the coolant.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Feinere Kanäle beschleunigen das Kühlmittel, was die Wand besser kühlt und mehr Druck kostet. Die Automatik passt zu Hals und Kühlmittel.</translation>
    </message>
    <message>
        <source>Width of its ports. Narrower lets less through.</source>
        <extracomment>help in parts/heat.json</extracomment>
        <translation>Weite seiner Anschlüsse. Enger lässt weniger hindurch.</translation>
    </message>
    <message>
        <source>Coolant&apos;s speed</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Geschwindigkeit des Kühlmittels</translation>
    </message>
    <message>
        <source>Boiled</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Verdampft</translation>
    </message>
    <message>
        <source>Coke</source>
        <extracomment>name in parts/heat.json</extracomment>
        <translation>Koks</translation>
    </message>
    <message>
        <source>Faster is smaller and mostly more efficient, but needs more pressure at its inlet. Automatic suits its bore and its rise.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Schneller ist kleiner und meist effizienter, braucht aber mehr Druck am Einlass. Die Automatik passt zu Weite und Druckerhöhung.</translation>
    </message>
    <message>
        <source>Blade speed over jet speed</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Schaufel- zu Strahlgeschwindigkeit</translation>
    </message>
    <message>
        <source>Gearbox</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>Put it on a shaft, and each rotor there turns at its own rated speed. So a fast turbine can drive a slow pump.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Setze es auf eine Welle, und jeder Rotor darauf dreht mit seiner eigenen Nenndrehzahl. So kann eine schnelle Turbine eine langsame Pumpe treiben.</translation>
    </message>
    <message>
        <source>It warns at 120% of this, and strips its teeth at twice this.</source>
        <extracomment>help in parts/pumps.json</extracomment>
        <translation>Bei 120 % davon warnt es, beim Doppelten verliert es seine Zähne.</translation>
    </message>
    <message>
        <source>Gear ratio</source>
        <extracomment>name in parts/pumps.json</extracomment>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Holds liquid under gas, or gas alone. Liquid leaves while thrust or spin holds it over the pick-up, which lies toward the ship&apos;s tail.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Enthält Flüssigkeit unter Gas oder nur Gas. Flüssigkeit fließt ab, solange Schub oder Drehung sie über der Entnahme hält, die zum Heck des Schiffs liegt.</translation>
    </message>
    <message>
        <source>Burst disc</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Berstscheibe</translation>
    </message>
    <message>
        <source>A thin plate that ruptures when its inlet is well above its outlet, and then stays open. With a vent behind it, it is a tank&apos;s last defence.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Eine dünne Platte, die birst, wenn ihr Einlass weit über ihrem Auslass liegt, und dann offen bleibt. Mit einem Auslass dahinter ist sie der letzte Schutz eines Tanks.</translation>
    </message>
    <message>
        <source>Burst pressure</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Berstdruck</translation>
    </message>
    <message>
        <source>The difference in pressure that ruptures it. Changing it fits a new disc.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Der Druckunterschied, bei dem sie birst. Eine Änderung setzt eine neue Scheibe ein.</translation>
    </message>
    <message>
        <source>Ruptured</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Geborsten</translation>
    </message>
    <message>
        <source>Meters a liquid by boiling it in a throat. While its outlet is below 85% of its inlet, nothing downstream can change the flow.</source>
        <extracomment>help in parts/valves.json</extracomment>
        <translation>Bemisst eine Flüssigkeit, indem es sie in einem Hals sieden lässt. Solange sein Auslass unter 85 % seines Einlasses liegt, kann nichts dahinter den Durchfluss ändern.</translation>
    </message>
    <message>
        <source>Drop, over what chokes it</source>
        <extracomment>name in parts/valves.json</extracomment>
        <translation>Druckabfall, bezogen auf den zum Sperren</translation>
    </message>
    <message>
        <source>AJ10-190</source>
        <extracomment>name in ships/aj10.json</extracomment>
        <translation>AJ10-190</translation>
    </message>
    <message>
        <source>The Space Shuttle&apos;s orbital manoeuvring engine: pressure-fed, on two propellants that light on contact.</source>
        <extracomment>description in ships/aj10.json</extracomment>
        <translation>Das Bahnmanövertriebwerk des Space Shuttles: druckgefördert, mit zwei Treibstoffen, die bei Berührung zünden.</translation>
    </message>
    <message>
        <source>F-1</source>
        <extracomment>name in ships/f-1.json</extracomment>
        <translation>F-1</translation>
    </message>
    <message>
        <source>The Saturn V&apos;s first-stage engine, a kerosene gas generator, and the largest single chamber that has flown.</source>
        <extracomment>description in ships/f-1.json</extracomment>
        <translation>Das Erststufentriebwerk der Saturn V, ein Kerosin-Gasgenerator und die größte Einzelkammer, die je geflogen ist.</translation>
    </message>
    <message>
        <source>MR-80B</source>
        <extracomment>name in ships/mr-80b.json</extracomment>
        <translation>MR-80B</translation>
    </message>
    <message>
        <source>The throttleable hydrazine engine that set the Curiosity rover down on Mars.</source>
        <extracomment>description in ships/mr-80b.json</extracomment>
        <translation>Das drosselbare Hydrazintriebwerk, das den Rover Curiosity auf dem Mars absetzte.</translation>
    </message>
    <message>
        <source>NERVA</source>
        <extracomment>name in ships/nerva.json</extracomment>
        <translation>NERVA</translation>
    </message>
    <message>
        <source>The flight design of the nuclear engine that was tested in Nevada in the 1960s. It never flew.</source>
        <extracomment>description in ships/nerva.json</extracomment>
        <translation>Der Flugentwurf des Kerntriebwerks, das in den 1960er-Jahren in Nevada erprobt wurde. Es ist nie geflogen.</translation>
    </message>
    <message>
        <source>RD-180</source>
        <extracomment>name in ships/rd-180.json</extracomment>
        <translation>RD-180</translation>
    </message>
    <message>
        <source>The Atlas V&apos;s oxygen-rich staged-combustion engine. One chamber stands for its two, and the supplies for its boost pumps.</source>
        <extracomment>description in ships/rd-180.json</extracomment>
        <translation>Das Triebwerk der Atlas V, mit sauerstoffreicher gestufter Verbrennung. Eine Kammer steht für seine zwei, und die Versorgungen für seine Vorpumpen.</translation>
    </message>
    <message>
        <source>RL10A-3-3A</source>
        <extracomment>name in ships/rl10.json</extracomment>
        <translation>RL10A-3-3A</translation>
    </message>
    <message>
        <source>The Centaur&apos;s hydrogen expander. A gearbox turns its oxygen pump at two fifths of the turbine&apos;s speed.</source>
        <extracomment>description in ships/rl10.json</extracomment>
        <translation>Der Wasserstoff-Expander der Centaur. Ein Getriebe dreht seine Sauerstoffpumpe mit zwei Fünfteln der Turbinendrehzahl.</translation>
    </message>
    <message>
        <source>RS-25D</source>
        <extracomment>name in ships/rs-25.json</extracomment>
        <translation>RS-25D</translation>
    </message>
    <message>
        <source>The Space Shuttle&apos;s main engine at 109%. One preburner and a geared turbine stand for its two of each, and the supplies for its low-pressure pumps.</source>
        <extracomment>description in ships/rs-25.json</extracomment>
        <translation>Das Haupttriebwerk des Space Shuttles bei 109 %. Ein Vorbrenner und eine Turbine mit Getriebe stehen für seine je zwei, und die Versorgungen für seine Niederdruckpumpen.</translation>
    </message>
    <message>
        <source>Nothing follows you, and drives come plumbed.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Nichts verfolgt dich, und Antriebe kommen fertig verrohrt.</translation>
    </message>
    <message>
        <source>The Tub</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Der Kahn</translation>
    </message>
    <message>
        <source>Cold gas, a leak, and everything to find.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Kaltgas, ein Leck, und alles ist noch zu finden.</translation>
    </message>
    <message>
        <source>The Prospector</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Der Schürfer</translation>
    </message>
    <message>
        <source>A drill and a large array: it earns at asteroids, and starts poor.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Bohrer und große Solarfläche: verdient an Asteroiden und beginnt arm.</translation>
    </message>
    <message>
        <source>Reach the third region.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Erreiche die dritte Region.</translation>
    </message>
    <message>
        <source>The Hauler</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Der Frachter</translation>
    </message>
    <message>
        <source>A small peroxide engine, twice the hold, and a locker of kits.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Ein kleines Peroxidtriebwerk, doppelter Laderaum und ein Spind voller Dichtsätze.</translation>
    </message>
    <message>
        <source>Cure five faults in one run.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Behebe fünf Fehler in einer Partie.</translation>
    </message>
    <message>
        <source>The Courier</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Der Kurier</translation>
    </message>
    <message>
        <source>A fine engine on tiny tanks, with no kits, no wheel and hardly a hold.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Ein feines Triebwerk an winzigen Tanks, ohne Dichtsätze, ohne Drallrad und fast ohne Laderaum.</translation>
    </message>
    <message>
        <source>Escape once.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Entkomme einmal.</translation>
    </message>
    <message>
        <source>Calm, and well lit.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Ruhig und gut beleuchtet.</translation>
    </message>
    <message>
        <source>Dust holes lines and wears bearings. Rich in wrecks.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Staub durchlöchert Leitungen und verschleißt Lager. Reich an Wracks.</translation>
    </message>
    <message>
        <source>The Long Shadow</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Der Lange Schatten</translation>
    </message>
    <message>
        <source>Dark: solar panels give a tenth of their power.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Dunkel: Solarzellen liefern ein Zehntel ihrer Leistung.</translation>
    </message>
    <message>
        <source>Hot: tanks warm up, and cryogens boil off.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Heiß: Tanks erwärmen sich, und Kryotreibstoffe verdampfen.</translation>
    </message>
    <message>
        <source>The Frost Reach</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Die Frostweite</translation>
    </message>
    <message>
        <source>Cold: tanks lose pressure, and valves and regulators freeze.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Kalt: Tanks verlieren Druck, Ventile und Regler frieren ein.</translation>
    </message>
    <message>
        <source>The Forge</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Die Esse</translation>
    </message>
    <message>
        <source>Dark and cold. The Gate can be reached from here.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Dunkel und kalt. Von hier ist das Tor zu erreichen.</translation>
    </message>
    <message>
        <source>No pressurant</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Kein Druckgas</translation>
    </message>
    <message>
        <source>Nothing pushes the propellant out of its tanks.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Nichts drückt den Treibstoff aus den Tanks.</translation>
    </message>
    <message>
        <source>Refill the bottle, or pipe another bottle of gas to its regulator.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Fülle die Flasche auf oder schließe eine andere Gasflasche an ihren Regler an.</translation>
    </message>
    <message>
        <source>Holed tank</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Lecker Tank</translation>
    </message>
    <message>
        <source>One propellant never arrives.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Ein Treibstoff kommt nie an.</translation>
    </message>
    <message>
        <source>Feed the engine from another tank, or have a store repair and fill this one.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Speise das Triebwerk aus einem anderen Tank oder lass diesen im Depot reparieren und füllen.</translation>
    </message>
    <message>
        <source>Wrong fuel</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Falscher Brennstoff</translation>
    </message>
    <message>
        <source>Everything flows, and nothing burns.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Alles fließt, und nichts brennt.</translation>
    </message>
    <message>
        <source>It holds water. Dump that and pump fuel in, or feed the engine from another tank.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Er enthält Wasser. Lass es ab und pumpe Brennstoff hinein, oder speise das Triebwerk aus einem anderen Tank.</translation>
    </message>
    <message>
        <source>Clogged injector</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Verstopfte Einspritzung</translation>
    </message>
    <message>
        <source>The mixture is far from right.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Das Gemisch stimmt bei Weitem nicht.</translation>
    </message>
    <message>
        <source>Fit a spare, overhaul it with a kit, or trim the engine to a lower thrust.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Baue ein Ersatzteil ein, überhole es mit einem Dichtsatz oder stimme das Triebwerk auf weniger Schub ab.</translation>
    </message>
    <message>
        <source>Choked catalyst bed</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Zugesetztes Katalysatorbett</translation>
    </message>
    <message>
        <source>The tank is at pressure, and little flows.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Der Tank steht unter Druck, doch es fließt wenig.</translation>
    </message>
    <message>
        <source>Seized pump</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Festgefressene Pumpe</translation>
    </message>
    <message>
        <source>One feed never comes up to pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Eine Zuleitung kommt nie auf Druck.</translation>
    </message>
    <message>
        <source>Fit a spare, overhaul it with a kit, or pipe past the pumps and run on tank pressure.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Baue ein Ersatzteil ein, überhole sie mit einem Dichtsatz oder umgehe die Pumpen und fahre mit Tankdruck.</translation>
    </message>
    <message>
        <source>Worn bearing</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Verschlissenes Lager</translation>
    </message>
    <message>
        <source>A pump has lost part of its pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Eine Pumpe hat einen Teil ihres Drucks verloren.</translation>
    </message>
    <message>
        <source>Fouled turbine</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Verschmutzte Turbine</translation>
    </message>
    <message>
        <source>The shaft turns too slowly.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Die Welle dreht zu langsam.</translation>
    </message>
    <message>
        <source>Sheared shaft</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Abgescherte Welle</translation>
    </message>
    <message>
        <source>The turbine turns, and a pump does not.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Die Turbine dreht sich, eine Pumpe nicht.</translation>
    </message>
    <message>
        <source>Join it to the turbine with the shaft tool, or to a motor.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Verbinde sie mit dem Wellenwerkzeug mit der Turbine oder mit einem Motor.</translation>
    </message>
    <message>
        <source>Reversed check valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Verkehrtes Rückschlagventil</translation>
    </message>
    <message>
        <source>A tank loses pressure as it empties, though its bottle is full.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Ein Tank verliert beim Leeren Druck, obwohl seine Flasche voll ist.</translation>
    </message>
    <message>
        <source>Pipe its inlet to the regulator and its outlet to the tank, or take it out.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Verbinde seinen Einlass mit dem Regler und seinen Auslass mit dem Tank, oder baue es aus.</translation>
    </message>
    <message>
        <source>Cracked jacket</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Gerissener Kühlmantel</translation>
    </message>
    <message>
        <source>Fuel pours out before it reaches the chamber.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Brennstoff strömt aus, bevor er die Kammer erreicht.</translation>
    </message>
    <message>
        <source>Fit a spare, or take it off, pipe past it and run with more film or less pressure.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Baue ein Ersatzteil ein, oder entferne ihn, umgehe ihn und fahre mit mehr Film oder weniger Druck.</translation>
    </message>
    <message>
        <source>Split relief valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Geplatztes Überdruckventil</translation>
    </message>
    <message>
        <source>A cold tank will not hold its pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Ein kalter Tank hält seinen Druck nicht.</translation>
    </message>
    <message>
        <source>Fit a spare, or leave it out and watch the tank&apos;s pressure.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Baue ein Ersatzteil ein oder lass es weg und achte auf den Tankdruck.</translation>
    </message>
    <message>
        <source>Stuck valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Klemmendes Ventil</translation>
    </message>
    <message>
        <source>A line has pressure on one side of a part, and none on the other.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Eine Leitung hat auf einer Seite eines Teils Druck und auf der anderen keinen.</translation>
    </message>
    <message>
        <source>Fit a spare, overhaul it with a kit, or have a store repair it.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Baue ein Ersatzteil ein, überhole es mit einem Dichtsatz oder lass es im Depot reparieren.</translation>
    </message>
    <message>
        <source>Frozen regulator</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Eingefrorener Regler</translation>
    </message>
    <message>
        <source>The bottle is full, and the pressure beyond it sags under any flow.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Die Flasche ist voll, doch der Druck dahinter bricht bei jedem Durchfluss ein.</translation>
    </message>
    <message>
        <source>Dead igniter</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Toter Zünder</translation>
    </message>
    <message>
        <source>Both propellants flow, and there is no spark.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Beide Treibstoffe fließen, doch es gibt keinen Funken.</translation>
    </message>
    <message>
        <source>Flat battery</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Leere Batterie</translation>
    </message>
    <message>
        <source>The pumps have no power.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Die Pumpen haben keinen Strom.</translation>
    </message>
    <message>
        <source>Fit a charged battery, charge it at a store, or wait for the solar panels.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Baue eine geladene Batterie ein, lade sie im Depot oder warte auf die Solarzellen.</translation>
    </message>
    <message>
        <source>Missing line</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Fehlende Leitung</translation>
    </message>
    <message>
        <source>Someone has been here with a saw.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Jemand war mit einer Säge hier.</translation>
    </message>
    <message>
        <source>Lay a pipe to it, or move it until the two ports touch.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Lege eine Leitung dorthin oder verschiebe es, bis sich die beiden Anschlüsse berühren.</translation>
    </message>
    <message>
        <source>Holed line</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Lecke Leitung</translation>
    </message>
    <message>
        <source>Something is spraying from a pipe.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Aus einer Leitung sprüht etwas.</translation>
    </message>
    <message>
        <source>Delete the pipe that leaks and lay a new one, or shut it off.</source>
        <extracomment>description in explorer.json</extracomment>
        <translation>Lösche die lecke Leitung und lege eine neue, oder sperre sie ab.</translation>
    </message>
    <message>
        <source>Ceramic regulator</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Keramikregler</translation>
    </message>
    <message>
        <source>It never freezes, and takes a bottle at any pressure.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Er friert nie ein und verträgt jeden Flaschendruck.</translation>
    </message>
    <message>
        <source>Sapphire valve</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Saphirventil</translation>
    </message>
    <message>
        <source>It never sticks, and is wide enough for any feed.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Es klemmt nie und ist weit genug für jede Zuleitung.</translation>
    </message>
    <message>
        <source>Liner&apos;s gyro</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Linerkreisel</translation>
    </message>
    <message>
        <source>It turns any ship without gas, and drinks power.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Er dreht jedes Schiff ohne Gas und schluckt Strom.</translation>
    </message>
    <message>
        <source>Isotope pile</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Isotopenmeiler</translation>
    </message>
    <message>
        <source>Power in the deepest dark, at the weight of two people.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Strom im tiefsten Dunkel, zum Gewicht zweier Menschen.</translation>
    </message>
    <message>
        <source>Deep bottle</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Tiefdruckflasche</translation>
    </message>
    <message>
        <source>Helium at 60 MPa. It bursts a common regulator.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Helium bei 60 MPa. Sie sprengt einen gewöhnlichen Regler.</translation>
    </message>
    <message>
        <source>Magnetic pump</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Magnetpumpe</translation>
    </message>
    <message>
        <source>It has no bearing to wear. In the hold, it hastens the salvage hose.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Sie hat kein Lager, das verschleißt. Im Laderaum beschleunigt sie den Bergeschlauch.</translation>
    </message>
    <message>
        <source>Diamond drill</source>
        <extracomment>name in explorer.json</extracomment>
        <translation>Diamantbohrer</translation>
    </message>
    <message>
        <source>It digs five times as fast, if you can power it.</source>
        <extracomment>help in explorer.json</extracomment>
        <translation>Er gräbt fünfmal so schnell, wenn du den Strom dafür hast.</translation>
    </message>
    <message>
        <source>The engineer&apos;s notebook</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Das Notizbuch der Maschinistin</translation>
    </message>
    <message>
        <source>Forty pages in a small hand. The last one says: found it, too late.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Vierzig eng beschriebene Seiten. Auf der letzten steht: gefunden, zu spät.</translation>
    </message>
    <message>
        <source>Read it through</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ganz durchlesen</translation>
    </message>
    <message>
        <source>Pack it for a collector</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Für einen Sammler einpacken</translation>
    </message>
    <message>
        <source>The strongroom</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Die Panzerkammer</translation>
    </message>
    <message>
        <source>The manifest lists one item, insured for more than the ship.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Die Ladeliste nennt ein Stück, höher versichert als das Schiff.</translation>
    </message>
    <message>
        <source>Cut in by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Von Hand aufschneiden</translation>
    </message>
    <message>
        <source>Drill the hinge</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Das Scharnier aufbohren</translation>
    </message>
    <message>
        <source>The flight recorder</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Der Flugschreiber</translation>
    </message>
    <message>
        <source>Its cell is flat. The last ten seconds would show what failed.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Seine Zelle ist leer. Die letzten zehn Sekunden würden zeigen, was versagte.</translation>
    </message>
    <message>
        <source>Power it up</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Mit Strom versorgen</translation>
    </message>
    <message>
        <source>Send it to the insurers</source>
        <extracomment>name in hails.json</extracomment>
        <translation>An die Versicherung schicken</translation>
    </message>
    <message>
        <source>A live beacon</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine aktive Bake</translation>
    </message>
    <message>
        <source>It still calls for help, and something behind you is listening.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Sie ruft noch um Hilfe, und etwas hinter dir hört zu.</translation>
    </message>
    <message>
        <source>Send it off on a gas bottle</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Mit einer Gasflasche fortschicken</translation>
    </message>
    <message>
        <source>Strip it for seals</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Der Dichtungen wegen zerlegen</translation>
    </message>
    <message>
        <source>A locker under pressure</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein Spind unter Druck</translation>
    </message>
    <message>
        <source>The door bulges. The label says: spares.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Die Tür wölbt sich. Auf dem Schild steht: Ersatzteile.</translation>
    </message>
    <message>
        <source>Bleed it down slowly</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Langsam entlüften</translation>
    </message>
    <message>
        <source>Knock the latch off</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Den Riegel abschlagen</translation>
    </message>
    <message>
        <source>A last letter</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein letzter Brief</translation>
    </message>
    <message>
        <source>It is addressed to a depot far behind you, and was never sent.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Er ist an ein Depot weit hinter dir gerichtet und wurde nie gesendet.</translation>
    </message>
    <message>
        <source>Transmit it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Keep the money folded in it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Das Geld darin behalten</translation>
    </message>
    <message>
        <source>Frost on the hull</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Reif auf dem Rumpf</translation>
    </message>
    <message>
        <source>A white streak runs aft from somewhere in the plumbing.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Ein weißer Streifen zieht sich von irgendwo in den Leitungen nach achtern.</translation>
    </message>
    <message>
        <source>Trace it with a gauge</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Mit einem Manometer verfolgen</translation>
    </message>
    <message>
        <source>Blow gas through, and watch</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Gas durchblasen und zusehen</translation>
    </message>
    <message>
        <source>A jammed cargo pod</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine verklemmte Frachtkapsel</translation>
    </message>
    <message>
        <source>It hangs by one bolt as thick as your arm.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Sie hängt an einem armdicken Bolzen.</translation>
    </message>
    <message>
        <source>Pull it free with the engine</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Mit dem Triebwerk losreißen</translation>
    </message>
    <message>
        <source>Saw through the bolt</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Den Bolzen durchsägen</translation>
    </message>
    <message>
        <source>A job half done</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine halbe Arbeit</translation>
    </message>
    <message>
        <source>A new regulator floats on its tether beside an open panel.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Ein neuer Regler schwebt an seiner Leine neben einer offenen Klappe.</translation>
    </message>
    <message>
        <source>Fetch it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Holen</translation>
    </message>
    <message>
        <source>Fetch the tool bag instead</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Lieber die Werkzeugtasche holen</translation>
    </message>
    <message>
        <source>A scorched log</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein versengtes Logbuch</translation>
    </message>
    <message>
        <source>They outran it for nine days. They noted where it slowed.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Neun Tage waren sie schneller. Sie notierten, wo es langsamer wurde.</translation>
    </message>
    <message>
        <source>Have the computer plot it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Vom Rechner auswerten lassen</translation>
    </message>
    <message>
        <source>Work it out by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Von Hand ausrechnen</translation>
    </message>
    <message>
        <source>A wire across the hatch</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein Draht vor der Luke</translation>
    </message>
    <message>
        <source>Whoever left last did not want visitors. They left something worth it.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Wer zuletzt ging, wollte keinen Besuch. Es blieb etwas zurück, das es wert ist.</translation>
    </message>
    <message>
        <source>Disarm it with care</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Sorgsam entschärfen</translation>
    </message>
    <message>
        <source>Trip it from outside</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Von außen auslösen</translation>
    </message>
    <message>
        <source>A greenhouse</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein Gewächshaus</translation>
    </message>
    <message>
        <source>One lamp still burns over one living tomato plant.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Eine Lampe brennt noch über einer lebenden Tomatenpflanze.</translation>
    </message>
    <message>
        <source>Charge the lamp, and mark the place</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Die Lampe laden und den Ort melden</translation>
    </message>
    <message>
        <source>Take the lamp&apos;s battery</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Die Batterie der Lampe nehmen</translation>
    </message>
    <message>
        <source>Chalk marks</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Kreidezeichen</translation>
    </message>
    <message>
        <source>Another salvor has claimed this wreck, and circled what is wrong with it.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Ein anderer Berger hat das Wrack beansprucht und die Schäden eingekreist.</translation>
    </message>
    <message>
        <source>Pay the claim</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Den Anspruch ablösen</translation>
    </message>
    <message>
        <source>Rub out the name</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Den Namen wegwischen</translation>
    </message>
    <message>
        <source>An array, still folded</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine Solarfläche, noch gefaltet</translation>
    </message>
    <message>
        <source>It never opened. That is probably why they are here.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Sie hat sich nie geöffnet. Vermutlich sind sie deshalb hier.</translation>
    </message>
    <message>
        <source>Unpick the springs</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Die Federn lösen</translation>
    </message>
    <message>
        <source>Cut the strap and duck</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Den Gurt kappen und ducken</translation>
    </message>
    <message>
        <source>A tow</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein Schlepp</translation>
    </message>
    <message>
        <source>Our barge has drifted, and our own engine is too small to turn it.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Unser Leichter ist abgetrieben, und unser Triebwerk ist zu klein, um ihn zu wenden.</translation>
    </message>
    <message>
        <source>Give it a shove</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Anschieben</translation>
    </message>
    <message>
        <source>Nudge it on thrusters</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Mit Steuerdüsen stupsen</translation>
    </message>
    <message>
        <source>Flat cells</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Leere Zellen</translation>
    </message>
    <message>
        <source>We have been reading by the light of the alarm panel for two days.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Wir lesen seit zwei Tagen im Licht der Alarmtafel.</translation>
    </message>
    <message>
        <source>Run a cable across</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein Kabel hinüberlegen</translation>
    </message>
    <message>
        <source>Ask only for a good word</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Nur um ein gutes Wort bitten</translation>
    </message>
    <message>
        <source>A weeping seal</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine tropfende Dichtung</translation>
    </message>
    <message>
        <source>It is only a drip. It is a drip of hydrazine, in the galley.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Es tropft nur. Es tropft Hydrazin, in der Kombüse.</translation>
    </message>
    <message>
        <source>Sell them a kit</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Einen Dichtsatz verkaufen</translation>
    </message>
    <message>
        <source>Fit it for them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Für sie einbauen</translation>
    </message>
    <message>
        <source>Going the other way</source>
        <extracomment>name in hails.json</extracomment>
        <translation>In die Gegenrichtung</translation>
    </message>
    <message>
        <source>We could carry your transponder a while. It might follow us.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Wir könnten deinen Transponder eine Weile mitnehmen. Vielleicht folgt es uns.</translation>
    </message>
    <message>
        <source>Pay them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Bezahlen</translation>
    </message>
    <message>
        <source>Call in a favour</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Einen Gefallen einfordern</translation>
    </message>
    <message>
        <source>The apprentice</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Der Lehrling</translation>
    </message>
    <message>
        <source>Our lad has never seen an engine built from six others. May he look?</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Unser Junge hat noch nie ein Triebwerk aus sechs anderen gesehen. Darf er schauen?</translation>
    </message>
    <message>
        <source>Show him round</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Herumführen</translation>
    </message>
    <message>
        <source>Let him loose on it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Allein daran lassen</translation>
    </message>
    <message>
        <source>A wager</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine Wette</translation>
    </message>
    <message>
        <source>Fifty says that heap cannot light twice in a minute.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Fünfzig darauf, dass der Haufen nicht zweimal in einer Minute zündet.</translation>
    </message>
    <message>
        <source>Show them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Es ihnen zeigen</translation>
    </message>
    <message>
        <source>Spin on the spot instead</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Lieber auf der Stelle drehen</translation>
    </message>
    <message>
        <source>No questions</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Keine Fragen</translation>
    </message>
    <message>
        <source>It fell off a liner. The serial number fell off too.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Es ist von einem Liner gefallen. Die Seriennummer ist auch abgefallen.</translation>
    </message>
    <message>
        <source>Buy it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Report them</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Short of hands</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Zu wenig Hände</translation>
    </message>
    <message>
        <source>Our fitter left on the last ship out. Can you lay pipe?</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Unser Monteur ist mit dem letzten Schiff fort. Kannst du Rohre legen?</translation>
    </message>
    <message>
        <source>Work a shift</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine Schicht arbeiten</translation>
    </message>
    <message>
        <source>Work for kits</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Für Dichtsätze arbeiten</translation>
    </message>
    <message>
        <source>Closing down</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Geschäftsaufgabe</translation>
    </message>
    <message>
        <source>We have heard what is behind you. Everything in the back room must go.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Wir haben gehört, was hinter dir ist. Alles im Hinterzimmer muss raus.</translation>
    </message>
    <message>
        <source>Buy a sealed crate</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine versiegelte Kiste kaufen</translation>
    </message>
    <message>
        <source>Help them pack</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Beim Packen helfen</translation>
    </message>
    <message>
        <source>Lights out</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Licht aus</translation>
    </message>
    <message>
        <source>If we went dark and moved, it might waste time looking for us.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Wenn wir verdunkeln und verholen, sucht es vielleicht eine Weile nach uns.</translation>
    </message>
    <message>
        <source>Push the depot aside</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Das Depot beiseiteschieben</translation>
    </message>
    <message>
        <source>Pay for their gas</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ihr Gas bezahlen</translation>
    </message>
    <message>
        <source>A name they know</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein bekannter Name</translation>
    </message>
    <message>
        <source>The keeper looks up from the ledger. So you are the one who stops.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Die Wirtin blickt vom Buch auf. Du bist das also, wer anhält.</translation>
    </message>
    <message>
        <source>Ask for credit</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Um Kredit bitten</translation>
    </message>
    <message>
        <source>Stay for supper</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Zum Essen bleiben</translation>
    </message>
    <message>
        <source>A test article</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein Versuchsstück</translation>
    </message>
    <message>
        <source>We need a new valve shaken by a real engine. Ours are all for sale.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Ein neues Ventil muss an einem echten Triebwerk gerüttelt werden. Unsere stehen alle zum Verkauf.</translation>
    </message>
    <message>
        <source>Fire with it bolted on</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Mit dem Ventil daran zünden</translation>
    </message>
    <message>
        <source>Blow gas through it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Gas hindurchblasen</translation>
    </message>
    <message>
        <source>A bright vein</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine helle Ader</translation>
    </message>
    <message>
        <source>Metal glints in a crack too narrow for a glove.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Metall glänzt in einem Spalt, zu eng für einen Handschuh.</translation>
    </message>
    <message>
        <source>Drill it out</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ausbohren</translation>
    </message>
    <message>
        <source>Crack it with a gas charge</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Mit einer Gasladung sprengen</translation>
    </message>
    <message>
        <source>A miner&apos;s cache</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Ein Schürferversteck</translation>
    </message>
    <message>
        <source>Under a cairn is a note: take one thing, leave one thing.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Unter einem Steinmal liegt ein Zettel: Nimm eins, lass eins da.</translation>
    </message>
    <message>
        <source>Leave a kit</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Einen Dichtsatz dalassen</translation>
    </message>
    <message>
        <source>Leave nothing</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Nichts dalassen</translation>
    </message>
    <message>
        <source>Loose rubble</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Loses Geröll</translation>
    </message>
    <message>
        <source>One good blast would spread this rock across your wake.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Ein kräftiger Stoß würde diesen Fels über deine Spur verteilen.</translation>
    </message>
    <message>
        <source>Turn the engine on it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Das Triebwerk darauf richten</translation>
    </message>
    <message>
        <source>Shovel it by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Von Hand schaufeln</translation>
    </message>
    <message>
        <source>A buried probe</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Eine begrabene Sonde</translation>
    </message>
    <message>
        <source>Only its aerial shows. It is still warm.</source>
        <extracomment>description in hails.json</extracomment>
        <translation>Nur ihre Antenne ragt heraus. Sie ist noch warm.</translation>
    </message>
    <message>
        <source>Dig it out by hand</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Von Hand ausgraben</translation>
    </message>
    <message>
        <source>Drill down to it</source>
        <extracomment>name in hails.json</extracomment>
        <translation>Zu ihr hinabbohren</translation>
    </message>
    <message>
        <source>Something is following you. Lift engines from wrecks, pipe them up and cure their faults, until one can take you through the Gate at the Rim.</source>
        <extracomment>help in handbook/topics.json</extracomment>
        <translation>Etwas folgt dir. Hebe Triebwerke aus Wracks, verrohre sie und behebe ihre Fehler, bis dich eines durch das Tor am Rand bringt.</translation>
    </message>
    <message>
        <source>A long, thin tank has more wall than a round one, so it weighs more and lets more heat in.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Ein langer, dünner Tank hat mehr Wand als ein runder, wiegt also mehr und lässt mehr Wärme ein.</translation>
    </message>
    <message>
        <source>A payload coasts upward behind it.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Dahinter gleitet eine Nutzlast nach oben.</translation>
    </message>
    <message>
        <source>With hull ahead of it, it does nothing.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Mit Rumpf davor bewirkt sie nichts.</translation>
    </message>
    <message>
        <source>It is opened, and falls away.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Sie wird geöffnet und fällt ab.</translation>
    </message>
    <message>
        <source>A payload coasts upward behind a nose cone.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Eine Nutzlast gleitet hinter einer Spitze nach oben.</translation>
    </message>
    <message>
        <source>A parachute opens above it.</source>
        <extracomment>description in handbook/parts.json</extracomment>
        <translation>Darüber öffnet sich ein Fallschirm.</translation>
    </message>
    <message>
        <source>Two seconds above 20 g kill the crew.</source>
        <extracomment>help in handbook/parts.json</extracomment>
        <translation>Zwei Sekunden über 20 g töten die Besatzung.</translation>
    </message>
    <message>
        <source>Nose cone</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Raketenspitze</translation>
    </message>
    <message>
        <source>Cuts the drag of a ship that flies nose first. Put it at the very front, and make it as wide as the ship.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Senkt den Luftwiderstand eines Schiffs, das mit der Nase voran fliegt. Ganz nach vorn setzen und so breit wie das Schiff machen.</translation>
    </message>
    <message>
        <source>It helps only over the width that it covers.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Sie hilft nur auf der Breite, die sie abdeckt.</translation>
    </message>
    <message>
        <source>Longer is sharper, and heavier.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Länger ist spitzer und schwerer.</translation>
    </message>
    <message>
        <source>Fairing</source>
        <extracomment>name in parts/air.json
----------
name in ships/lifter.json</extracomment>
        <translation>Nutzlastverkleidung</translation>
    </message>
    <message>
        <source>A nose cone with a skirt, which keeps the wind&apos;s heat off what is below it. It falls away by itself above the air.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Eine Spitze mit Mantel, der die Hitze des Fahrtwinds von allem darunter fernhält. Über der Luft fällt sie von selbst ab.</translation>
    </message>
    <message>
        <source>Switch it on to drop it now.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Einschalten, um sie jetzt abzuwerfen.</translation>
    </message>
    <message>
        <source>Nose</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Skirt</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Mantel</translation>
    </message>
    <message>
        <source>How far down the ship it reaches.</source>
        <extracomment>help in parts/air.json</extracomment>
        <translation>Wie weit er am Schiff hinabreicht.</translation>
    </message>
    <message>
        <source>Crew capsule</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Raumkapsel</translation>
    </message>
    <message>
        <source>A cabin for up to four, who black out above 10 g. To bring them home it needs a heat shield and a parachute.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Eine Kabine für bis zu vier, die über 10 g das Bewusstsein verlieren. Für die Heimkehr braucht sie Hitzeschild und Fallschirm.</translation>
    </message>
    <message>
        <source>Seats</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Sitze</translation>
    </message>
    <message>
        <source>Each adds 250 kg.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Jeder wiegt 250 kg.</translation>
    </message>
    <message>
        <source>Felt</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Andruck</translation>
    </message>
    <message>
        <source>Payload</source>
        <extracomment>name in parts/flight.json
----------
name in scenarios/booster-landing.json
----------
name in scenarios/most-payload.json</extracomment>
        <translation>Nutzlast</translation>
    </message>
    <message>
        <source>Cargo that does nothing but weigh. Challenges count it.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Fracht, die nichts tut als wiegen. Herausforderungen zählen sie.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>name in parts/flight.json</extracomment>
        <translation>Masse</translation>
    </message>
    <message>
        <source>What there is to carry.</source>
        <extracomment>help in parts/flight.json</extracomment>
        <translation>Was zu tragen ist.</translation>
    </message>
    <message>
        <source>Stretch tank</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Strecktank</translation>
    </message>
    <message>
        <source>A barrel as long and as wide as you set it, up to the size of a first stage.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Ein Zylinder, so lang und breit wie eingestellt, bis zur Größe einer Erststufe.</translation>
    </message>
    <message>
        <source>In tiles. What is above it moves up to make room.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>In Feldern. Was darüber liegt, rückt nach oben.</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>name in parts/tanks.json</extracomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>In columns of tiles. An odd number keeps it over its ports.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>In Spalten von Feldern. Bei ungerader Zahl steht er mittig über seinen Anschlüssen.</translation>
    </message>
    <message>
        <source>It follows the length and the width. Ask for more, and the tank grows longer.</source>
        <extracomment>help in parts/tanks.json</extracomment>
        <translation>Es folgt aus Länge und Breite. Wer mehr verlangt, bekommt einen längeren Tank.</translation>
    </message>
    <message>
        <source>Tern</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Tern</translation>
    </message>
    <message>
        <source>Haven&apos;s small moon, three hours away. It has no air, and a ninth of Earth&apos;s gravity.</source>
        <extracomment>description in planets.json</extracomment>
        <translation>Havens kleiner Mond, drei Stunden entfernt. Er hat keine Luft und ein Neuntel der Erdschwere.</translation>
    </message>
    <message>
        <source>Outpost pad</source>
        <extracomment>name in planets.json</extracomment>
        <translation>Landeplatz des Außenpostens</translation>
    </message>
    <message>
        <source>Challenge: a booster that lands again</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Herausforderung: ein Booster, der wieder landet</translation>
    </message>
    <message>
        <source>Throw a payload above 70 km, let it go, and land the booster in one piece. The rocket may weigh at most 35 t.</source>
        <extracomment>description in scenarios/booster-landing.json</extracomment>
        <translation>Eine Nutzlast über 70 km werfen, sie loslassen und den Booster heil landen. Die Rakete darf höchstens 35 t wiegen.</translation>
    </message>
    <message>
        <source>Lift off at no more than 35 t</source>
        <extracomment>name in scenarios/booster-landing.json
----------
name in scenarios/most-payload.json</extracomment>
        <translation>Mit höchstens 35 t abheben</translation>
    </message>
    <message>
        <source>Carry a payload above 70 km</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Eine Nutzlast über 70 km tragen</translation>
    </message>
    <message>
        <source>Let it go there</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Sie dort loslassen</translation>
    </message>
    <message>
        <source>Land with nothing broken</source>
        <extracomment>name in scenarios/booster-landing.json</extracomment>
        <translation>Landen, ohne dass etwas bricht</translation>
    </message>
    <message>
        <source>Challenge: lightest moon return</source>
        <extracomment>name in scenarios/lightest-moon-return.json</extracomment>
        <translation>Herausforderung: leichteste Mondrückkehr</translation>
    </message>
    <message>
        <source>Take a crew to Tern and back, on the lightest rocket that you can build.</source>
        <extracomment>description in scenarios/lightest-moon-return.json</extracomment>
        <translation>Eine Besatzung nach Tern und zurück bringen, mit einer möglichst leichten Rakete.</translation>
    </message>
    <message>
        <source>Land on Tern with a crew</source>
        <extracomment>name in scenarios/lightest-moon-return.json
----------
name in scenarios/moon-and-back.json</extracomment>
        <translation>Mit Besatzung auf Tern landen</translation>
    </message>
    <message>
        <source>Land with the crew alive</source>
        <extracomment>name in scenarios/lightest-moon-return.json
----------
name in scenarios/moon-and-back.json</extracomment>
        <translation>Mit lebender Besatzung landen</translation>
    </message>
    <message>
        <source>Mass at lift-off</source>
        <extracomment>name in scenarios/lightest-moon-return.json</extracomment>
        <translation>Startmasse</translation>
    </message>
    <message>
        <source>To the moon and back</source>
        <extracomment>name in scenarios/moon-and-back.json</extracomment>
        <translation>Zum Mond und zurück</translation>
    </message>
    <message>
        <source>Climb to orbit, and plan a transfer to Tern on the spacemap. The hydrogen warms on the way, so press Repressurise just before you relight for the capture. Drop that stage, and land. Then climb again, plan the return, and drop the lander before the capsule meets the air.</source>
        <extracomment>description in scenarios/moon-and-back.json</extracomment>
        <translation>In den Orbit steigen und auf der Raumkarte einen Transfer nach Tern planen. Der Wasserstoff erwärmt sich unterwegs, daher kurz vor der Zündung zum Einfang „Nachbedrücken“ drücken. Diese Stufe abwerfen und landen. Dann wieder aufsteigen, die Rückkehr planen und den Lander abwerfen, bevor die Kapsel auf die Luft trifft.</translation>
    </message>
    <message>
        <source>Cross to Tern</source>
        <extracomment>name in scenarios/moon-and-back.json</extracomment>
        <translation>Nach Tern fliegen</translation>
    </message>
    <message>
        <source>Come back into the air of Haven</source>
        <extracomment>name in scenarios/moon-and-back.json</extracomment>
        <translation>In Havens Luft zurückkehren</translation>
    </message>
    <message>
        <source>Challenge: most payload to orbit</source>
        <extracomment>name in scenarios/most-payload.json</extracomment>
        <translation>Herausforderung: größte Nutzlast im Orbit</translation>
    </message>
    <message>
        <source>Lift as much payload as you can from Haven into an orbit clear of the air, on a rocket of at most 35 t.</source>
        <extracomment>description in scenarios/most-payload.json</extracomment>
        <translation>Möglichst viel Nutzlast von Haven in einen Orbit über der Luft heben, mit einer Rakete von höchstens 35 t.</translation>
    </message>
    <message>
        <source>Put a payload in an orbit above 70 km</source>
        <extracomment>name in scenarios/most-payload.json</extracomment>
        <translation>Eine Nutzlast in einen Orbit über 70 km bringen</translation>
    </message>
    <message>
        <source>Rendezvous in orbit</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Rendezvous im Orbit</translation>
    </message>
    <message>
        <source>The station is higher than you, and so goes round more slowly. Plan an intercept on the spacemap, which waits until a transfer will meet it. Then dock on thrusters.</source>
        <extracomment>description in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Die Station ist höher und kreist daher langsamer. Auf der Raumkarte einen Abfangkurs planen, der wartet, bis ein Transfer sie trifft. Dann mit den Steuerdüsen andocken.</translation>
    </message>
    <message>
        <source>Station</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Station</translation>
    </message>
    <message>
        <source>Raise your orbit to the station&apos;s</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Den Orbit auf den der Station anheben</translation>
    </message>
    <message>
        <source>Come within 500 m of the station</source>
        <extracomment>name in scenarios/orbital-rendezvous.json</extracomment>
        <translation>Auf 500 m an die Station herankommen</translation>
    </message>
    <message>
        <source>Booster</source>
        <extracomment>name in ships/booster.json</extracomment>
        <translation>Booster</translation>
    </message>
    <message>
        <source>A pressure-fed stage that throws a payload above the air, and lands again on its legs.</source>
        <extracomment>description in ships/booster.json</extracomment>
        <translation>Eine druckgeförderte Stufe, die eine Nutzlast über die Luft wirft und wieder auf ihren Beinen landet.</translation>
    </message>
    <message>
        <source>Lifter</source>
        <extracomment>name in ships/lifter.json</extracomment>
        <translation>Trägerrakete</translation>
    </message>
    <message>
        <source>A gas-generator stage and a hydrogen expander, with a payload under a fairing.</source>
        <extracomment>description in ships/lifter.json</extracomment>
        <translation>Eine Gasgeneratorstufe und ein Wasserstoff-Expander, mit einer Nutzlast unter einer Verkleidung.</translation>
    </message>
    <message>
        <source>Moon rocket</source>
        <extracomment>name in ships/moon-rocket.json</extracomment>
        <translation>Mondrakete</translation>
    </message>
    <message>
        <source>A gas-generator stage, a hydrogen expander that relights, a hydrazine lander and a capsule. It can land on Tern and come home.</source>
        <extracomment>description in ships/moon-rocket.json</extracomment>
        <translation>Eine Gasgeneratorstufe, ein wiederzündbarer Wasserstoff-Expander, ein Hydrazin-Lander und eine Kapsel. Sie kann auf Tern landen und heimkehren.</translation>
    </message>
    <message>
        <source>Repressurise</source>
        <extracomment>name in ships/moon-rocket.json</extracomment>
        <translation>Nachbedrücken</translation>
    </message>
    <message>
        <source>Airspeed</source>
        <extracomment>name in parts/air.json</extracomment>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>For a longer crossing, try Rendezvous in the gallery.</source>
        <extracomment>help in lessons/first-rendezvous.json</extracomment>
        <translation>Für eine längere Überfahrt probiere „Rendezvous“ in der Galerie.</translation>
    </message>
    <message>
        <source>Down safely. The Moon landing in the gallery starts from orbit.</source>
        <extracomment>help in lessons/landing.json</extracomment>
        <translation>Sicher gelandet. Die Mondlandung in der Galerie beginnt im Orbit.</translation>
    </message>
</context>
<context>
    <name>hardstart::AlongsidePanel</name>
    <message>
        <source>Move On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Theken</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Open space</source>
        <translation>Freier Raum</translation>
    </message>
    <message>
        <source>Nothing is alongside.</source>
        <translation>Nichts liegt längsseits.</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>Bergbau</translation>
    </message>
    <message>
        <source>Take their propellant</source>
        <translation>Ihren Treibstoff nehmen</translation>
    </message>
    <message>
        <source>They offer %1 for gas</source>
        <translation>Sie bieten %1 für Gas</translation>
    </message>
    <message>
        <source>Fill its tanks, before taking them</source>
        <translation>Tanks des Wracks vor dem Bergen füllen</translation>
    </message>
    <message>
        <source>Fill your tanks</source>
        <translation>Deine Tanks füllen</translation>
    </message>
    <message>
        <source>Hoses: %1</source>
        <translation>Schläuche: %1</translation>
    </message>
    <message>
        <source>Pump All</source>
        <translation>Alles pumpen</translation>
    </message>
    <message>
        <source>Rob Them</source>
        <translation>Ausrauben</translation>
    </message>
    <message>
        <source>The crew will run or shoot. Word will get round, and every store will charge you more.</source>
        <translation>Die Besatzung wird fliehen oder schießen. Das spricht sich herum, und jeder Handelsposten wird mehr von dir verlangen.</translation>
    </message>
    <message>
        <source>from your %1 to its %2</source>
        <translation>von %1 (hier) nach %2 (drüben)</translation>
    </message>
    <message>
        <source>from its %1 to your %2</source>
        <translation>von %1 (drüben) nach %2 (hier)</translation>
    </message>
    <message>
        <source>Rob…</source>
        <translation>Rauben…</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>Pumpen</translation>
    </message>
    <message>
        <source>Nothing to pump</source>
        <translation>Nichts zu pumpen</translation>
    </message>
    <message>
        <source>A tank takes only the fluid that it is built for, and needs room.</source>
        <translation>Ein Tank nimmt nur das Fluid auf, für das er gebaut ist, und braucht Platz dafür.</translation>
    </message>
    <message>
        <source>Valuables</source>
        <translation>Wertsachen</translation>
    </message>
    <message>
        <source>worth about %1</source>
        <translation>etwa %1 wert</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Its drive</source>
        <translation>Antrieb des Wracks</translation>
    </message>
    <message>
        <source>Swap…</source>
        <translation>Tauschen…</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Herausheben</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einbauen</translation>
    </message>
    <message>
        <source>Stow</source>
        <translation>Verstauen</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>The ship is laid out anew round the derelict&apos;s drive, with what is in its tanks.</source>
        <translation>Das Schiff wird um den Antrieb des Wracks neu angeordnet, samt dem Inhalt seiner Tanks.</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Lead: %1</source>
        <translation>Vorsprung: %1</translation>
    </message>
    <message>
        <source>Broken: %1. Drop a spare on each to replace it.</source>
        <translation>Defekt: %1. Ziehe jeweils ein Ersatzteil darauf, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Thrown away: %1.</source>
        <translation>Weggeworfen: %1.</translation>
    </message>
    <message>
        <source>Swap Drives</source>
        <translation>Antrieb tauschen</translation>
    </message>
    <message>
        <source>Swap drives</source>
        <translation>Antrieb tauschen</translation>
    </message>
    <message>
        <source>Fit a drill and switch it on. Ore goes to the hold. A melter that touches the drill gives water, which an electrolyser splits into hydrogen and oxygen.</source>
        <translation>Baue einen Bohrer ein und schalte ihn ein. Erz kommt in den Laderaum. Ein Schmelzer, der den Bohrer berührt, liefert Wasser, das ein Elektrolyseur in Wasserstoff und Sauerstoff spaltet.</translation>
    </message>
    <message>
        <source>It turns at %1, and you at %2</source>
        <translation>Es dreht sich mit %1, du dich mit %2</translation>
    </message>
    <message>
        <source>Grapple</source>
        <translation>Enterhaken</translation>
    </message>
    <message>
        <source>Their engine is dead. They offer %1</source>
        <translation>Ihr Triebwerk ist tot. Sie bieten %1</translation>
    </message>
    <message>
        <source>Find the fault on their ship, and cure it with pipes or your own spares.</source>
        <translation>Finde den Fehler auf ihrem Schiff und behebe ihn mit Rohren oder deinen Ersatzteilen.</translation>
    </message>
    <message>
        <source>Go Aboard</source>
        <translation>An Bord gehen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>%1 %2 · %3</source>
        <translation>%1 %2 · %3</translation>
    </message>
    <message>
        <source>Repair kit</source>
        <translation>Dichtsatz</translation>
    </message>
    <message>
        <source>Built for %1 at %2</source>
        <translation>Gebaut für %1 bei %2</translation>
    </message>
    <message>
        <source>Lift puts the engine and its tanks in your hand, to place yourself.</source>
        <translation>Herausheben gibt dir das Triebwerk samt Tanks in die Hand, damit du es selbst platzierst.</translation>
    </message>
    <message>
        <source>The engine alone</source>
        <translation>Nur das Triebwerk</translation>
    </message>
    <message>
        <source>Without its tanks</source>
        <translation>Ohne seine Tanks</translation>
    </message>
    <message>
        <source>Your own drive</source>
        <translation>Dein eigener Antrieb</translation>
    </message>
    <message>
        <source>Take it off to make room</source>
        <translation>Baue ihn aus, um Platz zu schaffen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Its parts</source>
        <translation>Seine Teile</translation>
    </message>
    <message>
        <source>A tumbling wreck is within reach.</source>
        <translation>Ein taumelndes Wrack ist in Reichweite.</translation>
    </message>
    <message>
        <source>Match that with the turning keys of the Fly layout, or spend %1 on a grapple.</source>
        <translation>Mit den Drehtasten der Flugansicht angleichen oder %1 für einen Enterhaken aufwenden.</translation>
    </message>
</context>
<context>
    <name>hardstart::Autosave</name>
    <message>
        <source>Autosave failed</source>
        <translation>Automatisches Speichern fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>hardstart::BlueprintShelf</name>
    <message>
        <source>Blueprints</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>Save a blueprint</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>Name of the blueprint:</source>
        <translation>Name der Vorlage:</translation>
    </message>
    <message>
        <source>Cannot save the blueprint</source>
        <translation>Vorlage kann nicht gespeichert werden</translation>
    </message>
    <message>
        <source>&amp;Delete This Blueprint…</source>
        <translation>Diese Vorlage &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete a blueprint</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Delete “%1”? This cannot be undone.</source>
        <translation>„%1“ löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Cannot delete the blueprint</source>
        <translation>Vorlage kann nicht gelöscht werden</translation>
    </message>
</context>
<context>
    <name>hardstart::Calculator</name>
    <message>
        <source>the speed is not a number</source>
        <translation>das Tempo ist keine Zahl</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>ein unbekannter Fehler</translation>
    </message>
</context>
<context>
    <name>hardstart::ChecklistPanel</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation>Abstimmen…</translation>
    </message>
    <message>
        <source>Overhaul…</source>
        <translation>Überholen…</translation>
    </message>
    <message>
        <source>Spends lead on a closer look at your engine, or the one alongside.</source>
        <translation>Kostet Vorsprung für einen genaueren Blick auf dein Triebwerk oder das längsseits.</translation>
    </message>
    <message>
        <source>Has the sizer get the most from the parts that are fitted.</source>
        <translation>Lässt die Auslegung das Meiste aus den eingebauten Teilen holen.</translation>
    </message>
    <message>
        <source>Strips the selected part. A kit frees one that has seized or choked.</source>
        <translation>Zerlegt das gewählte Teil. Ein Dichtsatz macht es gängig, wenn es festsitzt oder verstopft ist.</translation>
    </message>
    <message>
        <source>Trying the engines…</source>
        <translation>Triebwerke werden erprobt…</translation>
    </message>
    <message>
        <source>The engine gives %1, and was built for %2.</source>
        <translation>Das Triebwerk liefert %1 und wurde für %2 gebaut.</translation>
    </message>
    <message>
        <source>The engine gives %1.</source>
        <translation>Das Triebwerk liefert %1.</translation>
    </message>
    <message>
        <source>Hint · %1</source>
        <translation>Tipp · %1</translation>
    </message>
    <message>
        <source>To do: %1 of %2</source>
        <translation>Offen: %1 von %2</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>With these parts the sizer reaches %1. It sets their sizes and the pipes&apos; bores. Try the result on the test stand.</source>
        <translation>Mit diesen Teilen erreicht die Auslegung %1. Sie setzt deren Größen und die Rohrweiten. Erprobe das Ergebnis auf dem Prüfstand.</translation>
    </message>
    <message>
        <source>Trim the Engine</source>
        <translation>Triebwerk abstimmen</translation>
    </message>
    <message>
        <source>Select one part of the ship first.</source>
        <translation>Wähle zuerst ein Teil des Schiffs.</translation>
    </message>
    <message>
        <source>Overhaul</source>
        <translation>Überholen</translation>
    </message>
    <message>
        <source>Stripping %1 takes %2. If it has seized or choked, a kit frees it.</source>
        <translation>%1 zu zerlegen dauert %2. Sitzt es fest oder ist es verstopft, macht ein Dichtsatz es gängig.</translation>
    </message>
    <message>
        <source>Dump</source>
        <translation>Ablassen</translation>
    </message>
    <message>
        <source>The liquid in %1 will be gone for good.</source>
        <translation>Die Flüssigkeit in %1 ist dann für immer weg.</translation>
    </message>
    <message>
        <source>The engine will be tried once the hose is done.</source>
        <translation>Das Triebwerk wird erprobt, sobald der Schlauch fertig ist.</translation>
    </message>
</context>
<context>
    <name>hardstart::CommandModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 (refused: %2)</source>
        <translation>%1 (abgelehnt: %2)</translation>
    </message>
</context>
<context>
    <name>hardstart::CommandSearch</name>
    <message>
        <source>Search the commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>hardstart::ControlDeck</name>
    <message>
        <source>Holding %1</source>
        <translation>Hält %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Refuel</source>
        <translation>Tanken</translation>
    </message>
    <message>
        <source>Undock</source>
        <translation>Abdocken</translation>
    </message>
    <message>
        <source>Arm port</source>
        <translation>Stutzen bereit</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Slide toward the nose</source>
        <translation>Zur Nase hin schieben</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s left</source>
        <translation>Zur linken Schiffsseite schieben</translation>
    </message>
    <message>
        <source>Slide toward the tail</source>
        <translation>Zum Heck hin schieben</translation>
    </message>
    <message>
        <source>Slide to the ship&apos;s right</source>
        <translation>Zur rechten Schiffsseite schieben</translation>
    </message>
    <message>
        <source>Shift: gently</source>
        <translation>Umschalt: sanft</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Edit the control groups and their keys</source>
        <translation>Steuergruppen und ihre Tasten bearbeiten</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>Engines, gear, flaps and parachutes get their controls here.</source>
        <translation>Triebwerke, Fahrwerk, Klappen und Fallschirme werden hier bedient.</translation>
    </message>
</context>
<context>
    <name>hardstart::ControlGroupsModel</name>
    <message>
        <source>A ship can have at most %1 control groups.</source>
        <translation>Ein Schiff kann höchstens %1 Steuergruppen haben.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Add a control group</source>
        <translation>Steuergruppe hinzufügen</translation>
    </message>
    <message>
        <source>A ship with no groups of its own gets the usual ones. Clear this one&apos;s keys instead.</source>
        <translation>Ein Schiff ohne eigene Gruppen bekommt die üblichen. Lösche stattdessen die Tasten dieser Gruppe.</translation>
    </message>
    <message>
        <source>Remove a control group</source>
        <translation>Steuergruppe entfernen</translation>
    </message>
    <message>
        <source>Use the usual control groups</source>
        <translation>Übliche Steuergruppen verwenden</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Jeder Typ</translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation>Jedes Triebwerk</translation>
    </message>
    <message>
        <source>Legs and wheels</source>
        <translation>Beine und Räder</translation>
    </message>
    <message>
        <source>The sequences</source>
        <translation>Die Sequenzen</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Die übliche</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Jedes Tag</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>While held</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>The autopilot flies on the first main group that finds any parts.</source>
        <translation>Der Autopilot fliegt mit der ersten Hauptgruppe, die Teile findet.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Lowers</source>
        <translation>Senkt</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Haupt</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Betätigt</translation>
    </message>
    <message>
        <source>Nothing: choose a type or a tag</source>
        <translation>Nichts: Wähle einen Typ oder ein Tag</translation>
    </message>
    <message>
        <source>Nothing on this ship</source>
        <translation>Nichts auf diesem Schiff</translation>
    </message>
    <message>
        <source>the start and stop sequences</source>
        <translation>die Start- und die Stoppsequenz</translation>
    </message>
    <message>
        <source>A group&apos;s name needs from 1 to %1 characters.</source>
        <translation>Der Name einer Gruppe braucht 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>Another group is called %1.</source>
        <translation>Eine andere Gruppe heißt schon %1.</translation>
    </message>
    <message>
        <source>Change a control group</source>
        <translation>Steuergruppe ändern</translation>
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
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
</context>
<context>
    <name>hardstart::Dock</name>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>hardstart::Document</name>
    <message>
        <source>New ship</source>
        <translation>Neues Schiff</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete the selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>A part needs a name of its own, with no dot in it.</source>
        <translation>Ein Teil braucht einen eigenen Namen ohne Punkt.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Change tags</source>
        <translation>Tags ändern</translation>
    </message>
    <message>
        <source>Delete a note</source>
        <translation>Notiz löschen</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Set the bore of a run</source>
        <translation>Nennweite eines Strangs setzen</translation>
    </message>
    <message>
        <source>Join %1 and %2</source>
        <translation>%1 und %2 kuppeln</translation>
    </message>
    <message>
        <source>Take %1 off its shaft</source>
        <translation>%1 von der Welle nehmen</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>%1 verknüpfen</translation>
    </message>
</context>
<context>
    <name>hardstart::DonorView</name>
    <message>
        <source>Not recorded</source>
        <translation>Nicht verzeichnet</translation>
    </message>
    <message>
        <source>The ship, and where its parts came from</source>
        <translation>Das Schiff und die Herkunft seiner Teile</translation>
    </message>
    <message>
        <source>%1 · %2 · parts: %3</source>
        <translation>%1 · %2 · Teile: %3</translation>
    </message>
</context>
<context>
    <name>hardstart::EditHistory</name>
    <message>
        <source>That step changes something that has come off the ship. Pause and restart first.</source>
        <translation>Dieser Schritt ändert etwas, das sich vom Schiff gelöst hat. Pausiere und starte erst neu.</translation>
    </message>
</context>
<context>
    <name>hardstart::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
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
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Undo &amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Save as a &amp;Blueprint…</source>
        <translation>Als V&amp;orlage speichern…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some parts first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst ein paar Teile.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Cannot paste that text</source>
        <translation>Dieser Text kann nicht eingefügt werden</translation>
    </message>
    <message>
        <source>&amp;Operate</source>
        <translation>&amp;Betätigen</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>Shift+R</source>
        <translation>Shift+R</translation>
    </message>
    <message>
        <source>Turn Ri&amp;ght</source>
        <translation>Nach rec&amp;hts drehen</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Give the Run the Toolbar&apos;s Bor&amp;e</source>
        <translation>Strang auf &amp;Nennweite der Leiste setzen</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select E&amp;verything Connected</source>
        <translation>Alles Verbundene ausw&amp;ählen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Select the &amp;Whole Run</source>
        <translation>&amp;Ganzen Strang auswählen</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>&amp;Select the Same Tag or Type</source>
        <translation>Gleiches &amp;Tag oder gleichen Typ auswählen</translation>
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
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Hose</source>
        <translation>Schlauch</translation>
    </message>
    <message>
        <source>Orifice</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einweg</translation>
    </message>
    <message>
        <source>Boosted</source>
        <translation>Mit Druckerhöhung</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Pressure source</source>
        <translation>Druckquelle</translation>
    </message>
    <message>
        <source>Flow source</source>
        <translation>Durchflussquelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Druckabfall</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>∂m/∂p from</source>
        <translation>∂m/∂p von</translation>
    </message>
    <message>
        <source>∂m/∂p to</source>
        <translation>∂m/∂p nach</translation>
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
        <translation>Der Widersacher hat dich in der Region „%1“ eingeholt.</translation>
    </message>
    <message>
        <source>You got away</source>
        <translation>Du bist entkommen</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Eingeholt</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>%1 · seed %2 · stops: %3 · %4 in %5 · %6</source>
        <translation>%1 · Seed %2 · Stopps: %3 · %4 in %5 · %6</translation>
    </message>
    <message>
        <source>Specific impulse, stop by stop</source>
        <translation>Spezifischer Impuls, Stopp für Stopp</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>New Run…</source>
        <translation>Neue Reise…</translation>
    </message>
    <message>
        <source>Look at the Ship</source>
        <translation>Schiff ansehen</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Titelbildschirm</translation>
    </message>
    <message>
        <source>%1 went through the Gate at %2. Nothing can catch you now.</source>
        <translation>%1 ging mit %2 durch das Tor. Jetzt holt dich nichts mehr ein.</translation>
    </message>
    <message>
        <source>The ship&apos;s log</source>
        <translation>Das Logbuch</translation>
    </message>
    <message>
        <source>Score %L1 · your best is %L2</source>
        <translation>%L1 Punkte · Bestwert %L2</translation>
    </message>
    <message>
        <source>Score %L1 · your best yet</source>
        <translation>%L1 Punkte · neuer Bestwert</translation>
    </message>
    <message>
        <source>Faults cured: %1 · pipes laid: %2 · emergencies: %3</source>
        <translation>Behobene Defekte: %1 · verlegte Rohre: %2 · Notfälle: %3</translation>
    </message>
</context>
<context>
    <name>hardstart::EngineCommands</name>
    <message>
        <source>Si&amp;ze Engine…</source>
        <translation>Triebwerk ausle&amp;gen…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>S&amp;cale…</source>
        <translation>S&amp;kalieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Export Thrust C&amp;urve…</source>
        <translation>Schub&amp;kurve exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+C</source>
        <translation>Ctrl+Alt+C</translation>
    </message>
    <message>
        <source>Found parts cannot be made to order.</source>
        <translation>Gefundene Teile lassen sich nicht auf Bestellung fertigen.</translation>
    </message>
    <message>
        <source>The engine has been sized. Press Start to fire it.</source>
        <translation>Das Triebwerk ist ausgelegt. Drücke „Start“, um es zu zünden.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Multiply the whole ship&apos;s thrust, pipes and tanks by:</source>
        <translation>Schub, Rohre und Tanks des ganzen Schiffs multiplizieren mit:</translation>
    </message>
    <message>
        <source>Multiply the selection&apos;s thrust, pipes and tanks by:</source>
        <translation>Schub, Rohre und Tanks der Auswahl multiplizieren mit:</translation>
    </message>
    <message>
        <source>RASP motor, at sea level (*.eng)</source>
        <translation>RASP-Motor, auf Meereshöhe (*.eng)</translation>
    </message>
    <message>
        <source>RockSim motor, at sea level (*.rse)</source>
        <translation>RockSim-Motor, auf Meereshöhe (*.rse)</translation>
    </message>
    <message>
        <source>Comma-separated values, at sea level (*.csv)</source>
        <translation>Kommagetrennte Werte, auf Meereshöhe (*.csv)</translation>
    </message>
    <message>
        <source>Export the thrust curve</source>
        <translation>Die Schubkurve exportieren</translation>
    </message>
    <message>
        <source>Firing a copy of the ship…</source>
        <translation>Eine Kopie des Schiffs wird gezündet…</translation>
    </message>
    <message>
        <source>The thrust curve has been written.</source>
        <translation>Die Schubkurve wurde geschrieben.</translation>
    </message>
    <message>
        <source>The curve includes a failure. %1</source>
        <translation>Die Kurve enthält einen Ausfall. %1</translation>
    </message>
    <message>
        <source>Cannot export the thrust curve</source>
        <translation>Die Schubkurve lässt sich nicht exportieren</translation>
    </message>
    <message>
        <source>Scaling, and firing a copy…</source>
        <translation>Skalieren und Zünden einer Kopie…</translation>
    </message>
</context>
<context>
    <name>hardstart::EnginePanel</name>
    <message>
        <source>Engines</source>
        <translation>Triebwerke</translation>
    </message>
    <message>
        <source>Datasheet</source>
        <translation>Datenblatt</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>An engine goes by the name of its nozzle.</source>
        <translation>Ein Triebwerk heißt wie seine Düse.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Drossel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Auslegen…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>This engine has no such sequence yet. Size Engine writes them, or add steps under Sequences.</source>
        <translation>Dieses Triebwerk hat noch keine solche Sequenz. „Triebwerk auslegen“ schreibt sie, oder füge unter „Sequenzen“ Schritte hinzu.</translation>
    </message>
    <message>
        <source>Lead pipes from a tank that holds something to a nozzle, and the engine appears here.</source>
        <translation>Führe Rohre von einem gefüllten Tank zu einer Düse, und das Triebwerk erscheint hier.</translation>
    </message>
    <message>
        <source>Firing a copy of the engine…</source>
        <translation>Eine Kopie des Triebwerks wird gezündet…</translation>
    </message>
    <message>
        <source>A copy did not run. The design report says why.</source>
        <translation>Eine Kopie lief nicht. Der Entwurfsbericht nennt den Grund.</translation>
    </message>
</context>
<context>
    <name>hardstart::EventLog</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Warnings and failures appear here, with their cause and cure.</source>
        <translation>Warnungen und Ausfälle erscheinen hier, mit Ursache und Abhilfe.</translation>
    </message>
</context>
<context>
    <name>hardstart::ExampleView</name>
    <message>
        <source>Live example</source>
        <translation>Laufendes Beispiel</translation>
    </message>
</context>
<context>
    <name>hardstart::Expedition</name>
    <message>
        <source>Refit from the test stand</source>
        <translation>Umbau vom Prüfstand</translation>
    </message>
    <message>
        <source>The run could not be saved</source>
        <translation>Die Reise konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>The run that this trial was of is not among the saved games.</source>
        <translation>Die Reise, zu der dieser Probelauf gehört, ist nicht unter den Spielständen.</translation>
    </message>
    <message>
        <source>This run has one life, so only its last save can be loaded.</source>
        <translation>Diese Partie hat nur ein Leben, daher lässt sich nur ihr letzter Spielstand laden.</translation>
    </message>
</context>
<context>
    <name>hardstart::ExplorerDeck</name>
    <message>
        <source>Objective</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Laderaum</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>Alongside</source>
        <translation>Längsseits</translation>
    </message>
    <message>
        <source>Ex&amp;plorer</source>
        <translation>Ex&amp;plorer</translation>
    </message>
    <message>
        <source>&amp;New Run…</source>
        <translation>&amp;Neue Reise…</translation>
    </message>
    <message>
        <source>&amp;Load a Run…</source>
        <translation>Reise &amp;laden…</translation>
    </message>
    <message>
        <source>S&amp;kip the Guidance</source>
        <translation>Anleitung ü&amp;berspringen</translation>
    </message>
    <message>
        <source>Re&amp;play the Guidance</source>
        <translation>Anleitung &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Go to the Chosen Contact</source>
        <translation>Zum gewählten &amp;Kontakt fliegen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>&amp;Hurry the Crossing</source>
        <translation>Überfahrt im Z&amp;eitraffer</translation>
    </message>
    <message>
        <source>Take &amp;Over</source>
        <translation>Selbst fl&amp;iegen</translation>
    </message>
    <message>
        <source>Make the &amp;Escape Burn</source>
        <translation>&amp;Fluchtmanöver zünden</translation>
    </message>
    <message>
        <source>&amp;Call the Salvor…</source>
        <translation>Bergungsdienst &amp;rufen…</translation>
    </message>
    <message>
        <source>S&amp;wap Drives with the Derelict…</source>
        <translation>Antrieb mit dem Wrack &amp;tauschen…</translation>
    </message>
    <message>
        <source>Select the Ship&apos;s &amp;Drive</source>
        <translation>Antrieb des S&amp;chiffs auswählen</translation>
    </message>
    <message>
        <source>&amp;Jettison the Selection…</source>
        <translation>Auswahl &amp;abwerfen…</translation>
    </message>
    <message>
        <source>Jettison…</source>
        <translation>Abwerfen…</translation>
    </message>
    <message>
        <source>&amp;Try on the Test Stand</source>
        <translation>Auf dem &amp;Prüfstand erproben</translation>
    </message>
    <message>
        <source>Test Stand</source>
        <translation>Prüfstand</translation>
    </message>
    <message>
        <source>&amp;Reset the Trial</source>
        <translation>Probelauf &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Co&amp;mmit the Refit</source>
        <translation>&amp;Umbau übernehmen</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>D&amp;iscard the Refit</source>
        <translation>Umbau &amp;verwerfen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cannot begin the run</source>
        <translation>Reise kann nicht begonnen werden</translation>
    </message>
    <message>
        <source>&amp;Save the Run</source>
        <translation>Reise &amp;speichern</translation>
    </message>
    <message>
        <source>Tr&amp;im the Engine…</source>
        <translation>Triebwerk abst&amp;immen…</translation>
    </message>
    <message>
        <source>Buy a Hi&amp;nt</source>
        <translation>Ti&amp;pp kaufen</translation>
    </message>
    <message>
        <source>O&amp;verhaul the Selected Part…</source>
        <translation>Gewähltes Teil ü&amp;berholen…</translation>
    </message>
    <message>
        <source>D&amp;ump the Selected Tank…</source>
        <translation>Gewählten Tank ab&amp;lassen…</translation>
    </message>
</context>
<context>
    <name>hardstart::FileMenu</name>
    <message>
        <source>Ships (*.json);;All files (*)</source>
        <translation>Schiffe (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Ship</source>
        <translation>&amp;Neues Schiff</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Re&amp;cover Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>No crash has left any work to recover.</source>
        <translation>Kein Absturz hat etwas zum Wiederherstellen hinterlassen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Title Screen</source>
        <translation>&amp;Titelbildschirm</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
    <message>
        <source>Hardstart stopped without saving a ship. It kept a copy from %1.</source>
        <translation>Hardstart wurde beendet, ohne ein Schiff zu speichern. Es gibt eine Kopie (Stand: %1).</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Cannot recover the ship</source>
        <translation>Schiff kann nicht wiederhergestellt werden</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Cannot open the ship</source>
        <translation>Schiff kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Open a ship</source>
        <translation>Schiff öffnen</translation>
    </message>
    <message>
        <source>Save the ship</source>
        <translation>Schiff speichern</translation>
    </message>
    <message>
        <source>Cannot save the ship</source>
        <translation>Schiff kann nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Commit or discard the trial first.</source>
        <translation>Übernimm oder verwirf zuerst den Umbau.</translation>
    </message>
    <message>
        <source>A mod is missing</source>
        <translation>Eine Mod fehlt</translation>
    </message>
    <message>
        <source>This ship needs a mod that is not loaded: %1.

Placeholders can stand in for its parts. Their scripts do not run, and saving keeps all their data.</source>
        <translation>Dieses Schiff braucht eine Mod, die nicht geladen ist: %1.

Platzhalter können ihre Teile vertreten. Deren Skripte laufen nicht, und beim Speichern bleiben alle ihre Daten erhalten.</translation>
    </message>
    <message>
        <source>Open with &amp;Placeholders</source>
        <translation>Mit &amp;Platzhaltern öffnen</translation>
    </message>
    <message>
        <source>&amp;Switch the Mod On</source>
        <translation>Mod &amp;einschalten</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei hat sich geändert</translation>
    </message>
    <message>
        <source>Something else has changed %1 since it was opened here. Replacing it loses those changes.</source>
        <translation>Etwas anderes hat %1 geändert, seit die Datei hier geöffnet wurde. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>A copy is kept as %1. Recover Unsaved Work, in the File menu, opens it.</source>
        <translation>Eine Kopie liegt unter %1. „Ungespeichertes wiederherstellen“ im Menü „Datei“ öffnet sie.</translation>
    </message>
    <message>
        <source>No copy could be kept: %1</source>
        <translation>Es konnte keine Kopie angelegt werden: %1</translation>
    </message>
    <message>
        <source>Hardstart met an error of its own (%1). The game is paused, as it was a moment before.</source>
        <translation>In Hardstart ist ein interner Fehler aufgetreten (%1). Das Spiel ist auf dem Stand von kurz davor angehalten.</translation>
    </message>
    <message>
        <source>The simulation has stopped</source>
        <translation>Die Simulation wurde angehalten</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galerie</translation>
    </message>
    <message>
        <source>Save a &amp;Poster…</source>
        <translation>&amp;Poster speichern…</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Triebwerke…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Examples, scenarios and your own ships</source>
        <translation>Beispiele, Szenarien und deine eigenen Schiffe</translation>
    </message>
    <message>
        <source>&amp;Real Engines…</source>
        <translation>&amp;Echte Triebwerke…</translation>
    </message>
    <message>
        <source>&amp;Craft…</source>
        <translation>&amp;Fahrzeuge…</translation>
    </message>
    <message>
        <source>&amp;Scenarios…</source>
        <translation>&amp;Szenarien…</translation>
    </message>
    <message>
        <source>&amp;My Ships…</source>
        <translation>&amp;Meine Schiffe…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Save a poster</source>
        <translation>Poster speichern</translation>
    </message>
    <message>
        <source>poster</source>
        <translation>Poster</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Firing the engines for their figures…</source>
        <translation>Die Triebwerke laufen für ihre Kennwerte…</translation>
    </message>
    <message>
        <source>Cannot save the poster</source>
        <translation>Das Poster lässt sich nicht speichern</translation>
    </message>
</context>
<context>
    <name>hardstart::FiringLog</name>
    <message>
        <source>%1: %2 for %3, failed</source>
        <translation>%1: %2 für %3, ausgefallen</translation>
    </message>
    <message>
        <source>%1: %2 for %3</source>
        <translation>%1: %2 für %3</translation>
    </message>
    <message>
        <source>%1: taken away</source>
        <translation>%1: entfernt</translation>
    </message>
    <message>
        <source>%1: added</source>
        <translation>%1: hinzugefügt</translation>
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
        <translation>Rohr %1, Nennweite: %2 → %3</translation>
    </message>
    <message>
        <source>The pipes were laid differently.</source>
        <translation>Die Rohre waren anders verlegt.</translation>
    </message>
    <message>
        <source>The sequences differ.</source>
        <translation>Die Sequenzen unterscheiden sich.</translation>
    </message>
</context>
<context>
    <name>hardstart::FiringPanel</name>
    <message>
        <source>Firing Log</source>
        <translation>Brennprotokoll</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Spezifischer Impuls</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Mischungsverhältnis</translation>
    </message>
    <message>
        <source>Chamber pressure</source>
        <translation>Brennkammerdruck</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Was sich unterscheidet</translation>
    </message>
    <message>
        <source>Time from ignition</source>
        <translation>Zeit ab Zündung</translation>
    </message>
    <message>
        <source>Each firing is kept here from its ignition, so that any two can be compared.</source>
        <translation>Jeder Lauf wird hier ab seiner Zündung aufbewahrt, damit sich zwei beliebige vergleichen lassen.</translation>
    </message>
    <message>
        <source>The design was the same.</source>
        <translation>Der Entwurf war derselbe.</translation>
    </message>
</context>
<context>
    <name>hardstart::FlightDeck</name>
    <message>
        <source>Instruments</source>
        <translation>Instrumente</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Warp has dropped back to normal speed.</source>
        <translation>Der Zeitraffer ist auf Normaltempo zurückgefallen.</translation>
    </message>
    <message>
        <source>F&amp;ly</source>
        <translation>&amp;Flug</translation>
    </message>
    <message>
        <source>Fly &amp;From</source>
        <translation>Start&amp;ort</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>&amp;Autopilot</translation>
    </message>
    <message>
        <source>&amp;Refuel and Recharge</source>
        <translation>&amp;Tanken und laden</translation>
    </message>
    <message>
        <source>&amp;Undock</source>
        <translation>A&amp;bdocken</translation>
    </message>
    <message>
        <source>The ship is not docked.</source>
        <translation>Das Schiff ist nicht angedockt.</translation>
    </message>
    <message>
        <source>Arm the &amp;Docking Ports</source>
        <translation>An&amp;dockstutzen bereit machen</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>Edit the Control &amp;Groups</source>
        <translation>Steuer&amp;gruppen bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Show the &amp;Instruments and Controls</source>
        <translation>&amp;Instrumente und Steuerung zeigen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Deep space</source>
        <translation>Tiefer Raum</translation>
    </message>
    <message>
        <source>Low orbit</source>
        <translation>Niedriger Orbit</translation>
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
        <translation>V&amp;oller Schub</translation>
    </message>
    <message>
        <source>Show the S&amp;tages</source>
        <translation>S&amp;tufen zeigen</translation>
    </message>
    <message>
        <source>&amp;Launch Another</source>
        <translation>&amp;Weiteres starten</translation>
    </message>
    <message>
        <source>A &amp;Copy of This Ship</source>
        <translation>Eine &amp;Kopie dieses Schiffs</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Aus einer &amp;Datei…</translation>
    </message>
    <message>
        <source>S&amp;witch To</source>
        <translation>Wechseln &amp;zu</translation>
    </message>
    <message>
        <source>There is no other ship</source>
        <translation>Es gibt kein anderes Schiff</translation>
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
        <translation>Druckverlauf</translation>
    </message>
    <message>
        <source>Pressure along the path</source>
        <translation>Druck entlang des Wegs</translation>
    </message>
    <message>
        <source>Pump curve</source>
        <translation>Pumpenkennlinie</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>Rise of %1</source>
        <translation>Druckerhöhung von %1</translation>
    </message>
</context>
<context>
    <name>hardstart::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Triebwerke</translation>
    </message>
    <message>
        <source>Real engines</source>
        <translation>Echte Triebwerke</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>My ships</source>
        <translation>Meine Schiffe</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>The ships that you save appear here.</source>
        <translation>Hier erscheinen die Schiffe, die du speicherst.</translation>
    </message>
</context>
<context>
    <name>hardstart::GalleryModel</name>
    <message>
        <source>Goals: %1</source>
        <translation>Ziele: %1</translation>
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
        <translation>Nicht darstellbar</translation>
    </message>
    <message>
        <source>%1 · parts: %2</source>
        <translation>%1 · Teile: %2</translation>
    </message>
</context>
<context>
    <name>hardstart::GroupEditor</name>
    <message>
        <source>Press…</source>
        <translation>Drücken…</translation>
    </message>
    <message>
        <source>Nothing steers this ship. Fit thrusters, a reaction wheel, a gimballed engine or a control surface.</source>
        <translation>Nichts steuert dieses Schiff. Baue Steuerdüsen, ein Reaktionsrad, ein schwenkbares Triebwerk oder ein Ruder ein.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>mit %2 %1</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>nach links drehen</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>nach rechts drehen</translation>
    </message>
    <message>
        <source>slide forward</source>
        <translation>nach vorn schieben</translation>
    </message>
    <message>
        <source>slide back</source>
        <translation>nach hinten schieben</translation>
    </message>
    <message>
        <source>slide left</source>
        <translation>nach links schieben</translation>
    </message>
    <message>
        <source>slide right</source>
        <translation>nach rechts schieben</translation>
    </message>
    <message>
        <source>The ship can now %1.</source>
        <translation>Das Schiff kann jetzt %1.</translation>
    </message>
    <message>
        <source>It cannot %1.</source>
        <translation>Es kann nicht %1.</translation>
    </message>
    <message>
        <source>Gimbals need thrust, fins need wind and thrusters a feed.</source>
        <translation>Schwenkdüsen brauchen Schub, Ruder Fahrtwind und Steuerdüsen eine Speisung.</translation>
    </message>
    <message>
        <source>Control groups</source>
        <translation>Steuergruppen</translation>
    </message>
    <message>
        <source>Add a group, for the selected part if there is one</source>
        <translation>Gruppe hinzufügen, gegebenenfalls für das ausgewählte Teil</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>Gruppe entfernen</translation>
    </message>
    <message>
        <source>Go back to the usual groups</source>
        <translation>Zu den üblichen Gruppen zurückkehren</translation>
    </message>
</context>
<context>
    <name>hardstart::Guide</name>
    <message>
        <source>The tub leaks</source>
        <translation>Der Kahn leckt</translation>
    </message>
    <message>
        <source>The vent called “leak” has seized open, and is losing the gas that you steer with. Drag it off the ship into the hold, or click it and press Delete.</source>
        <translation>Der Ablass namens „leak“ klemmt offen und verliert das Gas, mit dem du steuerst. Ziehe ihn vom Schiff in den Laderaum oder klicke ihn an und drücke Entf.</translation>
    </message>
    <message>
        <source>The first burn</source>
        <translation>Das erste Manöver</translation>
    </message>
    <message>
        <source>Click a contact on the sector chart: a derelict has parts and propellant for the taking. Set a cruising speed and press Go. A faster crossing gains lead, but both its burns cost more delta-v.</source>
        <translation>Klicke auf der Sektorkarte auf einen Kontakt: Bei einem Wrack gibt es Teile und Treibstoff zum Mitnehmen. Stelle ein Reisetempo ein und drücke „Los“. Eine schnellere Überfahrt bringt Vorsprung, aber ihre beiden Manöver kosten mehr Delta-v.</translation>
    </message>
    <message>
        <source>The approach</source>
        <translation>Der Anflug</translation>
    </message>
    <message>
        <source>The autopilot burns, coasts, turns round and burns again to stop. Thrusters close the last few metres. Time hurries by itself; Take Over gives you the ship at any moment.</source>
        <translation>Der Autopilot beschleunigt, lässt das Schiff treiben, wendet und bremst wieder ab. Die letzten Meter übernehmen die Steuerdüsen. Die Zeit läuft von selbst schneller; mit „Selbst fliegen“ übernimmst du jederzeit das Schiff.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Bergen</translation>
    </message>
    <message>
        <source>A store</source>
        <translation>Ein Handelsposten</translation>
    </message>
    <message>
        <source>Sell what you have salvaged, and fill your tanks under Services. What you buy goes to the hold: drag it from there to the ship.</source>
        <translation>Verkaufe, was du geborgen hast, und fülle unter „Service“ deine Tanks. Was du kaufst, kommt in den Laderaum: Ziehe es von dort aufs Schiff.</translation>
    </message>
    <message>
        <source>An asteroid</source>
        <translation>Ein Asteroid</translation>
    </message>
    <message>
        <source>A powered drill digs ore to sell, and ice that a melter turns to water. Speed time up while it works, and watch your lead.</source>
        <translation>Ein Bohrer mit Strom fördert Erz zum Verkaufen und Eis, aus dem ein Schmelzer Wasser macht. Lass die Zeit schneller laufen, während er arbeitet, und achte auf deinen Vorsprung.</translation>
    </message>
    <message>
        <source>The Adversary</source>
        <translation>Der Widersacher</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>Skip Guidance</source>
        <translation>Anleitung überspringen</translation>
    </message>
    <message>
        <source>An emergency</source>
        <translation>Ein Notfall</translation>
    </message>
    <message>
        <source>Space pauses. Mend it before the braking burn: click its event to find it. Delete a leaking pipe and lay it again with P. Then press Hurry under Sector.</source>
        <translation>Die Leertaste pausiert. Behebe ihn vor dem Bremsmanöver: Ein Klick auf sein Ereignis zeigt ihn. Lösche ein leckes Rohr und lege es mit P neu. Drücke dann Zeitraffer unter Sektor.</translation>
    </message>
    <message>
        <source>Pipe it up</source>
        <translation>Ein Rohr verlegen</translation>
    </message>
    <message>
        <source>Salvage comes with its feeds cut, and the checklist on the right names each one. Press P, click one port and then the other: the pipe finds its own way. Set its bore in the inspector.</source>
        <translation>Bergegut kommt mit gekappten Zuleitungen, und die Checkliste rechts nennt jede. Drücke P, klicke auf einen Anschluss und dann auf den anderen: Das Rohr findet seinen Weg. Seine Weite stellst du im Inspektor ein.</translation>
    </message>
    <message>
        <source>Find the fault</source>
        <translation>Finde den Fehler</translation>
    </message>
    <message>
        <source>Every wreck has one. Fire the engine on the Test Stand, and follow the pressure from tank to nozzle until it drops. Drop a spare on the bad part, or overhaul it. A Hint costs lead.</source>
        <translation>Jedes Wrack hat einen. Zünde auf dem Prüfstand und folge dem Druck vom Tank zur Düse, bis er abfällt. Lege ein Ersatzteil auf das schlechte Teil oder überhole es. Ein Tipp kostet Vorsprung.</translation>
    </message>
    <message>
        <source>Point at the derelict&apos;s parts to read them. Drag one to your ship or to the hold, and pump its tanks from the list on the right. For a better drive, take your own off and Lift theirs. All work costs a little lead.</source>
        <translation>Zeige auf die Teile des Wracks, um sie zu lesen. Ziehe eines zum Schiff oder in den Laderaum und pumpe seine Tanks über die Liste rechts leer. Für einen besseren Antrieb baue deinen aus und hebe ihren herüber. Jede Arbeit kostet etwas Vorsprung.</translation>
    </message>
    <message>
        <source>The hatched front on the chart sweeps outward, faster in each region. Your lead is how long it needs to reach you. It shoots in the last half hour. Only the Gate, at the Rim, shakes it off.</source>
        <translation>Die schraffierte Front auf der Karte zieht nach außen, in jeder Region schneller. Dein Vorsprung ist die Zeit, die sie bis zu dir braucht. In der letzten halben Stunde schießt sie. Nur das Tor am Rand schüttelt sie ab.</translation>
    </message>
</context>
<context>
    <name>hardstart::HandbookWindow</name>
    <message>
        <source>Back to the page before</source>
        <translation>Zurück zur vorigen Seite</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Handbook</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the handbook</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Live example</source>
        <translation>Laufendes Beispiel</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
</context>
<context>
    <name>hardstart::HeadingDial</name>
    <message>
        <source>Heading dial</source>
        <translation>Lageanzeige</translation>
    </message>
    <message>
        <source>The winged ring is prograde, the way you are moving, and the crossed ring is retrograde. The diamond is the target, and the triangle the next burn.</source>
        <translation>Der geflügelte Ring ist prograd, deine Flugrichtung, und der gekreuzte retrograd. Die Raute ist das Ziel, das Dreieck das nächste Manöver.</translation>
    </message>
</context>
<context>
    <name>hardstart::HexCanvas</name>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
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
        <translation>Laderaum</translation>
    </message>
    <message>
        <source>The hold is empty.
Drag parts here.</source>
        <translation>Der Laderaum ist leer.
Ziehe Teile hierher.</translation>
    </message>
    <message>
        <source>Fit %1</source>
        <translation>%1 einbauen</translation>
    </message>
    <message>
        <source>Choose something on the ship or in the hold.</source>
        <translation>Wähle etwas am Schiff oder im Laderaum aus.</translation>
    </message>
    <message>
        <source>Jettison</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>This will be gone for good: %1.</source>
        <translation>Das ist dann für immer weg: %1.</translation>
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
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>&amp;Take Hoses Off</source>
        <translation>Schläuche &amp;abnehmen</translation>
    </message>
    <message>
        <source>Hoses</source>
        <translation>Schläuche</translation>
    </message>
    <message>
        <source>&amp;From your</source>
        <translation>&amp;Dein Anschluss</translation>
    </message>
    <message>
        <source>To the &amp;ship</source>
        <translation>Zum &amp;Schiff</translation>
    </message>
    <message>
        <source>&amp;At its</source>
        <translation>Dessen A&amp;nschluss</translation>
    </message>
    <message>
        <source>The ports are %1 apart. The hose pulls off at %2.</source>
        <translation>Die Anschlüsse liegen %1 auseinander. Der Schlauch reißt bei %2 ab.</translation>
    </message>
    <message>
        <source>Bring a port of another ship within %1.</source>
        <translation>Bring einen Anschluss eines anderen Schiffs auf %1 heran.</translation>
    </message>
    <message>
        <source>Joined: %1 to %2, carrying %3</source>
        <translation>Verbunden: %1 mit %2, führt %3</translation>
    </message>
    <message>
        <source>No hose is joined.</source>
        <translation>Kein Schlauch ist angeschlossen.</translation>
    </message>
</context>
<context>
    <name>hardstart::Inspector</name>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Filled with</source>
        <translation>Gefüllt mit</translation>
    </message>
    <message>
        <source>Ship&apos;s name</source>
        <translation>Name des Schiffs</translation>
    </message>
    <message>
        <source>Rename the ship</source>
        <translation>Schiff umbenennen</translation>
    </message>
    <message>
        <source>Click a part, a pipe or a corner to read and tune it.</source>
        <translation>Klicke ein Teil, ein Rohr oder eine Ecke an, um Werte abzulesen und einzustellen.</translation>
    </message>
    <message>
        <source>Part&apos;s name</source>
        <translation>Name des Teils</translation>
    </message>
    <message>
        <source>Its name, by which sequences and links know it</source>
        <translation>Der Name, unter dem Sequenzen und Verknüpfungen das Teil kennen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 Teile</translation>
    </message>
    <message>
        <source>%1 pipes</source>
        <translation>%1 Rohre</translation>
    </message>
    <message>
        <source>Tuned together</source>
        <translation>Gemeinsam einstellen</translation>
    </message>
    <message>
        <source>They have no setting in common.</source>
        <translation>Sie haben keine gemeinsame Einstellung.</translation>
    </message>
    <message>
        <source>A change goes to them all. Where they differ, the value is that of %1.</source>
        <translation>Eine Änderung gilt für alle. Wo sie sich unterscheiden, steht der Wert von %1.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Words, with commas between</source>
        <translation>Wörter, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Edit the Script…</source>
        <translation>Skript bearbeiten…</translation>
    </message>
    <message>
        <source>Livery</source>
        <translation>Lackierung</translation>
    </message>
    <message>
        <source>Paint the ship</source>
        <translation>Schiff lackieren</translation>
    </message>
</context>
<context>
    <name>hardstart::InstrumentPanel</name>
    <message>
        <source>Instruments</source>
        <translation>Instrumente</translation>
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
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Befehle und ihre Tasten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Clash</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Keine Taste</translation>
    </message>
    <message>
        <source>Usua&amp;l Key</source>
        <translation>&amp;Standardtaste</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Press the new key for %1, or Esc to leave it.</source>
        <translation>Drücke die neue Taste für %1, oder Esc, um sie zu belassen.</translation>
    </message>
    <message>
        <source>Two commands that share a key both ignore it. The throttle and other control groups belong to the ship: change them under Groups.</source>
        <translation>Teilen sich zwei Befehle eine Taste, ignorieren beide sie. Der Schubhebel und andere Steuergruppen gehören zum Schiff: Ändere sie unter „Gruppen“.</translation>
    </message>
</context>
<context>
    <name>hardstart::Layouts</name>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>F&amp;ly</source>
        <translation>&amp;Flug</translation>
    </message>
    <message>
        <source>De&amp;bug</source>
        <translation>De&amp;bug</translation>
    </message>
    <message>
        <source>%1 Layout</source>
        <translation>Layout %1</translation>
    </message>
    <message>
        <source>Debu&amp;g Panes</source>
        <translation>Debu&amp;g-Bereiche</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Instruments in Doc&amp;ks</source>
        <translation>Instrumente in Doc&amp;ks</translation>
    </message>
    <message>
        <source>Map over the &amp;Whole View</source>
        <translation>Karte über die ganze Ansicht</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>hardstart::LedgerModel</name>
    <message>
        <source>Account</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Fluid mass</source>
        <translation>Fluidmasse</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>+ supplied</source>
        <translation>+ zugeführt</translation>
    </message>
    <message>
        <source>− stored</source>
        <translation>− gespeichert</translation>
    </message>
    <message>
        <source>− expelled</source>
        <translation>− ausgestoßen</translation>
    </message>
    <message>
        <source>= missing</source>
        <translation>= Fehlbetrag</translation>
    </message>
</context>
<context>
    <name>hardstart::LessonBrowser</name>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Bestwert: %1</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, geschafft</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Learn to build a rocket</source>
        <translation>Lerne, eine Rakete zu bauen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hardstart::LessonPanel</name>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>Steps done</source>
        <translation>Erledigte Schritte</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Leave the lesson, and keep the ship</source>
        <translation>Lektion verlassen und das Schiff behalten</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Each hint is more direct than the last.</source>
        <translation>Jeder Tipp ist deutlicher als der vorige.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Restarts this step, and does it for you.</source>
        <translation>Beginnt diesen Schritt neu und erledigt ihn für dich.</translation>
    </message>
    <message>
        <source>Puts back the lesson&apos;s own ship, whole and fuelled, as it is when the step begins.</source>
        <translation>Stellt das Schiff der Lektion wieder her, heil und betankt, wie zu Beginn des Schritts.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Time held</source>
        <translation>Gehaltene Zeit</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Keep tuning to beat your result, or move on.</source>
        <translation>Tüftle weiter, um dein Ergebnis zu übertreffen, oder gehe zur nächsten Lektion.</translation>
    </message>
    <message>
        <source>The ship is yours to play with, or you can move on.</source>
        <translation>Spiele mit dem Schiff, wie du magst, oder mach weiter.</translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Restart the step</source>
        <translation>Schritt neu beginnen</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Not yet met</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Watch the ship and the inspector.</source>
        <translation>Beobachte das Schiff und den Inspektor.</translation>
    </message>
    <message>
        <source>Time is paused. Press Space to let it run.</source>
        <translation>Die Zeit ist angehalten. Drücke die Leertaste, damit sie weiterläuft.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Bestwert: %1</translation>
    </message>
    <message>
        <source>A result that was shown to you is not kept.</source>
        <translation>Ein Ergebnis, das dir gezeigt wurde, wird nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>hardstart::LessonSession</name>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
</context>
<context>
    <name>hardstart::Lever</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>hardstart::LinkEditor</name>
    <message>
        <source>%1: part</source>
        <translation>%1: Teil</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: Wert</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
</context>
<context>
    <name>hardstart::MainWindow</name>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Spacemap</source>
        <translation>Raumkarte</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Frame the Ship</source>
        <translation>Schiff e&amp;inpassen</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ve&amp;rgrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Part &amp;Names and Tags</source>
        <translation>Teile&amp;namen und Tags</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Search the Parts</source>
        <translation>&amp;Teile suchen</translation>
    </message>
    <message>
        <source>Search the &amp;Blueprints</source>
        <translation>V&amp;orlagen suchen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin in the Plots</source>
        <translation>Im Diagramm an&amp;heften oder lösen</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>&amp;Unpin Everything</source>
        <translation>&amp;Alle lösen</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>P&amp;lots</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>Space&amp;map</source>
        <translation>Rau&amp;mkarte</translation>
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
        <translation>Skr&amp;ipt bearbeiten…</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>M&amp;ods…</source>
        <translation>M&amp;ods…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>The mods have been reloaded.</source>
        <translation>Die Mods wurden neu geladen.</translation>
    </message>
    <message>
        <source>A mod could not be loaded. Tools, Mods says why.</source>
        <translation>Eine Mod ließ sich nicht laden. Den Grund findest du unter „Werkzeuge“, „Mods“.</translation>
    </message>
    <message>
        <source>Cannot keep settings</source>
        <translation>Einstellungen lassen sich nicht speichern</translation>
    </message>
    <message>
        <source>Ctrl+Alt+%1</source>
        <translation>Ctrl+Alt+%1</translation>
    </message>
    <message>
        <source>&amp;Cutaway in Flight</source>
        <translation>S&amp;chnittbild im Flug</translation>
    </message>
</context>
<context>
    <name>hardstart::MatrixModel</name>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>hardstart::MissionPanel</name>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Next scenario</source>
        <translation>Nächstes Szenario</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1 (%2 s)</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Not yet met</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Complete. Well flown!</source>
        <translation>Geschafft. Gut geflogen!</translation>
    </message>
    <message>
        <source>The ship is lost.</source>
        <translation>Das Schiff ist verloren.</translation>
    </message>
    <message>
        <source>Goals do not count on the test stand.</source>
        <translation>Auf dem Prüfstand zählen Aufgaben nicht.</translation>
    </message>
    <message>
        <source>Complete, but a supply or unbreakable parts earn no score.</source>
        <translation>Geschafft, aber mit einer Quelle oder unzerstörbaren Teilen gibt es keine Wertung.</translation>
    </message>
    <message>
        <source>%1: %2. Your best is %3.</source>
        <translation>%1: %2. Bestwert: %3.</translation>
    </message>
    <message>
        <source>Fly My Own Ship…</source>
        <translation>Eigenes Schiff fliegen…</translation>
    </message>
</context>
<context>
    <name>hardstart::ModKeeper</name>
    <message>
        <source>The open ship does not fit the changed mods, so it keeps the old ones</source>
        <translation>Das geöffnete Schiff passt nicht zu den geänderten Mods und behält daher die alten</translation>
    </message>
    <message>
        <source>The mods have been reloaded. The ship no longer fitted them, so it has been restarted.</source>
        <translation>Die Mods wurden neu geladen. Das Schiff passte nicht mehr zu ihnen und wurde neu gestartet.</translation>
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
        <translation>Mod-&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>A mod is a folder in %1. Saving any of its files reloads it at once.</source>
        <translation>Eine Mod ist ein Ordner in %1. Sobald du eine ihrer Dateien speicherst, wird sie neu geladen.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Kinds of pipe</source>
        <translation>Rohrarten</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>Fluide</translation>
    </message>
    <message>
        <source>Propellants</source>
        <translation>Treibstoffe</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Werkstoffe</translation>
    </message>
    <message>
        <source>Explorer finds</source>
        <translation>Explorer-Funde</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Running as last loaded</source>
        <translation>Läuft wie zuletzt geladen</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>From --mods: %1</source>
        <translation>Aus --mods: %1</translation>
    </message>
    <message>
        <source>Comes with the game.</source>
        <translation>Wird mit dem Spiel geliefert.</translation>
    </message>
    <message>
        <source>Copy to My Mods</source>
        <translation>In meine Mods kopieren</translation>
    </message>
    <message>
        <source>The copy takes its place, and is yours to edit</source>
        <translation>Die Kopie tritt an ihre Stelle, und du kannst sie bearbeiten</translation>
    </message>
    <message>
        <source>Cannot copy the mod</source>
        <translation>Die Mod lässt sich nicht kopieren</translation>
    </message>
</context>
<context>
    <name>hardstart::NodeModel</name>
    <message>
        <source>ship %1</source>
        <translation>Schiff %1</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>weggelassen</translation>
    </message>
</context>
<context>
    <name>hardstart::Overlay</name>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Massenstrom</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>no flow</source>
        <translation>kein Durchfluss</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>hardstart::OverlayMenu</name>
    <message>
        <source>O&amp;verlay</source>
        <translation>O&amp;verlay</translation>
    </message>
    <message>
        <source>&amp;Pressure Overlay</source>
        <translation>&amp;Druck-Overlay</translation>
    </message>
    <message>
        <source>&amp;Mass Flow Overlay</source>
        <translation>&amp;Massenstrom-Overlay</translation>
    </message>
    <message>
        <source>&amp;Temperature Overlay</source>
        <translation>&amp;Temperatur-Overlay</translation>
    </message>
    <message>
        <source>&amp;Fluid Overlay</source>
        <translation>&amp;Fluid-Overlay</translation>
    </message>
    <message>
        <source>&amp;Readings on Hover</source>
        <translation>Messwerte am &amp;Zeiger</translation>
    </message>
</context>
<context>
    <name>hardstart::PartPalette</name>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Search parts</source>
        <translation>Teile suchen</translation>
    </message>
    <message>
        <source>Search blueprints</source>
        <translation>Vorlagen suchen</translation>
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
        <translation>Brenndauer</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Arrives in</source>
        <translation>Ankunft in</translation>
    </message>
    <message>
        <source>Lead then</source>
        <translation>Vorsprung dann</translation>
    </message>
    <message>
        <source>Burn in</source>
        <translation>Manöver in</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Fly it</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Call off</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Burns can be planned once the ship is flying free.</source>
        <translation>Manöver lassen sich planen, sobald das Schiff frei fliegt.</translation>
    </message>
    <message>
        <source>Click a ship or a site to target it, or the track to plan a burn.</source>
        <translation>Klicke ein Ziel an, oder die Bahn für ein Manöver.</translation>
    </message>
    <message>
        <source>Pull the arrow the way to push. Drag the ring along the track.</source>
        <translation>Ziehe den Pfeil in Schubrichtung und den Ring entlang der Bahn.</translation>
    </message>
    <message>
        <source>Trying the engines…</source>
        <translation>Triebwerke werden erprobt…</translation>
    </message>
    <message>
        <source>No main engine fires, so only thrusters can fly this.</source>
        <translation>Kein Haupttriebwerk zündet, also geht das nur mit Steuerdüsen.</translation>
    </message>
    <message>
        <source>The ship has this plan.</source>
        <translation>Das Schiff hat diesen Plan.</translation>
    </message>
    <message>
        <source>Too little propellant: the ship has %1 left.</source>
        <translation>Zu wenig Treibstoff: Das Schiff hat noch %1.</translation>
    </message>
    <message>
        <source>The first burn is already due, and will be flown late.</source>
        <translation>Das erste Manöver ist schon fällig und wird verspätet geflogen.</translation>
    </message>
    <message>
        <source>Leaves %1 of delta-v.</source>
        <translation>Es bleiben %1 Delta-v.</translation>
    </message>
</context>
<context>
    <name>hardstart::PlotLegend</name>
    <message>
        <source>Select something that has this reading</source>
        <translation>Wähle etwas aus, das diesen Messwert hat</translation>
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
        <translation>Letzter Lauf, %1: %2</translation>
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
        <translation>Druck</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Massenstrom</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Pin the selection, so that it stays plotted</source>
        <translation>Auswahl anheften, damit sie im Diagramm bleibt</translation>
    </message>
    <message>
        <source>Unpin everything</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>and…</source>
        <translation>und…</translation>
    </message>
    <message>
        <source>Quantity to plot</source>
        <translation>Dargestellte Größe</translation>
    </message>
    <message>
        <source>Second quantity, dashed, on the right-hand axis</source>
        <translation>Zweite Größe, gestrichelt, auf der rechten Achse</translation>
    </message>
    <message>
        <source>Zoom the Plots &amp;In</source>
        <translation>Diagramme ver&amp;größern</translation>
    </message>
    <message>
        <source>Alt+=</source>
        <translation>Alt+=</translation>
    </message>
    <message>
        <source>Zoom the Plots &amp;Out</source>
        <translation>Diagramme ver&amp;kleinern</translation>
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
        <translation>Auch den &amp;letzten Lauf zeigen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>&amp;Export the Plots as CSV…</source>
        <translation>Diagramme als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+E</source>
        <translation>Ctrl+Alt+E</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export the plots</source>
        <translation>Diagramme exportieren</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Kommagetrennte Werte (*.csv)</translation>
    </message>
    <message>
        <source>Cannot export the plots</source>
        <translation>Diagramme können nicht exportiert werden</translation>
    </message>
    <message>
        <source>Ratio or number</source>
        <translation>Verhältnis oder Zahl</translation>
    </message>
    <message>
        <source>Specific impulse</source>
        <translation>Spezifischer Impuls</translation>
    </message>
    <message>
        <source>Plot the &amp;Whole Run</source>
        <translation>Den &amp;ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>Plot the Whole &amp;Ship Too</source>
        <translation>Auch das ganze &amp;Schiff zeigen</translation>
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
        <translation>Zünde das Schiff, um zu sehen, wo sein Druck bleibt. Wähle ein Teil aus, um dem Fluid hindurch zu folgen.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3, a change of %4</source>
        <translation>%1: von %2 auf %3, eine Änderung um %4</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
</context>
<context>
    <name>hardstart::PrunedModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Why it was left out</source>
        <translation>Warum weggelassen</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>Rigid: there is no room to store more</source>
        <translation>Starr: kein Platz, um mehr zu speichern</translation>
    </message>
    <message>
        <source>Shut</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Shorted</source>
        <translation>Kurzschluss</translation>
    </message>
    <message>
        <source>Shorted: both ends are one node</source>
        <translation>Kurzschluss: Beide Enden sind ein Knoten</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Dead end: flow has nowhere to go</source>
        <translation>Sackgasse: Der Durchfluss kann nirgends hin</translation>
    </message>
    <message>
        <source>Undriven</source>
        <translation>Ungespeist</translation>
    </message>
    <message>
        <source>Undriven: no tank or pump reaches it</source>
        <translation>Ungespeist: Weder Tank noch Pumpe erreicht es</translation>
    </message>
    <message>
        <source>No return</source>
        <translation>Kein Rückweg</translation>
    </message>
    <message>
        <source>No return for this source&apos;s flow</source>
        <translation>Kein Rückweg für den Durchfluss dieser Quelle</translation>
    </message>
    <message>
        <source>Uncontrolled</source>
        <translation>Ungesteuert</translation>
    </message>
    <message>
        <source>Uncontrolled: what it follows was pruned</source>
        <translation>Ungesteuert: Seine Führungsgröße wurde weggelassen</translation>
    </message>
    <message>
        <source>Source loop</source>
        <translation>Quellenschleife</translation>
    </message>
    <message>
        <source>Source loop: two supplies set one pressure</source>
        <translation>Quellenschleife: Zwei Versorgungen geben einen Druck vor</translation>
    </message>
</context>
<context>
    <name>hardstart::ReadingsModel</name>
    <message>
        <source>Fluid</source>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>Dry mass</source>
        <translation>Trockenmasse</translation>
    </message>
    <message>
        <source>Rated for</source>
        <translation>Ausgelegt für</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>liquid and gas, %1 kg/m³</source>
        <translation>Flüssigkeit und Gas, %1 kg/m³</translation>
    </message>
    <message>
        <source>supercritical, %1 kg/m³</source>
        <translation>überkritisch, %1 kg/m³</translation>
    </message>
    <message>
        <source>boiling, %1 kg/m³</source>
        <translation>siedend, %1 kg/m³</translation>
    </message>
    <message>
        <source>gas, %1 kg/m³</source>
        <translation>Gas, %1 kg/m³</translation>
    </message>
    <message>
        <source>liquid, %1 kg/m³</source>
        <translation>flüssig, %1 kg/m³</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>%1 port</source>
        <translation>Anschluss %1</translation>
    </message>
</context>
<context>
    <name>hardstart::ReplayOffer</name>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Repla&amp;y the Last Failure…</source>
        <translation>Letzten Ausfall wiederholen…</translation>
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
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>From the first cause</source>
        <translation>Von der ersten Ursache an</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Tempo der Wiederholung</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1× langsamer</translation>
    </message>
    <message>
        <source>Cutaway</source>
        <translation>Schnittbild</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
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
        <translation>Entwurfsbericht</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Firing a copy of the ship…</source>
        <translation>Eine Kopie des Schiffs wird gezündet…</translation>
    </message>
    <message>
        <source>Click a fault to find its part.</source>
        <translation>Klicke auf einen Mangel, um sein Teil zu finden.</translation>
    </message>
    <message>
        <source>Apply the cure</source>
        <translation>Die Abhilfe übernehmen</translation>
    </message>
    <message>
        <source>Firing a copy of the ship: %1 so far…</source>
        <translation>Eine Kopie des Schiffs wird gezündet: bisher %1…</translation>
    </message>
</context>
<context>
    <name>hardstart::ResidualChart</name>
    <message>
        <source>Residual per iteration</source>
        <translation>Residuum je Iteration</translation>
    </message>
    <message>
        <source>The worst error of each network before and after each of Newton&apos;s iterations, in units of its tolerance. A network has converged once it is under the dashed line.</source>
        <translation>Der größte Fehler jedes Netzes vor und nach jeder Newton-Iteration, in Vielfachen seiner Toleranz. Ein Netz ist konvergiert, sobald es unter der gestrichelten Linie liegt.</translation>
    </message>
    <message>
        <source>Residual ÷ tolerance, by iteration</source>
        <translation>Residuum ÷ Toleranz, je Iteration</translation>
    </message>
    <message>
        <source>Unconverged ticks: %L1</source>
        <translation>Nicht konvergierte Takte: %L1</translation>
    </message>
</context>
<context>
    <name>hardstart::RunBar</name>
    <message>
        <source>Objective and standing</source>
        <translation>Aufgabe und Stand</translation>
    </message>
    <message>
        <source>Objective · %1</source>
        <translation>Aufgabe · %1</translation>
    </message>
    <message>
        <source>On the test stand</source>
        <translation>Auf dem Prüfstand</translation>
    </message>
    <message>
        <source>Nothing here counts. Fire the engine, change what you like, then commit the refit or discard it.</source>
        <translation>Hier zählt nichts. Zünde das Triebwerk, ändere, was du willst, und übernimm dann den Umbau oder verwirf ihn.</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Delta-v / to escape</source>
        <translation>Delta-v / zur Flucht</translation>
    </message>
    <message>
        <source>%L1 / %L2 m/s</source>
        <translation>%L1 / %L2 m/s</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Laderaum</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Credits</translation>
    </message>
    <message>
        <source>Reputation</source>
        <translation>Ruf</translation>
    </message>
    <message>
        <source>Good (+%1)</source>
        <translation>Gut (+%1)</translation>
    </message>
    <message>
        <source>Bad (%1)</source>
        <translation>Schlecht (%1)</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Aboard %1</source>
        <translation>An Bord von %1</translation>
    </message>
    <message>
        <source>Get their engine to run, then commit. You can fire it here as often as you like.</source>
        <translation>Bring ihr Triebwerk zum Laufen und übernimm dann. Du kannst es hier beliebig oft zünden.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>Kits</source>
        <translation>Dichtsätze</translation>
    </message>
</context>
<context>
    <name>hardstart::RunMenu</name>
    <message>
        <source>Speed of time</source>
        <translation>Tempo der Zeit</translation>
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
        <translation>Si&amp;mulation</translation>
    </message>
    <message>
        <source>That sequence has no steps yet. Add some under Sequences, or double-click a valve to work it by hand.</source>
        <translation>Diese Sequenz hat noch keine Schritte. Füge unter „Sequenzen“ welche hinzu oder betätige ein Ventil per Doppelklick von Hand.</translation>
    </message>
    <message>
        <source>Run the &amp;Start Sequence</source>
        <translation>&amp;Startsequenz ausführen</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Run the St&amp;op Sequence</source>
        <translation>St&amp;oppsequenz ausführen</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>&amp;Restart with Full Tanks</source>
        <translation>&amp;Neustart mit vollen Tanks</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Back to Before the Firing</source>
        <translation>&amp;Zurück vor die Zündung</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step One &amp;Tick</source>
        <translation>Einen &amp;Takt weiter</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>Nor&amp;mal Speed</source>
        <translation>Nor&amp;maltempo</translation>
    </message>
    <message>
        <source>Hold on the Test Sta&amp;nd</source>
        <translation>Auf dem P&amp;rüfstand halten</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Hold on the Stand at Se&amp;a Level</source>
        <translation>Prüfstand auf Meeres&amp;höhe</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Fl&amp;y Free</source>
        <translation>&amp;Frei fliegen</translation>
    </message>
    <message>
        <source>Shift+T</source>
        <translation>Shift+T</translation>
    </message>
    <message>
        <source>&amp;Unbreakable Parts</source>
        <translation>&amp;Unzerstörbare Teile</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Repair &amp;Everything</source>
        <translation>&amp;Alles reparieren</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Prüfstand</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Meereshöhe</translation>
    </message>
</context>
<context>
    <name>hardstart::SalvageDragger</name>
    <message>
        <source>Salvage %1</source>
        <translation>%1 bergen</translation>
    </message>
</context>
<context>
    <name>hardstart::SaveBrowser</name>
    <message>
        <source>Autosave</source>
        <translation>Automatisch gespeichert</translation>
    </message>
    <message>
        <source>Arrival or departure</source>
        <translation>Ankunft oder Abflug</translation>
    </message>
    <message>
        <source>Quicksave</source>
        <translation>Schnellspeicherung</translation>
    </message>
    <message>
        <source>Kept save</source>
        <translation>Dauerhafter Spielstand</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Got away</source>
        <translation>Entkommen</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Eingeholt</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Test stand</source>
        <translation>Prüfstand</translation>
    </message>
    <message>
        <source>Deep space</source>
        <translation>Tiefer Raum</translation>
    </message>
    <message>
        <source>A flight, %1 in</source>
        <translation>Ein Flug, nach %1</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 in · seed %4</source>
        <translation>%1 · %2 · nach %3 · Seed %4</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>&amp;Laden</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lös&amp;chen…</translation>
    </message>
    <message>
        <source>Nothing has been saved yet. Runs of Explorer and quicksaved flights appear here.</source>
        <translation>Noch ist nichts gespeichert. Reisen und schnellgespeicherte Flüge erscheinen hier.</translation>
    </message>
    <message>
        <source>Load goes back to its last save before the end.</source>
        <translation>„Laden“ kehrt zum letzten Spielstand vor dem Ende zurück.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This deletes every save of “%1”, last played %2.</source>
        <translation>Das löscht alle Spielstände von „%1“, zuletzt gespielt am %2.</translation>
    </message>
    <message>
        <source>This deletes the save from %1.</source>
        <translation>Das löscht den Spielstand vom %1.</translation>
    </message>
    <message>
        <source>Cannot delete it</source>
        <translation>Löschen nicht möglich</translation>
    </message>
</context>
<context>
    <name>hardstart::SavedGames</name>
    <message>
        <source>Quic&amp;ksave</source>
        <translation>S&amp;chnellspeichern</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Quick&amp;load</source>
        <translation>Schnell&amp;laden</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>Saved &amp;Games…</source>
        <translation>S&amp;pielstände…</translation>
    </message>
    <message>
        <source>The run is saved as it was before this trial.</source>
        <translation>Die Reise ist so gespeichert, wie sie vor diesem Probelauf war.</translation>
    </message>
    <message>
        <source>The run is saved.</source>
        <translation>Die Reise ist gespeichert.</translation>
    </message>
    <message>
        <source>Quicksaved.</source>
        <translation>Schnellgespeichert.</translation>
    </message>
    <message>
        <source>Cannot quicksave</source>
        <translation>Schnellspeichern nicht möglich</translation>
    </message>
    <message>
        <source>Nothing has been quicksaved yet.</source>
        <translation>Es wurde noch nichts schnellgespeichert.</translation>
    </message>
    <message>
        <source>Cannot load the save</source>
        <translation>Der Spielstand lässt sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot keep your place</source>
        <translation>Der Stand lässt sich nicht merken</translation>
    </message>
</context>
<context>
    <name>hardstart::SchematicPane</name>
    <message>
        <source>S&amp;chematic</source>
        <translation>F&amp;ließbild</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>&amp;Export Schematic…</source>
        <translation>Fließbild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Export the schematic</source>
        <translation>Fließbild exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Cannot export the schematic</source>
        <translation>Fließbild kann nicht exportiert werden</translation>
    </message>
    <message>
        <source>Schematic over the Whole Window</source>
        <translation>Fließbild über das ganze Fenster</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Shift+F4</translation>
    </message>
    <message>
        <source>Draw Like Engines Once</source>
        <translation>Gleiche Triebwerke einmal zeichnen</translation>
    </message>
    <message>
        <source>Hide the Docks</source>
        <translation>Docks ausblenden</translation>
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
        <translation>Fließbild</translation>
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
        <translation>Wird angeordnet…</translation>
    </message>
    <message>
        <source>Choose a part, and click here to place it. The pipe tool then joins any two ports.</source>
        <translation>Wähle ein Teil und klicke hier, um es zu setzen. Das Rohrwerkzeug verbindet dann zwei beliebige Anschlüsse.</translation>
    </message>
</context>
<context>
    <name>hardstart::ScriptWindow</name>
    <message>
        <source>Select a flight computer first. It is under Instruments.</source>
        <translation>Wähle zuerst einen Flugcomputer aus. Du findest ihn unter „Instrumente“.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>Skript von %1</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Write Lua here. It runs from top to bottom at every tick.

Double-click a name on the right to put it in.</source>
        <translation>Schreibe hier Lua. Es läuft in jedem Takt von oben nach unten.

Doppelklicke rechts auf einen Namen, um ihn einzufügen.</translation>
    </message>
    <message>
        <source>What the script can name</source>
        <translation>Was das Skript ansprechen kann</translation>
    </message>
    <message>
        <source>Run the script as it is now, with its memory cleared (%1)</source>
        <translation>Das Skript im jetzigen Stand ausführen, mit geleertem Speicher (%1)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Edit the script of %1</source>
        <translation>Skript von %1 bearbeiten</translation>
    </message>
    <message>
        <source>How to</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Keep a value</source>
        <translation>Einen Wert behalten</translation>
    </message>
    <message>
        <source>Set parts by type and tag</source>
        <translation>Teile nach Typ und Tag einstellen</translation>
    </message>
    <message>
        <source>Wait for a time</source>
        <translation>Einen Zeitpunkt abwarten</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Plot a value</source>
        <translation>Einen Wert im Diagramm zeigen</translation>
    </message>
    <message>
        <source>Write to the log</source>
        <translation>Ins Protokoll schreiben</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumente</translation>
    </message>
    <message>
        <source>Control groups</source>
        <translation>Steuergruppen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>Speicher: %1</translation>
    </message>
    <message>
        <source>Its computer is gone. Copy what you want to keep.</source>
        <translation>Sein Computer ist nicht mehr da. Kopiere, was du behalten willst.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Not applied yet.</source>
        <translation>Noch nicht übernommen.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>Läuft.</translation>
    </message>
    <message>
        <source>The computer is switched off.</source>
        <translation>Der Computer ist ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>hardstart::SectorChart</name>
    <message>
        <source>Sector chart</source>
        <translation>Sektorkarte</translation>
    </message>
    <message>
        <source>The Adversary</source>
        <translation>Der Widersacher</translation>
    </message>
    <message>
        <source>The Adversary gets here in %1</source>
        <translation>Der Widersacher ist in %1 hier</translation>
    </message>
    <message>
        <source>The Adversary, %1 behind</source>
        <translation>Der Widersacher, %1 hinter dir</translation>
    </message>
    <message>
        <source>Calling for help</source>
        <translation>Ruft um Hilfe</translation>
    </message>
</context>
<context>
    <name>hardstart::SectorPanel</name>
    <message>
        <source>Cruise at</source>
        <translation>Reisetempo</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Brenndauer</translation>
    </message>
    <message>
        <source>Propellant</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Arrives in</source>
        <translation>Ankunft in</translation>
    </message>
    <message>
        <source>Lead on arrival</source>
        <translation>Vorsprung am Ziel</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Selbst fliegen</translation>
    </message>
    <message>
        <source>Escape!</source>
        <translation>Fliehen!</translation>
    </message>
    <message>
        <source>Salvor…</source>
        <translation>Bergungsdienst…</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Cruising speed</source>
        <translation>Reisetempo</translation>
    </message>
    <message>
        <source>Call the Salvor</source>
        <translation>Bergungsdienst rufen</translation>
    </message>
    <message>
        <source>Choose a contact</source>
        <translation>Wähle einen Kontakt</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>The scanner will tell more from nearer</source>
        <translation>Aus der Nähe verrät der Scanner mehr</translation>
    </message>
    <message>
        <source>Leave the test stand first.</source>
        <translation>Verlasse zuerst den Prüfstand.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Die Reise ist zu Ende.</translation>
    </message>
    <message>
        <source>Click a contact on the chart.</source>
        <translation>Klicke auf der Karte auf einen Kontakt.</translation>
    </message>
    <message>
        <source>You are alongside it.</source>
        <translation>Du liegst längsseits.</translation>
    </message>
    <message>
        <source>It is too far off to plot a course to.</source>
        <translation>Zu weit entfernt, um einen Kurs zu berechnen.</translation>
    </message>
    <message>
        <source>Trying the engines…</source>
        <translation>Triebwerke werden erprobt…</translation>
    </message>
    <message>
        <source>It is close by. The autopilot will close in.</source>
        <translation>Ganz in der Nähe. Der Autopilot fliegt heran.</translation>
    </message>
    <message>
        <source>The ship has too little delta-v to get there and stop.</source>
        <translation>Das Schiff hat zu wenig Delta-v, um hinzufliegen und anzuhalten.</translation>
    </message>
    <message>
        <source>At this speed the Adversary catches you first.</source>
        <translation>Bei diesem Tempo holt dich der Widersacher vorher ein.</translation>
    </message>
    <message>
        <source>The main engine cannot fly this, so the thrusters must.</source>
        <translation>Das Haupttriebwerk kann das nicht fliegen, also müssen die Steuerdüsen ran.</translation>
    </message>
    <message>
        <source>Leaves only %1: you will need propellant there.</source>
        <translation>Es bleiben nur %1: Du wirst dort Treibstoff brauchen.</translation>
    </message>
    <message>
        <source>Leaves %1 of delta-v.</source>
        <translation>Es bleiben %1 Delta-v.</translation>
    </message>
    <message>
        <source>Closing in on the thrusters…</source>
        <translation>Annäherung mit Steuerdüsen…</translation>
    </message>
    <message>
        <source>Coasting…</source>
        <translation>Freiflug…</translation>
    </message>
    <message>
        <source>Burning…</source>
        <translation>Triebwerk brennt…</translation>
    </message>
    <message>
        <source>closing at %1</source>
        <translation>Annäherung mit %1</translation>
    </message>
    <message>
        <source>The thrusters have %1, and coming alongside takes up to %2.</source>
        <translation>Die Steuerdüsen haben %1, und das Anlegen braucht bis zu %2.</translation>
    </message>
    <message>
        <source>The salvor takes %1, and the Adversary is only %2 away</source>
        <translation>Der Bergungsdienst braucht %1, und der Widersacher ist nur %2 entfernt</translation>
    </message>
</context>
<context>
    <name>hardstart::SequenceEditor</name>
    <message>
        <source>Each step waits, then sets one thing on one part. Select a valve or an igniter, and add a step for it.</source>
        <translation>Jeder Schritt wartet und stellt dann an einem Teil etwas ein. Wähle ein Ventil oder einen Zünder aus und füge dafür einen Schritt hinzu.</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Move the step earlier</source>
        <translation>Schritt vorziehen</translation>
    </message>
    <message>
        <source>Move the step later</source>
        <translation>Schritt nach hinten schieben</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Edit the start sequence</source>
        <translation>Startsequenz bearbeiten</translation>
    </message>
    <message>
        <source>Edit the stop sequence</source>
        <translation>Stoppsequenz bearbeiten</translation>
    </message>
    <message>
        <source>Add a step for the selected part</source>
        <translation>Schritt für das ausgewählte Teil hinzufügen</translation>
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
        <translation>Eine Zeit darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A step sets something on a part, such as a valve. Place one first.</source>
        <translation>Ein Schritt stellt etwas an einem Teil ein, etwa an einem Ventil. Platziere zuerst eines.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Move a step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>no condition</source>
        <translation>keine Bedingung</translation>
    </message>
    <message>
        <source>above</source>
        <translation>über</translation>
    </message>
    <message>
        <source>below</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>%1 has nothing to set.</source>
        <translation>An %1 gibt es nichts einzustellen.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Erst wenn</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Change a step</source>
        <translation>Schritt ändern</translation>
    </message>
    <message>
        <source>the whole ship</source>
        <translation>das ganze Schiff</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
</context>
<context>
    <name>hardstart::Session</name>
    <message>
        <source>The script %1 is slowing the game down. Make it do less in each tick.</source>
        <translation>Das Skript %1 bremst das Spiel. Lass es in jedem Tick weniger tun.</translation>
    </message>
</context>
<context>
    <name>hardstart::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages of settings</source>
        <translation>Seiten der Einstellungen</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Allgemein</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Einheiten</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Language and scale change when the game next starts.</source>
        <translation>Sprache und Skalierung ändern sich beim nächsten Start des Spiels.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Stills the stars, flames, rotors and flow marks, and leaves out sparks, flashes and the camera&apos;s glide.</source>
        <translation>Hält Sterne, Flammen, Rotoren und Strömungsmarken still und lässt Funken, Blitze und das Gleiten der Kamera weg.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
</context>
<context>
    <name>hardstart::ShaftEditor</name>
    <message>
        <source>Take it off the shaft</source>
        <translation>Von der Welle nehmen</translation>
    </message>
    <message>
        <source>Part to share a shaft with</source>
        <translation>Teil für die gemeinsame Welle</translation>
    </message>
    <message>
        <source>It turns alone.</source>
        <translation>Dreht sich allein.</translation>
    </message>
    <message>
        <source>It turns with %1.</source>
        <translation>Dreht sich mit %1.</translation>
    </message>
    <message>
        <source>Join to…</source>
        <translation>Kuppeln mit…</translation>
    </message>
</context>
<context>
    <name>hardstart::SizeDialog</name>
    <message>
        <source>Size the tanks and batteries</source>
        <translation>Tanks und Batterien auslegen</translation>
    </message>
    <message>
        <source>Size Engine</source>
        <translation>Triebwerk auslegen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>All that fire first</source>
        <translation>Alle, die zuerst zünden</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Triebwerk</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Of the engines together, where they will run.</source>
        <translation>Aller Triebwerke zusammen, dort, wo sie laufen werden.</translation>
    </message>
    <message>
        <source>Chamber pressure</source>
        <translation>Brennkammerdruck</translation>
    </message>
    <message>
        <source>More gives a smaller engine that does better in air, and needs stronger pumps or tanks.</source>
        <translation>Mehr ergibt ein kleineres Triebwerk, das in Luft besser läuft, und braucht stärkere Pumpen oder Tanks.</translation>
    </message>
    <message>
        <source>Mixture ratio</source>
        <translation>Mischungsverhältnis</translation>
    </message>
    <message>
        <source>Oxidiser over fuel, by mass. It starts at that which gives the most specific impulse.</source>
        <translation>Oxidator zu Brennstoff, nach Masse. Vorgegeben ist das Verhältnis mit dem höchsten spezifischen Impuls.</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Brenndauer</translation>
    </message>
    <message>
        <source>At full thrust.</source>
        <translation>Bei vollem Schub.</translation>
    </message>
    <message>
        <source>In a vacuum</source>
        <translation>Im Vakuum</translation>
    </message>
    <message>
        <source>At sea level</source>
        <translation>Auf Meereshöhe</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Area ratio</source>
        <translation>Flächenverhältnis</translation>
    </message>
    <message>
        <source>Left to itself, it suits the air outside. In a vacuum it stays as it is.</source>
        <translation>Ohne Vorgabe passt es zur Außenluft. Im Vakuum bleibt es, wie es ist.</translation>
    </message>
    <message>
        <source>Turbine temperature</source>
        <translation>Turbinentemperatur</translation>
    </message>
    <message>
        <source>Hotter gas gives more power, until the blades melt.</source>
        <translation>Heißeres Gas gibt mehr Leistung, bis die Schaufeln schmelzen.</translation>
    </message>
    <message>
        <source>A copy is sized and fired as you change these. Tick a setting in the list to keep it as it is.</source>
        <translation>Bei jeder Änderung wird eine Kopie ausgelegt und gezündet. Hake eine Einstellung in der Liste an, damit sie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Test firing %1…</source>
        <translation>Probelauf %1…</translation>
    </message>
    <message>
        <source>Finding the flows and pressures…</source>
        <translation>Ströme und Drücke werden bestimmt…</translation>
    </message>
    <message>
        <source>Size the engine</source>
        <translation>Das Triebwerk auslegen</translation>
    </message>
</context>
<context>
    <name>hardstart::SizingPreview</name>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Sized</source>
        <translation>Ausgelegt</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Pressure Budget</source>
        <translation>Druckbilanz</translation>
    </message>
    <message>
        <source>kept as it is</source>
        <translation>bleibt, wie es ist</translation>
    </message>
    <message>
        <source>Each engine gets a start and a stop sequence of its own.</source>
        <translation>Jedes Triebwerk erhält eine eigene Start- und Stoppsequenz.</translation>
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
        <translation>Raumkarte</translation>
    </message>
</context>
<context>
    <name>hardstart::SpacemapPanel</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Close Up</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Keeps the ship in view, at docking range</source>
        <translation>Hält das Schiff im Bild, auf Andockentfernung</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Keeps the track and the target in view</source>
        <translation>Hält Bahn und Ziel im Bild</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Keeps the planet and every contact in view</source>
        <translation>Hält den Planeten und alle Kontakte im Bild</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Abfangen</translation>
    </message>
    <message>
        <source>Plans one burn to reach the target ship, and one to stop beside it</source>
        <translation>Plant ein Manöver, um das Zielschiff zu erreichen, und eines, um daneben zu stoppen</translation>
    </message>
    <message>
        <source>Match Velocity</source>
        <translation>Geschwindigkeit angleichen</translation>
    </message>
    <message>
        <source>Plans a burn to keep pace with the target ship, where it is closest</source>
        <translation>Plant ein Manöver, um am nächsten Punkt mit dem Zielschiff gleichzuziehen</translation>
    </message>
    <message>
        <source>Circularise</source>
        <translation>Kreisbahn</translation>
    </message>
    <message>
        <source>Plans a burn to round the orbit off at its highest point</source>
        <translation>Plant ein Manöver, das den Orbit am höchsten Punkt zur Kreisbahn macht</translation>
    </message>
    <message>
        <source>Add Burn</source>
        <translation>+ Manöver</translation>
    </message>
    <message>
        <source>Adds a burn to shape by hand</source>
        <translation>Fügt ein Manöver hinzu, das du von Hand formst</translation>
    </message>
    <message>
        <source>Hoses…</source>
        <translation>Schlauch…</translation>
    </message>
    <message>
        <source>Joins a hose to a ship nearby, or takes hoses off</source>
        <translation>Schließt einen Schlauch an ein nahes Schiff an oder nimmt Schläuche ab</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Angleichen</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>Debris of %1</source>
        <translation>Trümmer von %1</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfer</translation>
    </message>
    <message>
        <source>Plans a burn to pass low over the moon, or one that corrects the way there</source>
        <translation>Plant ein Manöver für einen tiefen Vorbeiflug am Mond, oder eine Korrektur auf dem Weg dorthin</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Einfang</translation>
    </message>
    <message>
        <source>Plans a burn into a round orbit, where the path is lowest</source>
        <translation>Plant ein Manöver in eine Kreisbahn, am tiefsten Punkt der Bahn</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Rückkehr</translation>
    </message>
    <message>
        <source>Plans a burn that ends in the planet&apos;s air, or one that corrects the way there</source>
        <translation>Plant ein Manöver, das in der Luft des Planeten endet, oder eine Korrektur auf dem Weg dorthin</translation>
    </message>
    <message>
        <source>Warp to the Burn</source>
        <translation>Zum Manöver vorspulen</translation>
    </message>
    <message>
        <source>Speeds time up until the next burn, or anything else that needs you</source>
        <translation>Beschleunigt die Zeit bis zum nächsten Manöver oder bis sonst etwas Aufmerksamkeit braucht</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Vorspulen</translation>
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
        <translation>Besetzungsmuster</translation>
    </message>
    <message>
        <source>Brighter is larger, and round is negative. Each block is one network.</source>
        <translation>Heller ist größer, rund ist negativ. Jeder Block ist ein Netz.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>%L1 unknowns, %L2 entries</source>
        <translation>%L1 Unbekannte, %L2 Einträge</translation>
    </message>
</context>
<context>
    <name>hardstart::StageModel</name>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Per tick</source>
        <translation>Je Takt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verschaltung</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Elements, pruning</source>
        <translation>Elemente, Weglassen</translation>
    </message>
    <message>
        <source>Newton solve</source>
        <translation>Newton-Lösung</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Parts, motion</source>
        <translation>Teile, Bewegung</translation>
    </message>
    <message>
        <source>Whole tick</source>
        <translation>Ganzer Takt</translation>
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
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Delta-v</source>
        <translation>Delta-v</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>Brenndauer</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Thrust/weight</source>
        <translation>Schub/Gewicht</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Where it sets off from</source>
        <translation>Von wo es startet</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Lets the decouplers and engines decide the order again</source>
        <translation>Lässt wieder Stufentrenner und Triebwerke die Reihenfolge bestimmen</translation>
    </message>
    <message>
        <source>Reorder the stages</source>
        <translation>Stufen umordnen</translation>
    </message>
    <message>
        <source>From where it is</source>
        <translation>Von dort, wo es ist</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>fires %1</source>
        <translation>löst %1 aus</translation>
    </message>
    <message>
        <source>lights %1</source>
        <translation>zündet %1</translation>
    </message>
    <message>
        <source>%1 in all.</source>
        <translation>%1 insgesamt.</translation>
    </message>
    <message>
        <source>Of the %1 spent, gravity took %2, drag %3 and steering %4.</source>
        <translation>Von den verbrauchten %1 nahm die Schwerkraft %2, der Luftwiderstand %3 und das Steuern %4.</translation>
    </message>
    <message>
        <source>It will lift off, steer and hold its course.</source>
        <translation>Es hebt ab, lässt sich steuern und hält seinen Kurs.</translation>
    </message>
</context>
<context>
    <name>hardstart::StatusBar</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Isp</source>
        <translation>Isp</translation>
    </message>
    <message>
        <source>Δv so far</source>
        <translation>Δv bisher</translation>
    </message>
    <message>
        <source>Show the next part that is in trouble</source>
        <translation>Nächstes Teil mit einer Störung zeigen</translation>
    </message>
    <message>
        <source>Show the design report</source>
        <translation>Entwurfsbericht zeigen</translation>
    </message>
    <message>
        <source>Design report</source>
        <translation>Entwurfsbericht</translation>
    </message>
    <message>
        <source>Design Δv …</source>
        <translation>Entwurfs-Δv …</translation>
    </message>
    <message>
        <source>Design faults: %1</source>
        <translation>Entwurfsmängel: %1</translation>
    </message>
    <message>
        <source>Fuel for %1</source>
        <translation>Brennstoff für %1</translation>
    </message>
    <message>
        <source>Design Δv %1</source>
        <translation>Entwurfs-Δv %1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Defekt: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
    <message>
        <source>No warnings</source>
        <translation>Keine Warnungen</translation>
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
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Part to vary</source>
        <translation>Zu variierendes Teil</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Zu variierende Einstellung</translation>
    </message>
    <message>
        <source>Part to read</source>
        <translation>Abzulesendes Teil</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Time at which to read</source>
        <translation>Zeitpunkt der Ablesung</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>From, to</source>
        <translation>Von, bis</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Ablesen</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Choose a setting to vary and a reading to watch. A copy of the ship is fired on the test stand for each value.</source>
        <translation>Wähle eine Einstellung zum Variieren und einen Messwert zum Beobachten. Für jeden Wert wird eine Kopie des Schiffs auf dem Prüfstand gezündet.</translation>
    </message>
    <message>
        <source>Whole ship</source>
        <translation>Ganzes Schiff</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>No value has given a reading yet.</source>
        <translation>Noch kein Wert hat einen Messwert ergeben.</translation>
    </message>
    <message>
        <source>something broke</source>
        <translation>etwas ging kaputt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Click a point to give the ship that value.</source>
        <translation>Klicke auf einen Punkt, um dem Schiff diesen Wert zu geben.</translation>
    </message>
    <message>
        <source>Set “%1” of %2</source>
        <translation>„%1“ von %2 einstellen</translation>
    </message>
</context>
<context>
    <name>hardstart::TestFiring</name>
    <message>
        <source>Back to before the firing</source>
        <translation>Zurück vor die Zündung</translation>
    </message>
</context>
<context>
    <name>hardstart::TileCursor</name>
    <message>
        <source>Free corner</source>
        <translation>Freie Ecke</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tile %1, %2</source>
        <translation>Feld %1, %2</translation>
    </message>
    <message>
        <source>%1 · Enter lets go</source>
        <translation>%1 · Eingabe lässt los</translation>
    </message>
    <message>
        <source>%1 · Arrows move, Enter clicks</source>
        <translation>%1 · Pfeile bewegen, Eingabe klickt</translation>
    </message>
</context>
<context>
    <name>hardstart::TitleScreen</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>From a first thruster to a turbopump, by building them</source>
        <translation>Vom ersten Triebwerk bis zur Turbopumpe</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Salvage, trade and outrun the Adversary</source>
        <translation>Bergen, handeln und dem Widersacher entkommen</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandkasten</translation>
    </message>
    <message>
        <source>Every part, no limits, and a test stand</source>
        <translation>Alle Teile, keine Grenzen und ein Prüfstand</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Engines and craft to fire and take apart</source>
        <translation>Triebwerke und Fluggeräte zum Zünden und Zerlegen</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Land, dock and reach orbit</source>
        <translation>Landen, andocken und den Orbit erreichen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Hardstart</source>
        <translation>Hardstart</translation>
    </message>
    <message>
        <source>Plumb it. Fire it. Fly it.</source>
        <translation>Verrohren. Zünden. Fliegen.</translation>
    </message>
    <message>
        <source>Mods…</source>
        <translation>Mods…</translation>
    </message>
    <message>
        <source>Nothing has been begun yet</source>
        <translation>Noch wurde nichts begonnen</translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation>Spielstände…</translation>
    </message>
</context>
<context>
    <name>hardstart::Toolbox</name>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
</context>
<context>
    <name>hardstart::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation>&amp;Auswählen und verschieben</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Lay &amp;Pipes</source>
        <translation>&amp;Rohre verlegen</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>&amp;Join on a Shaft</source>
        <translation>Auf einer &amp;Welle kuppeln</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Paint &amp;Hull</source>
        <translation>R&amp;umpf malen</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>Ra&amp;dieren</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Eye&amp;dropper</source>
        <translation>&amp;Pipette</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Write &amp;Notes</source>
        <translation>&amp;Notizen schreiben</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>&amp;Back Out</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The bore of the pipes that you lay next.</source>
        <translation>Die Nennweite der Rohre, die du als Nächstes verlegst.</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Nennweite</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Text of the note:</source>
        <translation>Text der Notiz:</translation>
    </message>
    <message>
        <source>Text of the note, or none to delete it:</source>
        <translation>Text der Notiz, oder leer, um sie zu löschen:</translation>
    </message>
</context>
<context>
    <name>hardstart::TroubleCard</name>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Run the Script Again</source>
        <translation>Skript erneut ausführen</translation>
    </message>
</context>
<context>
    <name>hardstart::TunableEditor</name>
    <message>
        <source>Make the present value the one that it starts at</source>
        <translation>Den aktuellen Wert zum Anfangswert machen</translation>
    </message>
    <message>
        <source>Rated from %1 to %2.</source>
        <translation>Ausgelegt für %1 bis %2.</translation>
    </message>
    <message>
        <source>%1 (differs)</source>
        <translation>%1 (verschieden)</translation>
    </message>
    <message>
        <source>%1 (starts at %2)</source>
        <translation>%1 (anfangs %2)</translation>
    </message>
</context>
<context>
    <name>hardstart::TuningModel</name>
    <message>
        <source>Bore</source>
        <translation>Nennweite</translation>
    </message>
    <message>
        <source>The inside diameter. A wider pipe loses less pressure, but weighs more and takes longer to fill.</source>
        <translation>Der Innendurchmesser. Ein dickeres Rohr verliert weniger Druck, wiegt aber mehr und füllt sich langsamer.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nenndruck</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>The height of the bumps on its wall. A rough pipe loses more pressure.</source>
        <translation>Die Höhe der Unebenheiten seiner Wand. Ein raues Rohr verliert mehr Druck.</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>What it starts full of. A full line needs no time to prime.</source>
        <translation>Womit es anfangs gefüllt ist. Eine volle Leitung muss nicht erst volllaufen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Of that liquid. Left automatic, it is the one that the liquid is usually kept at.</source>
        <translation>Die dieser Flüssigkeit. Bei „Automatisch“ ihre übliche Lagertemperatur.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%1 von %2 einstellen</translation>
    </message>
    <message>
        <source>Set %1 of the selection</source>
        <translation>%1 der Auswahl einstellen</translation>
    </message>
    <message>
        <source>The pressure that it is built for. Left automatic, that is the highest that can reach it.</source>
        <translation>Der Druck, für den es gebaut ist. Auf „automatisch“ ist das der höchste, der es erreichen kann.</translation>
    </message>
</context>
<context>
    <name>hardstart::ValueField</name>
    <message>
        <source>From %1 to %2. Any usual unit may be typed.</source>
        <translation>Von %1 bis %2. Du kannst jede übliche Einheit eingeben.</translation>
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
        <translation>Triebwerke</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Fluggeräte</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Pick a part on the left to begin a ship, or fire one of these and take it apart.</source>
        <translation>Wähle links ein Teil, um ein Schiff zu beginnen, oder zünde eines von diesen und nimm es auseinander.</translation>
    </message>
    <message>
        <source>Real engines</source>
        <translation>Echte Triebwerke</translation>
    </message>
</context>
</TS>
