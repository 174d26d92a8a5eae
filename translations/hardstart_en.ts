<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Crews</name>
    <message numerus="yes">
        <source>%1 thanks you with %n credit(s), and will speak well of you.</source>
        <translation>
            <numerusform>%1 thanks you with %n credit, and will speak well of you.</numerusform>
            <numerusform>%1 thanks you with %n credits, and will speak well of you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is adrift, and offers %n credit(s) for %2 of %3.</source>
        <translation>
            <numerusform>%1 is adrift, and offers %n credit for %2 of %3.</numerusform>
            <numerusform>%1 is adrift, and offers %n credits for %2 of %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExploreCommand</name>
    <message numerus="yes">
        <source>Seed %1: lost after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Seed %1: lost after %2 and %n stop.</numerusform>
            <numerusform>Seed %1: lost after %2 and %n stops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: won after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Seed %1: won after %2 and %n stop.</numerusform>
            <numerusform>Seed %1: won after %2 and %n stops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: left off after %2 and %n stop(s).</source>
        <translation>
            <numerusform>Seed %1: left off after %2 and %n stop.</numerusform>
            <numerusform>Seed %1: left off after %2 and %n stops.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message numerus="yes">
        <source>%n broken part(s)</source>
        <translation>
            <numerusform>%n broken part</numerusform>
            <numerusform>%n broken parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) in stock</source>
        <translation>
            <numerusform>%n part in stock</numerusform>
            <numerusform>%n parts in stock</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Trade</name>
    <message numerus="yes">
        <source>That costs %n credit(s), and you have %1</source>
        <translation>
            <numerusform>That costs %n credit, and you have %1</numerusform>
            <numerusform>That costs %n credits, and you have %1</numerusform>
        </translation>
    </message>
</context>
</TS>
