<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Classroom" tilewidth="1040" tileheight="624" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="cell">
  <image width="104" height="104" source="tic-tac-foot/cell-1.svg"/>
 </tile>
 <tile id="1" type="cell">
  <image width="104" height="104" source="tic-tac-foot/cell-2.svg"/>
 </tile>
 <tile id="2" type="cell">
  <image width="104" height="104" source="tic-tac-foot/cell-3.svg"/>
 </tile>
 <tile id="3">
  <image width="1040" height="624" source="tic-tac-foot/blackboard.svg"/>
 </tile>
 <tile id="4">
  <image width="60" height="16" source="tic-tac-foot/chalk-white.svg"/>
 </tile>
 <tile id="5">
  <image width="60" height="16" source="tic-tac-foot/chalk-pink.svg"/>
 </tile>
 <tile id="6">
  <image width="60" height="16" source="tic-tac-foot/chalk-yellow.svg"/>
 </tile>
 <tile id="7">
  <image width="112" height="40" source="tic-tac-foot/duster.svg"/>
 </tile>
 <tile id="8">
  <image width="54" height="56" source="tic-tac-foot/apple.svg"/>
 </tile>
 <tile id="9">
  <image width="50" height="90" source="tic-tac-foot/footprint.svg"/>
 </tile>
 <tile id="10">
  <image width="120" height="58" source="tic-tac-foot/plane.svg"/>
 </tile>
</tileset>
