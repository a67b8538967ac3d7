<div class="page"><h1>Patience</h1></div>
