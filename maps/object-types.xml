<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="ape" color="#ffe066" />
 <objecttype name="bennets" color="#ff8ac2" />
 <objecttype name="block" color="#ffc247" />
 <objecttype name="blue" color="#6fb0ff" />
 <objecttype name="branch" color="#fff08a" />
 <objecttype name="bridge" color="#4fd8ff" />
 <objecttype name="catherine" color="#8fa8ff">
  <property name="gift" type="int" default="500" />
 </objecttype>
 <objecttype name="cell" color="#c9d4e8" />
 <objecttype name="city" color="#f59bff" />
 <objecttype name="court" color="#ffc247" />
 <objecttype name="dice" color="#8ff5e3" />
 <objecttype name="end" color="#4be3c1" />
 <objecttype name="field" color="#c9d4e8">
  <property name="colour" type="string" default="grey" propertytype="field colour" />
 </objecttype>
 <objecttype name="fumble" color="#4be3c1" />
 <objecttype name="girder" color="#c9d4e8" />
 <objecttype name="green" color="#6fe08a" />
 <objecttype name="heart" color="#ffa45c" />
 <objecttype name="home" color="#c9d4e8">
  <property name="suitor" type="string" default="darcy" propertytype="home suitor" />
  <property name="salary" type="int" default="50" />
  <property name="price" type="int" default="250" />
  <property name="value" type="int" default="125" />
  <property name="rent" type="int" default="25" />
  <property name="room" type="int" default="4" />
 </objecttype>
 <objecttype name="jump" color="#4fd8ff" />
 <objecttype name="ladder" color="#4fd8ff" />
 <objecttype name="lane" color="#ffc247" />
 <objecttype name="ledger" color="#ffc247" />
 <objecttype name="loop" color="#7dffa0">
  <property name="side" type="string" default="white" propertytype="loop side" />
  <property name="purse" type="int" default="500" />
  <property name="heart-price" type="int" default="500" />
 </objecttype>
 <objecttype name="lot" color="#4be3c1">
  <property name="price" type="int" default="250" />
  <property name="value" type="int" default="125" />
  <property name="rent" type="int" default="25" />
  <property name="room" type="int" default="4" />
  <property name="prime-price" type="int" default="1000" />
  <property name="prime-value" type="int" default="500" />
 </objecttype>
 <objecttype name="magpie" color="#d7f05a" />
 <objecttype name="money" color="#d7f05a">
  <property name="bonus" type="int" default="100" />
 </objecttype>
 <objecttype name="pad" color="#ff8ac2">
  <property name="side" type="string" default="white" propertytype="loop side" />
 </objecttype>
 <objecttype name="path" color="#7dffa0" />
 <objecttype name="pirate" color="#f59bff">
  <property name="loot" type="int" default="500" />
 </objecttype>
 <objecttype name="port" color="#4be3c1">
  <property name="colour" type="string" default="grey" propertytype="field colour" />
 </objecttype>
 <objecttype name="princess" color="#ffffff" />
 <objecttype name="quake" color="#8fa8ff" />
 <objecttype name="red" color="#ff7a7a" />
 <objecttype name="refinery" color="#8fa8ff" />
 <objecttype name="rock" color="#d7f05a" />
 <objecttype name="route" color="#7dffa0">
  <property name="colour" type="string" default="grey" propertytype="route colour" />
  <property name="double" type="string" default="none" propertytype="route double" />
  <property name="length" type="int" default="0" />
 </objecttype>
 <objecttype name="sling" color="#ff8ac2" />
 <objecttype name="space" color="#c9d4e8">
  <property name="move" type="int" default="0" />
  <property name="repeat" type="bool" default="false" />
  <property name="miss" type="int" default="0" />
  <property name="again" type="bool" default="false" />
  <property name="card" type="bool" default="false" />
  <property name="safe" type="bool" default="false" />
 </objecttype>
 <objecttype name="start" color="#f59bff" />
 <objecttype name="ticket" color="#ffd9a8">
  <property name="own-points" type="int" default="0" />
 </objecttype>
 <objecttype name="white" color="#c9d4e8" />
 <objecttype name="yard" color="#ff8ac2" />
</objecttypes>
