<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="The Isle" tilewidth="600" tileheight="384" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/sea.svg"/>
 </tile>
 <tile id="1">
  <image width="600" height="384" source="pretentiousness-and-piracy-isle/chart.svg"/>
 </tile>
 <tile id="2">
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/lighthouse.svg"/>
 </tile>
 <tile id="3">
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/regatta.svg"/>
 </tile>
 <tile id="4">
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/whale.svg"/>
 </tile>
 <tile id="5">
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/compass.svg"/>
 </tile>
 <tile id="6" type="home">
  <properties>
   <property name="rent" type="int" value="50"/>
   <property name="room" type="int" value="3"/>
   <property name="suitor" propertytype="home suitor" value="darcy"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/cliffs.svg"/>
 </tile>
 <tile id="7" type="home">
  <properties>
   <property name="rent" type="int" value="50"/>
   <property name="room" type="int" value="3"/>
   <property name="suitor" propertytype="home suitor" value="bingley"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/pier.svg"/>
 </tile>
 <tile id="8" type="home">
  <properties>
   <property name="rent" type="int" value="50"/>
   <property name="room" type="int" value="3"/>
   <property name="suitor" propertytype="home suitor" value="collins"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/fort.svg"/>
 </tile>
 <tile id="9" type="home">
  <properties>
   <property name="rent" type="int" value="50"/>
   <property name="room" type="int" value="3"/>
   <property name="suitor" propertytype="home suitor" value="wickham"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/sands.svg"/>
 </tile>
 <tile id="10" type="lot">
  <properties>
   <property name="price" type="int" value="750"/>
   <property name="rent" type="int" value="150"/>
   <property name="room" type="int" value="3"/>
   <property name="value" type="int" value="500"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/pines.svg"/>
 </tile>
 <tile id="11" type="lot">
  <properties>
   <property name="price" type="int" value="750"/>
   <property name="rent" type="int" value="150"/>
   <property name="room" type="int" value="3"/>
   <property name="value" type="int" value="500"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/cove.svg"/>
 </tile>
 <tile id="12" type="lot">
  <properties>
   <property name="price" type="int" value="750"/>
   <property name="rent" type="int" value="150"/>
   <property name="room" type="int" value="3"/>
   <property name="value" type="int" value="500"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/harbour.svg"/>
 </tile>
 <tile id="13" type="lot">
  <properties>
   <property name="price" type="int" value="750"/>
   <property name="rent" type="int" value="150"/>
   <property name="room" type="int" value="3"/>
   <property name="value" type="int" value="500"/>
  </properties>
  <image width="200" height="128" source="pretentiousness-and-piracy-isle/beacon.svg"/>
 </tile>
 <tile id="14" type="bennets">
  <image width="200" height="128" source="pretentiousness-and-piracy/longbourn.svg"/>
 </tile>
 <tile id="15" type="catherine">
  <image width="200" height="128" source="pretentiousness-and-piracy/rosings.svg"/>
 </tile>
 <tile id="16" type="money">
  <image width="200" height="128" source="pretentiousness-and-piracy/bank.svg"/>
 </tile>
 <tile id="17" type="heart">
  <image width="200" height="128" source="pretentiousness-and-piracy/ball.svg"/>
 </tile>
</tileset>
