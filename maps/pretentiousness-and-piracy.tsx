<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="pretentiousness-and-piracy" tilewidth="600" tileheight="384" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="200" height="128" source="pretentiousness-and-piracy/parchment-1.svg"/>
 </tile>
 <tile id="1">
  <image width="200" height="128" source="pretentiousness-and-piracy/parchment-2.svg"/>
 </tile>
 <tile id="2">
  <image width="600" height="384" source="pretentiousness-and-piracy/county.svg"/>
 </tile>
 <tile id="3" type="home">
  <properties>
   <property name="suitor" propertytype="home suitor" value="darcy"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy/pemberley.svg"/>
 </tile>
 <tile id="4" type="home">
  <properties>
   <property name="suitor" propertytype="home suitor" value="bingley"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy/netherfield.svg"/>
 </tile>
 <tile id="5" type="home">
  <properties>
   <property name="suitor" propertytype="home suitor" value="collins"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy/hunsford.svg"/>
 </tile>
 <tile id="6" type="home">
  <properties>
   <property name="suitor" propertytype="home suitor" value="wickham"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy/brighton.svg"/>
 </tile>
 <tile id="7" type="bennets">
  <image width="200" height="128" source="pretentiousness-and-piracy/longbourn.svg"/>
 </tile>
 <tile id="8" type="catherine">
  <image width="200" height="128" source="pretentiousness-and-piracy/rosings.svg"/>
 </tile>
 <tile id="9" type="money">
  <image width="200" height="128" source="pretentiousness-and-piracy/bank.svg"/>
 </tile>
 <tile id="10" type="heart">
  <image width="200" height="128" source="pretentiousness-and-piracy/ball.svg"/>
 </tile>
 <tile id="11" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/rose-garden.svg"/>
 </tile>
 <tile id="12" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/fountain.svg"/>
 </tile>
 <tile id="13" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/meadow.svg"/>
 </tile>
 <tile id="14" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/cornfield.svg"/>
 </tile>
 <tile id="15" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/orchard.svg"/>
 </tile>
 <tile id="16" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/river.svg"/>
 </tile>
 <tile id="17" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/wood.svg"/>
 </tile>
 <tile id="18" type="lot">
  <image width="200" height="128" source="pretentiousness-and-piracy/mount.svg"/>
 </tile>
</tileset>
