<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hardstart.Hardstart</id>
  <name>Hardstart</name>
  <summary>Plumb a rocket engine from plain parts, and fly it</summary>
  <summary xml:lang="de">Ein Raketentriebwerk aus einfachen Teilen bauen und fliegen</summary>
  <summary xml:lang="es">Monta un motor cohete con piezas sencillas y hazlo volar</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <developer_name>The Hardstart developers</developer_name>
  <description>
    <p>
      Lay out a spaceship on a hex grid, plumb its tanks, pumps, turbines and chambers into engines,
      and fly it. The plumbing is solved as a circuit sixty times a second, so gas generators,
      expanders and staged combustion all arise from plain parts and pipes.
    </p>
    <ul>
      <li>Lessons, from a first thruster to turbopumps and landings</li>
      <li>A campaign of salvage, trade and pursuit</li>
      <li>A sandbox with a live schematic, plots and a design report</li>
      <li>Mods and flight computers in Lua</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.hardstart.Hardstart.desktop</launchable>
  <provides>
    <binary>hardstart</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
