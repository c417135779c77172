<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="Playground" tilewidth="1456" tileheight="936" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="cell">
  <image width="104" height="104" source="tic-tac-foot-playground/cell-lilac.svg"/>
 </tile>
 <tile id="1" type="cell">
  <image width="104" height="104" source="tic-tac-foot-playground/cell-mint.svg"/>
 </tile>
 <tile id="2" type="cell">
  <image width="104" height="104" source="tic-tac-foot-playground/cell-lemon.svg"/>
 </tile>
 <tile id="3">
  <image width="1456" height="936" source="tic-tac-foot-playground/yard.svg"/>
 </tile>
 <tile id="4">
  <image width="104" height="104" source="tic-tac-foot-playground/drain.svg"/>
 </tile>
 <tile id="5">
  <image width="104" height="104" source="tic-tac-foot-playground/ball.svg"/>
 </tile>
 <tile id="6">
  <image width="104" height="104" source="tic-tac-foot-playground/sun.svg"/>
 </tile>
 <tile id="7">
  <image width="60" height="16" source="tic-tac-foot/chalk-pink.svg"/>
 </tile>
 <tile id="8">
  <image width="60" height="16" source="tic-tac-foot/chalk-yellow.svg"/>
 </tile>
 <tile id="9">
  <image width="50" height="90" source="tic-tac-foot/footprint.svg"/>
 </tile>
</tileset>
