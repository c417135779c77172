<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="16" height="12" tilewidth="64" tileheight="64" infinite="0" backgroundcolor="#bfe0ea" nextlayerid="5" nextobjectid="32">
 <properties>
  <property name="blurb" value="Climb the ladder, mind the slide, and be the first one home."/>
  <property name="cards" type="file" value="cards.csv"/>
  <property name="cover" type="file" value=""/>
  <property name="game" value="race"/>
  <property name="story" value=""/>
 </properties>
 <imagelayer id="1" name="Picture"/>
 <objectgroup id="2" name="Spaces">
  <object id="1" type="space" x="74" y="546" width="108" height="108"/>
  <object id="2" type="space" x="202" y="546" width="108" height="108"/>
  <object id="3" type="space" x="330" y="546" width="108" height="108"/>
  <object id="4" type="space" x="458" y="546" width="108" height="108">
   <properties>
    <property name="card" type="bool" value="true"/>
   </properties>
  </object>
  <object id="5" type="space" x="586" y="546" width="108" height="108"/>
  <object id="6" type="space" x="714" y="546" width="108" height="108"/>
  <object id="7" type="space" x="842" y="546" width="108" height="108">
   <properties>
    <property name="again" type="bool" value="true"/>
   </properties>
  </object>
  <object id="8" type="space" x="842" y="402" width="108" height="108"/>
  <object id="9" type="space" x="714" y="402" width="108" height="108"/>
  <object id="10" type="space" x="586" y="402" width="108" height="108">
   <properties>
    <property name="move" type="int" value="3"/>
   </properties>
  </object>
  <object id="11" type="space" x="458" y="402" width="108" height="108"/>
  <object id="12" type="space" x="330" y="402" width="108" height="108">
   <properties>
    <property name="card" type="bool" value="true"/>
   </properties>
  </object>
  <object id="13" type="space" x="202" y="402" width="108" height="108"/>
  <object id="14" type="space" x="74" y="402" width="108" height="108"/>
  <object id="15" type="space" x="74" y="258" width="108" height="108"/>
  <object id="16" type="space" x="202" y="258" width="108" height="108">
   <properties>
    <property name="miss" type="int" value="1"/>
   </properties>
  </object>
  <object id="17" type="space" x="330" y="258" width="108" height="108"/>
  <object id="18" type="space" x="458" y="258" width="108" height="108"/>
  <object id="19" type="space" x="586" y="258" width="108" height="108">
   <properties>
    <property name="move" type="int" value="-4"/>
   </properties>
  </object>
  <object id="20" type="space" x="714" y="258" width="108" height="108">
   <properties>
    <property name="card" type="bool" value="true"/>
   </properties>
  </object>
  <object id="21" type="space" x="842" y="258" width="108" height="108"/>
  <object id="22" type="space" x="842" y="114" width="108" height="108"/>
  <object id="23" type="space" x="714" y="114" width="108" height="108">
   <properties>
    <property name="card" type="bool" value="true"/>
   </properties>
  </object>
  <object id="24" type="space" x="586" y="114" width="108" height="108"/>
  <object id="25" type="space" x="458" y="114" width="108" height="108"/>
  <object id="26" type="space" x="330" y="114" width="108" height="108"/>
 </objectgroup>
 <objectgroup id="3" name="Ways">
  <object id="29" type="path" x="128" y="600">
   <polyline points="0,0 768,0 768,-144 0,-144 0,-288 768,-288 768,-432 256,-432"/>
  </object>
 </objectgroup>
 <objectgroup id="4" name="Jumps">
  <object id="30" type="jump" x="640" y="600">
   <polyline points="0,0 128,-144"/>
  </object>
  <object id="31" type="jump" x="512" y="168">
   <polyline points="0,0 -128,144"/>
  </object>
 </objectgroup>
</map>
