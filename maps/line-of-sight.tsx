<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="line-of-sight" tilewidth="216" tileheight="504" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="72" height="56" source="line-of-sight/wall.svg"/>
 </tile>
 <tile id="1">
  <image width="72" height="56" source="line-of-sight/pit.svg"/>
 </tile>
 <tile id="2">
  <image width="72" height="56" source="line-of-sight/grate.svg"/>
 </tile>
 <tile id="3" type="space">
  <image width="72" height="56" source="line-of-sight/white.svg"/>
 </tile>
 <tile id="4" type="space">
  <image width="72" height="56" source="line-of-sight/grey.svg"/>
 </tile>
 <tile id="5" type="space">
  <image width="144" height="56" source="line-of-sight/shared.svg"/>
 </tile>
 <tile id="6" type="end">
  <image width="144" height="56" source="line-of-sight/end.svg"/>
 </tile>
 <tile id="7" type="pad">
  <properties>
   <property name="side" propertytype="loop side" value="white"/>
  </properties>
  <image width="144" height="112" source="line-of-sight/pad-white.svg"/>
 </tile>
 <tile id="8" type="pad">
  <properties>
   <property name="side" propertytype="loop side" value="grey"/>
  </properties>
  <image width="144" height="112" source="line-of-sight/pad-grey.svg"/>
 </tile>
 <tile id="9">
  <image width="96" height="98" source="line-of-sight/fan.svg"/>
 </tile>
 <tile id="10">
  <image width="110" height="150" source="line-of-sight/tank.svg"/>
 </tile>
 <tile id="11">
  <image width="120" height="150" source="line-of-sight/console.svg"/>
 </tile>
 <tile id="12">
  <image width="120" height="110" source="line-of-sight/crates.svg"/>
 </tile>
 <tile id="13">
  <image width="216" height="504" source="line-of-sight/basin.svg"/>
 </tile>
 <tile id="14">
  <image width="96" height="98" source="line-of-sight/duck.svg"/>
 </tile>
</tileset>
