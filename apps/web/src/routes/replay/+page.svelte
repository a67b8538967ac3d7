<div class="page"><h1>Replay</h1></div>
