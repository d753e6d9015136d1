<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Alert</name>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>The server %1 did not start</source>
        <translation>El servidor %1 no se inició</translation>
    </message>
    <message>
        <source>The log is not reaching %1</source>
        <translation>El registro no llega a %1</translation>
    </message>
    <message>
        <source>Your scanner rules are not valid</source>
        <translation>Sus reglas del escáner no son válidas</translation>
    </message>
    <message>
        <source>The log differs from what was sent to %1</source>
        <translation>El registro difiere de lo que se envió a %1</translation>
    </message>
    <message>
        <source>A payload of event %1 was changed before it was erased</source>
        <translation>Un contenido del evento %1 se modificó antes de borrarse</translation>
    </message>
    <message>
        <source>An alert of the kind %1</source>
        <translation>Una alerta de tipo %1</translation>
    </message>
    <message>
        <source>The server %1 changed its tool %2</source>
        <translation>El servidor %1 cambió su herramienta %2</translation>
    </message>
    <message>
        <source>%1 was given text aimed at its model, in %2</source>
        <translation>%1 recibió texto dirigido a su modelo, en %2</translation>
    </message>
    <message>
        <source>%1 made a request that a guard objects to</source>
        <translation>%1 hizo una solicitud a la que se opone un guardián</translation>
    </message>
    <message>
        <source>%1 could send private data to %2 unseen</source>
        <translation>%1 podría enviar datos privados a %2 sin que se vea</translation>
    </message>
    <message>
        <source>%1 was about to send text from %2</source>
        <translation>%1 iba a enviar texto de %2</translation>
    </message>
    <message>
        <source>%1 reached its limit on %2</source>
        <translation>%1 alcanzó su límite de %2</translation>
    </message>
    <message>
        <source>%1 keeps being refused</source>
        <translation>%1 recibe un rechazo tras otro</translation>
    </message>
    <message>
        <source>%1 is going round in a loop</source>
        <translation>%1 está atrapado en un bucle</translation>
    </message>
    <message>
        <source>%1 is not acting as it used to</source>
        <translation>%1 no se comporta como antes</translation>
    </message>
</context>
<context>
    <name>AlertSection</name>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Show all with this kind of alert</source>
        <translation>Mostrar todas con este tipo de alerta</translation>
    </message>
    <message>
        <source>Show every call that an alert of the kind %1 concerns</source>
        <translation>Mostrar todas las llamadas afectadas por una alerta de tipo %1</translation>
    </message>
    <message>
        <source>Found %1 · rule %2</source>
        <translation>Encontrado: %1 · regla %2</translation>
    </message>
    <message>
        <source>Told</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Text aimed at the model</source>
        <translation>Texto dirigido al modelo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Show the call that read it</source>
        <translation>Mostrar la llamada que lo leyó</translation>
    </message>
    <message>
        <source>A command with no sandbox</source>
        <translation>Un comando sin sandbox</translation>
    </message>
    <message>
        <source>A file outside the workspace</source>
        <translation>Un archivo fuera del espacio de trabajo</translation>
    </message>
    <message>
        <source>In a folder outside the workspace</source>
        <translation>En una carpeta fuera del espacio de trabajo</translation>
    </message>
    <message>
        <source>A private server</source>
        <translation>Un servidor privado</translation>
    </message>
    <message>
        <source>A watched file</source>
        <translation>Un archivo vigilado</translation>
    </message>
    <message>
        <source>It looks like a credential</source>
        <translation>Parece una credencial</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>Datos privados</translation>
    </message>
    <message>
        <source>Encrypted: Gatehouse cannot see what is sent</source>
        <translation>Cifrado: Gatehouse no puede ver lo que se envía</translation>
    </message>
    <message>
        <source>As plain text</source>
        <translation>Como texto sin formato</translation>
    </message>
    <message>
        <source>URL-encoded</source>
        <translation>Con codificación URL</translation>
    </message>
    <message>
        <source>Encoded as %1</source>
        <translation>Codificado como %1</translation>
    </message>
</context>
<context>
    <name>ArgumentView</name>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
</context>
<context>
    <name>BinaryPart</name>
    <message>
        <source>Binary data</source>
        <translation>Datos binarios</translation>
    </message>
    <message>
        <source>Show picture</source>
        <translation>Mostrar imagen</translation>
    </message>
    <message>
        <source>It is over %1 pixels wide or high, and is not shown.</source>
        <translation>Supera los %1 píxeles de ancho o de alto, y no se muestra.</translation>
    </message>
    <message>
        <source>It cannot be read as such a picture.</source>
        <translation>No se puede leer como una imagen de ese tipo.</translation>
    </message>
    <message>
        <source>The server’s picture</source>
        <translation>La imagen del servidor</translation>
    </message>
</context>
<context>
    <name>BlockedSection</name>
    <message>
        <source>Why it was blocked</source>
        <translation>Por qué se bloqueó</translation>
    </message>
    <message>
        <source>What would allow it</source>
        <translation>Qué lo permitiría</translation>
    </message>
    <message>
        <source>Add rule…</source>
        <translation>Añadir regla…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>It could not make the system call %1</source>
        <translation>No pudo hacer la llamada al sistema %1</translation>
    </message>
    <message>
        <source>It could not use %1</source>
        <translation>No pudo usar %1</translation>
    </message>
    <message>
        <source>It started too many processes</source>
        <translation>Inició demasiados procesos</translation>
    </message>
    <message>
        <source>It ran out of time</source>
        <translation>Se le agotó el tiempo</translation>
    </message>
    <message>
        <source>It printed too much</source>
        <translation>Produjo demasiada salida</translation>
    </message>
    <message>
        <source>It took too much memory</source>
        <translation>Usó demasiada memoria</translation>
    </message>
    <message>
        <source>It was slowed down to its share of the CPU</source>
        <translation>Se ralentizó hasta su cuota de CPU</translation>
    </message>
    <message>
        <source>It took too much disk space</source>
        <translation>Usó demasiado espacio en disco</translation>
    </message>
    <message>
        <source>It was slowed down to its share of the disk</source>
        <translation>Se ralentizó hasta su cuota de disco</translation>
    </message>
    <message>
        <source>It made too many calls</source>
        <translation>Hizo demasiadas llamadas</translation>
    </message>
    <message>
        <source>It sent too much</source>
        <translation>Envió demasiados datos</translation>
    </message>
    <message>
        <source>It could not run the command</source>
        <translation>No pudo ejecutar el comando</translation>
    </message>
    <message>
        <source>It could not run the command with no sandbox</source>
        <translation>No pudo ejecutar el comando sin sandbox</translation>
    </message>
    <message>
        <source>It could not read %1</source>
        <translation>No pudo leer %1</translation>
    </message>
    <message>
        <source>It could not change %1</source>
        <translation>No pudo modificar %1</translation>
    </message>
    <message>
        <source>It could not apply its changes</source>
        <translation>No pudo aplicar sus cambios</translation>
    </message>
    <message>
        <source>It could not reach %1</source>
        <translation>No pudo conectar con %1</translation>
    </message>
    <message>
        <source>It could not open port %1</source>
        <translation>No pudo abrir el puerto %1</translation>
    </message>
    <message>
        <source>It could not use the secret %1</source>
        <translation>No pudo usar el secreto %1</translation>
    </message>
    <message>
        <source>It could not call %1</source>
        <translation>No pudo llamar a %1</translation>
    </message>
    <message>
        <source>It could not start the agent %1</source>
        <translation>No pudo iniciar el agente %1</translation>
    </message>
</context>
<context>
    <name>CallRow</name>
    <message>
        <source>Wants to call %1</source>
        <translation>Quiere llamar a %1</translation>
    </message>
    <message>
        <source>Calling %1</source>
        <translation>Llamando a %1</translation>
    </message>
    <message>
        <source>Called %1</source>
        <translation>Llamó a %1</translation>
    </message>
    <message>
        <source>Tried to call %1</source>
        <translation>Intentó llamar a %1</translation>
    </message>
    <message>
        <source>Wants to run %1</source>
        <translation>Quiere ejecutar %1</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>Ejecutando %1</translation>
    </message>
    <message>
        <source>Ran %1</source>
        <translation>Ejecutó %1</translation>
    </message>
    <message>
        <source>Tried to run %1</source>
        <translation>Intentó ejecutar %1</translation>
    </message>
    <message>
        <source>Wants to fetch %1</source>
        <translation>Quiere obtener %1</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>Obteniendo %1</translation>
    </message>
    <message>
        <source>Fetched %1</source>
        <translation>Obtuvo %1</translation>
    </message>
    <message>
        <source>Tried to fetch %1</source>
        <translation>Intentó obtener %1</translation>
    </message>
    <message>
        <source>Wants the output of %1</source>
        <translation>Quiere la salida de %1</translation>
    </message>
    <message>
        <source>Reading the output of %1</source>
        <translation>Leyendo la salida de %1</translation>
    </message>
    <message>
        <source>Read the output of %1</source>
        <translation>Leyó la salida de %1</translation>
    </message>
    <message>
        <source>Tried to read the output of %1</source>
        <translation>Intentó leer la salida de %1</translation>
    </message>
    <message>
        <source>Wants to stop %1</source>
        <translation>Quiere detener %1</translation>
    </message>
    <message>
        <source>Stopping %1</source>
        <translation>Deteniendo %1</translation>
    </message>
    <message>
        <source>Stopped %1</source>
        <translation>Detuvo %1</translation>
    </message>
    <message>
        <source>Tried to stop %1</source>
        <translation>Intentó detener %1</translation>
    </message>
    <message>
        <source>Wants to read %1</source>
        <translation>Quiere leer %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Leyó %1</translation>
    </message>
    <message>
        <source>Tried to read %1</source>
        <translation>Intentó leer %1</translation>
    </message>
    <message>
        <source>Wants to write %1</source>
        <translation>Quiere escribir %1</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Escribió %1</translation>
    </message>
    <message>
        <source>Tried to write %1</source>
        <translation>Intentó escribir %1</translation>
    </message>
    <message>
        <source>Wants to edit %1</source>
        <translation>Quiere editar %1</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>Editando %1</translation>
    </message>
    <message>
        <source>Edited %1</source>
        <translation>Editó %1</translation>
    </message>
    <message>
        <source>Tried to edit %1</source>
        <translation>Intentó editar %1</translation>
    </message>
    <message>
        <source>Wants to list %1</source>
        <translation>Quiere listar %1</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>Listando %1</translation>
    </message>
    <message>
        <source>Listed %1</source>
        <translation>Listó %1</translation>
    </message>
    <message>
        <source>Tried to list %1</source>
        <translation>Intentó listar %1</translation>
    </message>
    <message>
        <source>Wants to search for %1</source>
        <translation>Quiere buscar %1</translation>
    </message>
    <message>
        <source>Searching for %1</source>
        <translation>Buscando %1</translation>
    </message>
    <message>
        <source>Searched for %1</source>
        <translation>Buscó %1</translation>
    </message>
    <message>
        <source>Tried to search for %1</source>
        <translation>Intentó buscar %1</translation>
    </message>
    <message>
        <source>Wants to connect to %1</source>
        <translation>Quiere conectarse a %1</translation>
    </message>
    <message>
        <source>Asking to connect to %1</source>
        <translation>Pidiendo conectarse a %1</translation>
    </message>
    <message>
        <source>May connect to %1</source>
        <translation>Puede conectarse a %1</translation>
    </message>
    <message>
        <source>Asked to connect to %1</source>
        <translation>Pidió conectarse a %1</translation>
    </message>
    <message>
        <source>Wants to open port %1</source>
        <translation>Quiere abrir el puerto %1</translation>
    </message>
    <message>
        <source>Opening port %1</source>
        <translation>Abriendo el puerto %1</translation>
    </message>
    <message>
        <source>Opened port %1</source>
        <translation>Abrió el puerto %1</translation>
    </message>
    <message>
        <source>Asked to open port %1</source>
        <translation>Pidió abrir el puerto %1</translation>
    </message>
    <message>
        <source>Wants to use the secret %1</source>
        <translation>Quiere usar el secreto %1</translation>
    </message>
    <message>
        <source>Asking to use the secret %1</source>
        <translation>Pidiendo usar el secreto %1</translation>
    </message>
    <message>
        <source>May use the secret %1</source>
        <translation>Puede usar el secreto %1</translation>
    </message>
    <message>
        <source>Asked to use the secret %1</source>
        <translation>Pidió usar el secreto %1</translation>
    </message>
    <message>
        <source>Wants access to %1</source>
        <translation>Quiere acceso a %1</translation>
    </message>
    <message>
        <source>Asking for access to %1</source>
        <translation>Pidiendo acceso a %1</translation>
    </message>
    <message>
        <source>Got access to %1</source>
        <translation>Obtuvo acceso a %1</translation>
    </message>
    <message>
        <source>Asked for access to %1</source>
        <translation>Pidió acceso a %1</translation>
    </message>
    <message>
        <source>Wants to start the agent %1</source>
        <translation>Quiere iniciar el agente %1</translation>
    </message>
    <message>
        <source>Running the agent %1</source>
        <translation>Ejecutando el agente %1</translation>
    </message>
    <message>
        <source>Ran the agent %1</source>
        <translation>Ejecutó el agente %1</translation>
    </message>
    <message>
        <source>Tried to start the agent %1</source>
        <translation>Intentó iniciar el agente %1</translation>
    </message>
    <message>
        <source>Wants a review of “%1”</source>
        <translation>Quiere una revisión de «%1»</translation>
    </message>
    <message>
        <source>Submitting “%1”</source>
        <translation>Entregando «%1»</translation>
    </message>
    <message>
        <source>Submitted “%1”</source>
        <translation>Entregó «%1»</translation>
    </message>
    <message>
        <source>Asked for a review of “%1”</source>
        <translation>Pidió una revisión de «%1»</translation>
    </message>
    <message>
        <source>Wants to call %1 on %2</source>
        <translation>Quiere llamar a %1 en %2</translation>
    </message>
    <message>
        <source>Calling %1 on %2</source>
        <translation>Llamando a %1 en %2</translation>
    </message>
    <message>
        <source>Called %1 on %2</source>
        <translation>Llamó a %1 en %2</translation>
    </message>
    <message>
        <source>Tried to call %1 on %2</source>
        <translation>Intentó llamar a %1 en %2</translation>
    </message>
    <message>
        <source>Wants to start the server %2</source>
        <translation>Quiere iniciar el servidor %2</translation>
    </message>
    <message>
        <source>Running the server %2</source>
        <translation>Ejecutando el servidor %2</translation>
    </message>
    <message>
        <source>Ran the server %2</source>
        <translation>Ejecutó el servidor %2</translation>
    </message>
    <message>
        <source>Tried to run the server %2</source>
        <translation>Intentó ejecutar el servidor %2</translation>
    </message>
    <message>
        <source>Wants to read %1 from %2</source>
        <translation>Quiere leer %1 de %2</translation>
    </message>
    <message>
        <source>Reading %1 from %2</source>
        <translation>Leyendo %1 de %2</translation>
    </message>
    <message>
        <source>Read %1 from %2</source>
        <translation>Leyó %1 de %2</translation>
    </message>
    <message>
        <source>Tried to read %1 from %2</source>
        <translation>Intentó leer %1 de %2</translation>
    </message>
    <message>
        <source>Wants to follow %1 on %2</source>
        <translation>Quiere seguir %1 en %2</translation>
    </message>
    <message>
        <source>Subscribing to %1 on %2</source>
        <translation>Suscribiéndose a %1 en %2</translation>
    </message>
    <message>
        <source>Subscribed to %1 on %2</source>
        <translation>Se suscribió a %1 en %2</translation>
    </message>
    <message>
        <source>Tried to follow %1 on %2</source>
        <translation>Intentó seguir %1 en %2</translation>
    </message>
    <message>
        <source>Wants the prompt %1 from %2</source>
        <translation>Quiere el prompt %1 de %2</translation>
    </message>
    <message>
        <source>Getting the prompt %1 from %2</source>
        <translation>Obteniendo el prompt %1 de %2</translation>
    </message>
    <message>
        <source>Got the prompt %1 from %2</source>
        <translation>Obtuvo el prompt %1 de %2</translation>
    </message>
    <message>
        <source>Asked %2 for the prompt %1</source>
        <translation>Pidió a %2 el prompt %1</translation>
    </message>
    <message>
        <source>a tool without a name</source>
        <translation>una herramienta sin nombre</translation>
    </message>
    <message>
        <source>Part of a call to %1</source>
        <translation>Parte de una llamada a %1</translation>
    </message>
    <message>
        <source> and more</source>
        <translation> y más</translation>
    </message>
    <message>
        <source>Unsandboxed</source>
        <translation>Sin sandbox</translation>
    </message>
    <message>
        <source>hooked</source>
        <translation>con hooks</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en curso</translation>
    </message>
    <message>
        <source>Event %1 cannot be read</source>
        <translation>No se puede leer el evento %1</translation>
    </message>
    <message>
        <source>could not reach %1</source>
        <translation>no pudo conectar con %1</translation>
    </message>
    <message>
        <source>wants to connect to %1</source>
        <translation>quiere conectarse a %1</translation>
    </message>
    <message>
        <source>wants to open port %1</source>
        <translation>quiere abrir el puerto %1</translation>
    </message>
    <message>
        <source>wants the secret %1</source>
        <translation>quiere el secreto %1</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>tiempo agotado</translation>
    </message>
    <message>
        <source>no result reported</source>
        <translation>sin resultado notificado</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpida</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelada</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>código de salida %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
</context>
<context>
    <name>ChangeRow</name>
    <message>
        <source>%1 to look at</source>
        <translation>%1 por mirar</translation>
    </message>
    <message>
        <source>All ticked</source>
        <translation>Todo marcado</translation>
    </message>
    <message>
        <source>%1 ticked</source>
        <translation>Marcados: %1</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>Antes %1</translation>
    </message>
    <message>
        <source>Stays staged until %1 is ticked</source>
        <translation>Sigue en espera hasta que se marque %1</translation>
    </message>
    <message>
        <source>Just arrived</source>
        <translation>Recién llegado</translation>
    </message>
    <message>
        <source>Changed again</source>
        <translation>Cambió de nuevo</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>Ready</source>
        <translation>Listos</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>Arrive as commits</source>
        <translation>Llegan como commits</translation>
    </message>
    <message>
        <source>Risky</source>
        <translation>De riesgo</translation>
    </message>
    <message>
        <source>Each needs its own yes</source>
        <translation>Cada uno exige su sí</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Cannot be applied yet</source>
        <translation>Aún no aplicables</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegados</translation>
    </message>
    <message>
        <source>Never applied</source>
        <translation>Nunca se aplican</translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation>Ignorados por git</translation>
    </message>
    <message>
        <source>Stay unless ticked</source>
        <translation>Solo si se marcan</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln commits</source>
        <translation>
            <numerusform>%Ln commit</numerusform>
            <numerusform>%Ln commits</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renombrado</translation>
    </message>
    <message>
        <source>Moves %1 forward</source>
        <translation>Hace avanzar %1</translation>
    </message>
    <message>
        <source>Lands on a new branch, %1</source>
        <translation>Va a una rama nueva, %1</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>It cannot be applied, only discarded.</source>
        <translation>No se puede aplicar, solo descartar.</translation>
    </message>
    <message>
        <source>Edit your file until both changes fit, or discard the agent’s and have it try again.</source>
        <translation>Edite su archivo hasta que encajen ambos cambios, o descarte el del agente y pídale que lo intente de nuevo.</translation>
    </message>
    <message>
        <source>Read it before you tick its box.</source>
        <translation>Léalo antes de marcar su casilla.</translation>
    </message>
    <message>
        <source>You changed this file too.</source>
        <translation>Usted también modificó este archivo.</translation>
    </message>
    <message>
        <source>Both changes fit, and Apply keeps both.</source>
        <translation>Ambos cambios encajan, y «Aplicar» conserva los dos.</translation>
    </message>
</context>
<context>
    <name>DangerBand</name>
    <message>
        <source>NO SANDBOX</source>
        <translation>SIN SANDBOX</translation>
    </message>
    <message>
        <source>This request has ended.</source>
        <translation>Esta solicitud ha terminado.</translation>
    </message>
</context>
<context>
    <name>DecisionSection</name>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Show the call that asked</source>
        <translation>Mostrar la llamada que preguntó</translation>
    </message>
    <message>
        <source>What the person saw cannot be shown. %1</source>
        <translation>No se puede mostrar lo que vio la persona. %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>The agent’s claim, not verified: “%1”</source>
        <translation>Lo que afirma el agente, sin verificar: «%1»</translation>
    </message>
    <message>
        <source>See what the person saw</source>
        <translation>Ver lo que vio la persona</translation>
    </message>
    <message>
        <source>Open the request as it was recorded</source>
        <translation>Abrir la solicitud tal como se registró</translation>
    </message>
    <message>
        <source>What the person saw</source>
        <translation>Lo que vio la persona</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This is the request as it was recorded. It cannot be answered here.</source>
        <translation>Esta es la solicitud tal como se registró. No se puede responder aquí.</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>La solicitud</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>Nobody has answered yet.</source>
        <translation>Nadie ha respondido todavía.</translation>
    </message>
    <message>
        <source> with %1</source>
        <translation> con %1</translation>
    </message>
    <message>
        <source>Tried by %1</source>
        <translation>Lo intentó %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regla: %1</translation>
    </message>
    <message>
        <source>Answered at %1. %2</source>
        <translation>Respondida: %1. %2</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>Only for calls with %1</source>
        <translation>Solo para llamadas con %1</translation>
    </message>
    <message>
        <source>Message to the agent: “%1”</source>
        <translation>Mensaje al agente: «%1»</translation>
    </message>
    <message>
        <source>By %1, in the console</source>
        <translation>Por %1, en la consola</translation>
    </message>
    <message>
        <source>By %1, on the command line</source>
        <translation>Por %1, en la línea de comandos</translation>
    </message>
    <message>
        <source>No answer came in time</source>
        <translation>No hubo respuesta a tiempo</translation>
    </message>
    <message>
        <source>The agent stopped waiting</source>
        <translation>El agente dejó de esperar</translation>
    </message>
    <message>
        <source>By a remembered answer</source>
        <translation>Por una respuesta recordada</translation>
    </message>
    <message>
        <source>Once, after %1</source>
        <translation>Una vez, tras %1</translation>
    </message>
    <message>
        <source>For the session, after %1</source>
        <translation>Para la sesión, tras %1</translation>
    </message>
    <message>
        <source>For a set time, after %1</source>
        <translation>Por un tiempo fijo, tras %1</translation>
    </message>
    <message>
        <source>Until revoked, after %1</source>
        <translation>Hasta que se revoque, tras %1</translation>
    </message>
    <message>
        <source>Make the system call %1</source>
        <translation>Hacer la llamada al sistema %1</translation>
    </message>
    <message>
        <source>Start the server %1</source>
        <translation>Iniciar el servidor %1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Llamar a %1</translation>
    </message>
    <message>
        <source>Run the command</source>
        <translation>Ejecutar el comando</translation>
    </message>
    <message>
        <source>Run the command, with no sandbox</source>
        <translation>Ejecutar el comando, sin sandbox</translation>
    </message>
    <message>
        <source>Run the command outside the sandbox</source>
        <translation>Ejecutar el comando fuera del sandbox</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Leer %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modificar %1</translation>
    </message>
    <message>
        <source>Apply changes to %1</source>
        <translation>Aplicar cambios a %1</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Conectarse a %1</translation>
    </message>
    <message>
        <source>Reach %1 at %2</source>
        <translation>Conectar con %1 en %2</translation>
    </message>
    <message>
        <source>Open port %1</source>
        <translation>Abrir el puerto %1</translation>
    </message>
    <message>
        <source>Use the secret %1</source>
        <translation>Usar el secreto %1</translation>
    </message>
    <message>
        <source>Start the agent %1</source>
        <translation>Iniciar el agente %1</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>No line break at the end</source>
        <translation>Sin salto de línea al final</translation>
    </message>
    <message>
        <source>New link, to:</source>
        <translation>Enlace nuevo, a:</translation>
    </message>
    <message>
        <source>New file, executable</source>
        <translation>Archivo nuevo, ejecutable</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Archivo nuevo</translation>
    </message>
    <message>
        <source>Deleted link, to:</source>
        <translation>Enlace eliminado, a:</translation>
    </message>
    <message>
        <source>Deleted file</source>
        <translation>Archivo eliminado</translation>
    </message>
    <message>
        <source>Now executable</source>
        <translation>Ahora es ejecutable</translation>
    </message>
    <message>
        <source>No longer executable</source>
        <translation>Ya no es ejecutable</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Renombrado; antes %1</translation>
    </message>
    <message>
        <source>Not text, so its contents are not shown</source>
        <translation>No es texto, así que no se muestra su contenido</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Líneas %1 a %2</translation>
    </message>
    <message>
        <source>%1, after “%2”</source>
        <translation>%1, tras «%2»</translation>
    </message>
</context>
<context>
    <name>DiffRequest</name>
    <message>
        <source>%1 is too large to compare</source>
        <translation>%1 es demasiado grande para compararlo</translation>
    </message>
    <message>
        <source>%1 is a new folder</source>
        <translation>%1 es una carpeta nueva</translation>
    </message>
    <message>
        <source>The folder %1 is deleted</source>
        <translation>Se elimina la carpeta %1</translation>
    </message>
    <message>
        <source>The folder %1 is new, or has new permissions</source>
        <translation>La carpeta %1 es nueva o tiene permisos nuevos</translation>
    </message>
    <message>
        <source>No line differs from what you have now</source>
        <translation>Ninguna línea difiere de lo que tiene ahora</translation>
    </message>
</context>
<context>
    <name>EffectsSection</name>
    <message>
        <source>Files read</source>
        <translation>Leídos</translation>
    </message>
    <message>
        <source>Files changed</source>
        <translation>Modificados</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Aplicados</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>It ran on a kernel of its own, so which programs it started and which files it read is not recorded.</source>
        <translation>Se ejecutó en un núcleo propio, así que no se registra qué programas inició ni qué archivos leyó.</translation>
    </message>
    <message>
        <source>Of the files that it read, only watched ones are recorded.</source>
        <translation>De los archivos que leyó, solo se registran los vigilados.</translation>
    </message>
    <message>
        <source>Which files it read is not recorded.</source>
        <translation>No se registra qué archivos leyó.</translation>
    </message>
    <message>
        <source>Some of its opens were left out of the record.</source>
        <translation>Algunas de sus aperturas de archivos no se registraron.</translation>
    </message>
    <message>
        <source>, as %1</source>
        <translation>, como %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>%1 · opened for writing by %3</source>
        <translation>%1 · abierto para escritura por %3</translation>
    </message>
    <message>
        <source>%1 · run by %3</source>
        <translation>%1 · ejecutado por %3</translation>
    </message>
    <message>
        <source>%1 · renamed to %2 by %3</source>
        <translation>%1 · renombrado a %2 por %3</translation>
    </message>
    <message>
        <source>%1 · linked as %2 by %3</source>
        <translation>%1 · enlazado como %2 por %3</translation>
    </message>
    <message>
        <source>%1 · opened by %3</source>
        <translation>%1 · abierto por %3</translation>
    </message>
    <message>
        <source>%1 · added</source>
        <translation>%1 · añadido</translation>
    </message>
    <message>
        <source>%1 · deleted</source>
        <translation>%1 · eliminado</translation>
    </message>
    <message>
        <source>%1 · renamed from %2</source>
        <translation>%1 · renombrado; antes %2</translation>
    </message>
    <message>
        <source>%1 · modified</source>
        <translation>%1 · modificado</translation>
    </message>
</context>
<context>
    <name>ExchangeSection</name>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>The start of this call is not among these events.</source>
        <translation>El inicio de esta llamada no está entre estos eventos.</translation>
    </message>
    <message>
        <source>Sent with it as _meta</source>
        <translation>Enviado con ella como _meta</translation>
    </message>
    <message>
        <source>No arguments.</source>
        <translation>Sin argumentos.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Messages relayed</source>
        <translation>Mensajes retransmitidos</translation>
    </message>
    <message>
        <source>%1 · from the client</source>
        <translation>%1 · del cliente</translation>
    </message>
    <message>
        <source>%1 · from the server</source>
        <translation>%1 · del servidor</translation>
    </message>
    <message>
        <source>There are %1. “gatehouse log --call %2” prints them all.</source>
        <translation>Hay %1. «gatehouse log --call %2» los muestra todos.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada estándar</translation>
    </message>
    <message>
        <source>Output · exit code %1</source>
        <translation>Salida · código de salida %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Error estándar</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Ninguna.</translation>
    </message>
    <message>
        <source>The end of this call is not among these events.</source>
        <translation>El final de esta llamada no está entre estos eventos.</translation>
    </message>
    <message>
        <source>None recorded yet.</source>
        <translation>Aún no se ha registrado ninguna.</translation>
    </message>
    <message>
        <source>The server answered with an error.</source>
        <translation>El servidor respondió con un error.</translation>
    </message>
    <message>
        <source>The server says that the call failed.</source>
        <translation>El servidor dice que la llamada falló.</translation>
    </message>
    <message>
        <source>Structured result</source>
        <translation>Resultado estructurado</translation>
    </message>
    <message>
        <source>That is the start of %1. “gatehouse show %2” prints it all.</source>
        <translation>Es el principio de %1. «gatehouse show %2» lo muestra todo.</translation>
    </message>
</context>
<context>
    <name>FamilySection</name>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>this session</source>
        <translation>esta sesión</translation>
    </message>
    <message>
        <source>started by this call</source>
        <translation>iniciado por esta llamada</translation>
    </message>
    <message>
        <source>Show every call of this session of %1</source>
        <translation>Mostrar todas las llamadas de esta sesión de %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>Paths: %1</source>
        <translation>Rutas: %1</translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation>Hosts: %1</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>Herramientas: %1</translation>
    </message>
    <message>
        <source>Only its task</source>
        <translation>Solo su tarea</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>the agent has no such server in this workspace; name a tool as SERVER__TOOL</source>
        <translation>el agente no tiene ese servidor en este espacio de trabajo; indique una herramienta como SERVIDOR__HERRAMIENTA</translation>
    </message>
    <message>
        <source>with writes = &quot;%1&quot; nothing is staged; choose “write to”</source>
        <translation>con writes = &quot;%1&quot; nada queda en espera; elija «escribir en»</translation>
    </message>
    <message>
        <source>An agent has run_outside only if the policy sets outside = true.</source>
        <translation>Un agente solo tiene run_outside si la política establece outside = true.</translation>
    </message>
    <message>
        <source>The policy does not list this secret among the agent’s secrets.</source>
        <translation>La política no incluye este secreto entre los del agente.</translation>
    </message>
    <message>
        <source>The server’s table does not list this secret.</source>
        <translation>La tabla del servidor no incluye este secreto.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>Rule %1 in %2</source>
        <translation>Regla %1 en %2</translation>
    </message>
    <message>
        <source>It would be allowed.</source>
        <translation>Se permitiría.</translation>
    </message>
    <message>
        <source>It would be denied.</source>
        <translation>Se denegaría.</translation>
    </message>
    <message>
        <source>You would be asked.</source>
        <translation>Se le preguntaría.</translation>
    </message>
    <message>
        <source>You would be asked, every time.</source>
        <translation>Se le preguntaría cada vez.</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>You answered earlier: %1.</source>
        <translation>Ya respondió antes: %1.</translation>
    </message>
    <message>
        <source>Remembered answer %1 · %2</source>
        <translation>Respuesta recordada %1 · %2</translation>
    </message>
    <message>
        <source>You would be asked only about what is left staged.</source>
        <translation>Solo se le preguntaría por lo que quede en espera.</translation>
    </message>
    <message>
        <source>It would be denied only for what is left staged.</source>
        <translation>Solo se denegaría para lo que quede en espera.</translation>
    </message>
    <message>
        <source>With writes = &quot;auto&quot;, changes are applied as they come unless they are risky.</source>
        <translation>Con writes = &quot;auto&quot;, los cambios se aplican según llegan, salvo que sean de riesgo.</translation>
    </message>
    <message>
        <source>%1 In the live session %2, your answer allows it.</source>
        <translation>%1 En la sesión activa %2, su respuesta lo permite.</translation>
    </message>
    <message>
        <source>%1 In the live session %2, your answer denies it.</source>
        <translation>%1 En la sesión activa %2, su respuesta lo deniega.</translation>
    </message>
    <message>
        <source>%1 · To %2 %3 in the workspace %4</source>
        <translation>%1 · Para %2 %3 en el espacio de trabajo %4</translation>
    </message>
</context>
<context>
    <name>IsolationWords</name>
    <message>
        <source>namespace</source>
        <translation>espacio de nombres</translation>
    </message>
    <message>
        <source>gVisor</source>
        <translation>gVisor</translation>
    </message>
    <message>
        <source>microVM</source>
        <translation>microVM</translation>
    </message>
    <message>
        <source>%1 · shares this computer’s kernel</source>
        <translation>%1 · comparte el núcleo de este equipo</translation>
    </message>
    <message>
        <source>%1 · has a kernel of its own</source>
        <translation>%1 · tiene un núcleo propio</translation>
    </message>
</context>
<context>
    <name>NetworkSection</name>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Abiertos</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>A connection is counted once it has closed.</source>
        <translation>Una conexión se cuenta cuando se ha cerrado.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message numerus="yes">
        <source>%Ln connections</source>
        <translation>
            <numerusform>%Ln conexión</numerusform>
            <numerusform>%Ln conexiones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sent, %2 received</source>
        <translation>%1 enviados, %2 recibidos</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>The secret %1</source>
        <translation>El secreto %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Puerto %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 con error</translation>
    </message>
    <message>
        <source>%1 stopped by the gate</source>
        <translation>detenidas por la compuerta: %1</translation>
    </message>
    <message>
        <source>%1 revoked</source>
        <translation>revocadas: %1</translation>
    </message>
    <message>
        <source>%1 cut</source>
        <translation>cortadas: %1</translation>
    </message>
    <message>
        <source>%1 open to the end</source>
        <translation>abiertas hasta el final: %1</translation>
    </message>
    <message>
        <source>Denied when asked.</source>
        <translation>Se denegó al preguntar.</translation>
    </message>
    <message>
        <source>No answer came in time.</source>
        <translation>No hubo respuesta a tiempo.</translation>
    </message>
    <message>
        <source>The program stopped waiting.</source>
        <translation>El programa dejó de esperar.</translation>
    </message>
    <message>
        <source>Denied by a remembered answer.</source>
        <translation>Se denegó por una respuesta recordada.</translation>
    </message>
</context>
<context>
    <name>NoticeSection</name>
    <message>
        <source>If a pinned tool’s description, schema or annotations change, it asks again.</source>
        <translation>Si cambian la descripción, el esquema o las anotaciones de una herramienta fijada, se vuelve a preguntar.</translation>
    </message>
    <message>
        <source>What the server says of each · not verified</source>
        <translation>Lo que el servidor dice de cada una · sin verificar</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Qué se hizo</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>%1 · at %2</source>
        <translation>%1 · en %2</translation>
    </message>
    <message>
        <source>Commands, output and other text were destroyed for good. Their events remain, and still verify.</source>
        <translation>Los comandos, la salida y otros textos se destruyeron para siempre. Sus eventos permanecen y se siguen pudiendo verificar.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Everything before %1</source>
        <translation>Todo lo anterior a %1</translation>
    </message>
    <message>
        <source>One session</source>
        <translation>Una sesión</translation>
    </message>
    <message>
        <source>One call</source>
        <translation>Una llamada</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>This is one part of a larger erasure.</source>
        <translation>Es una parte de un borrado mayor.</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Tal como se registró</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>%1, in the console</source>
        <translation>%1, en la consola</translation>
    </message>
    <message>
        <source>%1, on the command line</source>
        <translation>%1, en la línea de comandos</translation>
    </message>
    <message>
        <source>The agent, with submit_changes</source>
        <translation>El agente, con submit_changes</translation>
    </message>
    <message>
        <source>Gatehouse, since the policy sets writes = &quot;auto&quot;</source>
        <translation>Gatehouse, porque la política establece writes = &quot;auto&quot;</translation>
    </message>
    <message>
        <source>Gatehouse, which dropped a cache</source>
        <translation>Gatehouse, que descartó una caché</translation>
    </message>
    <message>
        <source>Gatehouse, after a crash</source>
        <translation>Gatehouse, tras un cierre inesperado</translation>
    </message>
    <message>
        <source>Gatehouse, since the policy keeps text for %1</source>
        <translation>Gatehouse, porque la política conserva el texto durante %1</translation>
    </message>
</context>
<context>
    <name>NoticeWords</name>
    <message>
        <source>The tool %1 on %2 has changed</source>
        <translation>La herramienta %1 de %2 ha cambiado</translation>
    </message>
    <message>
        <source>Pinned %1 on %2</source>
        <translation>Se fijó %1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>Pinned %Ln tools of %2</source>
        <translation>
            <numerusform>Se fijó %Ln herramienta de %2</numerusform>
            <numerusform>Se fijaron %Ln herramientas de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted the change to %1 on %2</source>
        <translation>Se aceptó el cambio de %1 en %2</translation>
    </message>
    <message>
        <source>Applied %1 in %2</source>
        <translation>Aplicado: %1 en %2</translation>
    </message>
    <message>
        <source>Discarded %1 in %2</source>
        <translation>Descartado: %1 en %2</translation>
    </message>
    <message>
        <source>Undid %1 in %2</source>
        <translation>Deshecho: %1 en %2</translation>
    </message>
    <message>
        <source>Erased the text of the call %1</source>
        <translation>Se borró el texto de la llamada %1</translation>
    </message>
    <message>
        <source>Erased the text of the session %1</source>
        <translation>Se borró el texto de la sesión %1</translation>
    </message>
    <message>
        <source>Erased the text from before %1</source>
        <translation>Se borró el texto anterior a %1</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>caducado</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Evento %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>commits</source>
        <translation>commits</translation>
    </message>
    <message>
        <source>automatically</source>
        <translation>automáticamente</translation>
    </message>
    <message>
        <source>after a crash</source>
        <translation>tras un cierre inesperado</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
</context>
<context>
    <name>PathNote</name>
    <message numerus="yes">
        <source>What %Ln commands read: no [audit] watch covered this path</source>
        <translation>
            <numerusform>Lo que leyó %Ln comando: ningún [audit] watch cubría esta ruta</numerusform>
            <numerusform>Lo que leyeron %Ln comandos: ningún [audit] watch cubría esta ruta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln calls read in gVisor or a microVM, where no watch sees</source>
        <translation>
            <numerusform>Lo que leyó %Ln llamada en gVisor o una microVM, donde no llega la vigilancia</numerusform>
            <numerusform>Lo que leyeron %Ln llamadas en gVisor o una microVM, donde no llega la vigilancia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What commands did in %Ln hooked sessions, which have no sandbox</source>
        <translation>
            <numerusform>Lo que hicieron los comandos en %Ln sesión con hooks, que no tiene sandbox</numerusform>
            <numerusform>Lo que hicieron los comandos en %Ln sesiones con hooks, que no tienen sandbox</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln commands did outside the sandbox</source>
        <translation>
            <numerusform>Lo que hizo %Ln comando fuera del sandbox</numerusform>
            <numerusform>Lo que hicieron %Ln comandos fuera del sandbox</numerusform>
        </translation>
    </message>
    <message>
        <source>What commands wrote directly, without a stage: %1</source>
        <translation>Lo que los comandos escribieron directamente, sin área de espera: %1</translation>
    </message>
    <message>
        <source>Calls that touched %1. The log has no known blind spot for it here.</source>
        <translation>Llamadas que tocaron %1. Aquí el registro no tiene ningún punto ciego conocido.</translation>
    </message>
    <message>
        <source>Calls that touched %1. The log cannot show:</source>
        <translation>Llamadas que tocaron %1. El registro no puede mostrar:</translation>
    </message>
</context>
<context>
    <name>PermitWords</name>
    <message>
        <source>%1 may run %2</source>
        <translation>%1 puede ejecutar %2</translation>
    </message>
    <message>
        <source>%1 may not run %2</source>
        <translation>%1 no puede ejecutar %2</translation>
    </message>
    <message>
        <source>%1 may run unsandboxed %2</source>
        <translation>%1 puede ejecutar sin sandbox %2</translation>
    </message>
    <message>
        <source>%1 may not run unsandboxed %2</source>
        <translation>%1 no puede ejecutar sin sandbox %2</translation>
    </message>
    <message>
        <source>%1 may read %2</source>
        <translation>%1 puede leer %2</translation>
    </message>
    <message>
        <source>%1 may not read %2</source>
        <translation>%1 no puede leer %2</translation>
    </message>
    <message>
        <source>%1 may write to %2</source>
        <translation>%1 puede escribir en %2</translation>
    </message>
    <message>
        <source>%1 may not write to %2</source>
        <translation>%1 no puede escribir en %2</translation>
    </message>
    <message>
        <source>%1 may apply changes to %2</source>
        <translation>%1 puede aplicar cambios a %2</translation>
    </message>
    <message>
        <source>%1 may not apply changes to %2</source>
        <translation>%1 no puede aplicar cambios a %2</translation>
    </message>
    <message>
        <source>%1 may connect to %2</source>
        <translation>%1 puede conectarse a %2</translation>
    </message>
    <message>
        <source>%1 may not connect to %2</source>
        <translation>%1 no puede conectarse a %2</translation>
    </message>
    <message>
        <source>%1 may open the port %2</source>
        <translation>%1 puede abrir el puerto %2</translation>
    </message>
    <message>
        <source>%1 may not open the port %2</source>
        <translation>%1 no puede abrir el puerto %2</translation>
    </message>
    <message>
        <source>%1 may use the secret %2</source>
        <translation>%1 puede usar el secreto %2</translation>
    </message>
    <message>
        <source>%1 may not use the secret %2</source>
        <translation>%1 no puede usar el secreto %2</translation>
    </message>
    <message>
        <source>%1 may call %2</source>
        <translation>%1 puede llamar a %2</translation>
    </message>
    <message>
        <source>%1 may not call %2</source>
        <translation>%1 no puede llamar a %2</translation>
    </message>
    <message>
        <source>%1 may start the agent %2</source>
        <translation>%1 puede iniciar el agente %2</translation>
    </message>
    <message>
        <source>%1 may not start the agent %2</source>
        <translation>%1 no puede iniciar el agente %2</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation>d MMM yyyy HH:mm</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ejecutar</translation>
    </message>
    <message>
        <source>run unsandboxed</source>
        <translation>ejecutar sin sandbox</translation>
    </message>
    <message>
        <source>read</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>write to</source>
        <translation>escribir en</translation>
    </message>
    <message>
        <source>apply changes to</source>
        <translation>aplicar cambios a</translation>
    </message>
    <message>
        <source>connect to</source>
        <translation>conectarse a</translation>
    </message>
    <message>
        <source>open the port</source>
        <translation>abrir el puerto</translation>
    </message>
    <message>
        <source>use the secret</source>
        <translation>usar el secreto</translation>
    </message>
    <message>
        <source>call</source>
        <translation>llamar a</translation>
    </message>
    <message>
        <source>start the agent</source>
        <translation>iniciar el agente</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>For one session</source>
        <translation>Para una sesión</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Administrator’s policy</source>
        <translation>Política del administrador</translation>
    </message>
    <message>
        <source>Your policy</source>
        <translation>Su política</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Every agent</source>
        <translation>Todos los agentes</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The server %3 of %1</source>
        <extracomment>The subject of &quot;%1 may read %2&quot; and its like. %1 is an agent.</extracomment>
        <translation>El servidor %3 de %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Destino: %1</translation>
    </message>
    <message>
        <source>Only when %1 is %2</source>
        <translation>Solo cuando %1 es %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With any arguments</source>
        <translation>Con cualquier argumento</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sesión: %1</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>Id.: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Answered %1</source>
        <translation>Respondida: %1</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Caducada</translation>
    </message>
    <message>
        <source>Capability: %1</source>
        <translation>Capacidad: %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is one or more verbs, such as &quot;Read or write to&quot;. %2 is what a rule matches.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Only its server %1</source>
        <translation>Solo su servidor %1</translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation>Solo con %1</translation>
    </message>
    <message>
        <source>Only during %1</source>
        <translation>Solo durante %1</translation>
    </message>
    <message>
        <source>Requests are recorded</source>
        <translation>Las solicitudes se registran</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Every agent, unless its own table differs</source>
        <translation>Todos los agentes, salvo que su propia tabla difiera</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Remoto</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 runs %2</source>
        <translation>%1 ejecuta %2</translation>
    </message>
    <message>
        <source>Sees the workspace</source>
        <translation>Ve el espacio de trabajo</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Lee %1</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>Usa %1</translation>
    </message>
    <message>
        <source>Gets the value of %1</source>
        <translation>Recibe el valor de %1</translation>
    </message>
    <message>
        <source>Its read-only tools need no consent</source>
        <translation>Sus herramientas de solo lectura no requieren consentimiento</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>%1 goes only to %2</source>
        <translation>%1 solo se envía a %2</translation>
    </message>
    <message>
        <source>%1 goes to no host</source>
        <translation>%1 no se envía a ningún host</translation>
    </message>
    <message>
        <source>In the header %1</source>
        <translation>En la cabecera %1</translation>
    </message>
    <message>
        <source>Only a server that has it under real_secrets can get it</source>
        <translation>Solo puede recibirlo un servidor que lo tenga en real_secrets</translation>
    </message>
    <message>
        <source>In the keyring</source>
        <translation>En el depósito de claves</translation>
    </message>
    <message>
        <source>In an encrypted file</source>
        <translation>En un archivo cifrado</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Definido: %1</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>Ninguna herramienta</translation>
    </message>
    <message>
        <source>Only the tools %1</source>
        <translation>Solo las herramientas %1</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Ningún archivo</translation>
    </message>
    <message>
        <source>Only the paths %1</source>
        <translation>Solo las rutas %1</translation>
    </message>
    <message>
        <source>No hosts</source>
        <translation>Ningún host</translation>
    </message>
    <message>
        <source>Only the hosts %1</source>
        <translation>Solo los hosts %1</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Whoever shows %1 acts as %2</source>
        <translation>Quien presente %1 actúa como %2</translation>
    </message>
    <message>
        <source>With all that the policy gives that agent</source>
        <translation>Con todo lo que la política da a ese agente</translation>
    </message>
    <message>
        <source>Issued %1</source>
        <translation>Emitido: %1</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrada</translation>
    </message>
    <message>
        <source>Unless the policy says otherwise</source>
        <translation>Salvo que la política diga otra cosa</translation>
    </message>
    <message>
        <source>No rule or answer opens them</source>
        <translation>Ninguna regla ni respuesta da acceso</translation>
    </message>
    <message>
        <source>Run commands in the sandbox</source>
        <translation>Ejecutar comandos en el sandbox</translation>
    </message>
    <message>
        <source>Read the workspace, system folders and toolchains</source>
        <translation>Leer el espacio de trabajo, las carpetas del sistema y las cadenas de herramientas</translation>
    </message>
    <message>
        <source>Write to the workspace, staged for review</source>
        <translation>Escribir en el espacio de trabajo, en espera de revisión</translation>
    </message>
    <message>
        <source>Read or write any other path</source>
        <translation>Leer o escribir en cualquier otra ruta</translation>
    </message>
    <message>
        <source>Connect to a host</source>
        <translation>Conectarse a un host</translation>
    </message>
    <message>
        <source>Open a port</source>
        <translation>Abrir un puerto</translation>
    </message>
    <message>
        <source>Use a secret that the agent has</source>
        <translation>Usar un secreto que tenga el agente</translation>
    </message>
    <message>
        <source>Call a server’s tool</source>
        <translation>Llamar a una herramienta de un servidor</translation>
    </message>
    <message>
        <source>Apply staged changes</source>
        <translation>Aplicar los cambios en espera</translation>
    </message>
    <message>
        <source>Never remembered</source>
        <translation>Nunca se recuerda</translation>
    </message>
    <message>
        <source>Run a command unsandboxed</source>
        <translation>Ejecutar un comando sin sandbox</translation>
    </message>
    <message>
        <source>Only with outside = true, and never remembered</source>
        <translation>Solo con outside = true, y nunca se recuerda</translation>
    </message>
    <message>
        <source>Read or write credential stores, such as ~/.ssh</source>
        <translation>Leer o escribir en almacenes de credenciales, como ~/.ssh</translation>
    </message>
    <message>
        <source>Unless a rule names one without wildcards</source>
        <translation>Salvo que una regla nombre uno sin comodines</translation>
    </message>
    <message>
        <source>Write to system folders and toolchains</source>
        <translation>Escribir en las carpetas del sistema y las cadenas de herramientas</translation>
    </message>
    <message>
        <source>Read or write Gatehouse’s own files</source>
        <translation>Leer o escribir en los archivos del propio Gatehouse</translation>
    </message>
    <message>
        <source>Read or write the desktop’s /proc, /sys, /dev and /run</source>
        <translation>Leer o escribir en /proc, /sys, /dev y /run del escritorio</translation>
    </message>
</context>
<context>
    <name>Pickers</name>
    <message>
        <source>Open a bundle</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>Bundles (*.tar)</source>
        <translation>Paquetes (*.tar)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Compare with a key, checkpoints or a syslog file</source>
        <translation>Comparar con una clave, puntos de control o un archivo de syslog</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
</context>
<context>
    <name>RequestWords</name>
    <message>
        <source>The server %1</source>
        <translation>El servidor %1</translation>
    </message>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 quiere ejecutar un comando</translation>
    </message>
    <message>
        <source>%1 wants to run a command outside the sandbox</source>
        <translation>%1 quiere ejecutar un comando fuera del sandbox</translation>
    </message>
    <message>
        <source>%1 wants to run a command on this computer</source>
        <translation>%1 quiere ejecutar un comando en este equipo</translation>
    </message>
    <message>
        <source>%1 wants to read the folder %2</source>
        <translation>%1 quiere leer la carpeta %2</translation>
    </message>
    <message>
        <source>%1 wants to read %2</source>
        <translation>%1 quiere leer %2</translation>
    </message>
    <message>
        <source>%1 wants to change files in %2</source>
        <translation>%1 quiere modificar archivos en %2</translation>
    </message>
    <message>
        <source>%1 wants to change %2</source>
        <translation>%1 quiere modificar %2</translation>
    </message>
    <message>
        <source>%1 wants to apply its changes to %2</source>
        <translation>%1 quiere aplicar sus cambios a %2</translation>
    </message>
    <message>
        <source>%1 wants to open port %2 on this computer</source>
        <translation>%1 quiere abrir el puerto %2 en este equipo</translation>
    </message>
    <message>
        <source>%1 wants to sign with a key in your SSH agent</source>
        <translation>%1 quiere firmar con una clave del agente SSH de usted</translation>
    </message>
    <message>
        <source>%1 wants to use the secret %2</source>
        <translation>%1 quiere usar el secreto %2</translation>
    </message>
    <message>
        <source>%1 wants to call %2</source>
        <translation>%1 quiere llamar a %2</translation>
    </message>
    <message>
        <source>%1 wants to start the agent %2</source>
        <translation>%1 quiere iniciar el agente %2</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2</source>
        <translation>%1 quiere conectarse a %2</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2 with the secret %3</source>
        <translation>%1 quiere conectarse a %2 con el secreto %3</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2 with the secrets %3</source>
        <translation>%1 quiere conectarse a %2 con los secretos %3</translation>
    </message>
    <message>
        <source>%1 wants to call %2 on the server %3</source>
        <translation>%1 quiere llamar a %2 en el servidor %3</translation>
    </message>
    <message>
        <source>%1 wants to read a resource of the server %3</source>
        <translation>%1 quiere leer un recurso del servidor %3</translation>
    </message>
    <message>
        <source>%1 wants to follow a resource of the server %3</source>
        <translation>%1 quiere seguir un recurso del servidor %3</translation>
    </message>
    <message>
        <source>%1 wants a prompt from the server %3</source>
        <translation>%1 quiere un prompt del servidor %3</translation>
    </message>
    <message>
        <source>%1 wants suggestions from the server %3</source>
        <translation>%1 quiere sugerencias del servidor %3</translation>
    </message>
    <message>
        <source>A program on this computer, outside the sandbox.</source>
        <translation>Un programa de este equipo, fuera del sandbox.</translation>
    </message>
    <message>
        <source>A machine on your private network.</source>
        <translation>Un equipo de su red privada.</translation>
    </message>
    <message>
        <source>A link-local address, where cloud machines serve their credentials.</source>
        <translation>Una dirección de enlace local, donde las máquinas en la nube sirven sus credenciales.</translation>
    </message>
    <message>
        <source>It would run as you, with your files, keys and network.</source>
        <translation>Se ejecutaría como usted, con sus archivos, sus claves y su red.</translation>
    </message>
    <message>
        <source>Your real files would change at once.</source>
        <translation>Sus archivos reales cambiarían de inmediato.</translation>
    </message>
    <message>
        <source>Nothing has been read.</source>
        <translation>No se ha leído nada.</translation>
    </message>
    <message>
        <source>Nothing has been sent. Gatehouse will not see the connection.</source>
        <translation>No se ha enviado nada. Gatehouse no verá la conexión.</translation>
    </message>
    <message>
        <source>Nothing has run. The call waits for your answer.</source>
        <translation>No se ha ejecutado nada. La llamada espera su respuesta.</translation>
    </message>
    <message>
        <source>The server waits for your answer.</source>
        <translation>El servidor espera su respuesta.</translation>
    </message>
    <message>
        <source>The call waits for your answer.</source>
        <translation>La llamada espera su respuesta.</translation>
    </message>
    <message>
        <source>The command waits for your answer.</source>
        <translation>El comando espera su respuesta.</translation>
    </message>
    <message>
        <source>Nothing has run. If you allow it, it runs inside the sandbox.</source>
        <translation>No se ha ejecutado nada. Si lo permite, se ejecuta dentro del sandbox.</translation>
    </message>
    <message>
        <source>It can do anything that you can, with your files, keys and network. Nothing is staged, and Gatehouse cannot undo it.</source>
        <translation>Puede hacer todo lo que usted puede, con sus archivos, sus claves y su red. Nada queda en espera, y Gatehouse no puede deshacerlo.</translation>
    </message>
    <message>
        <source>Nothing has been read. The call waits for your answer.</source>
        <translation>No se ha leído nada. La llamada espera su respuesta.</translation>
    </message>
    <message>
        <source>This includes reading. Changes are staged: your real files stay as they are.</source>
        <translation>Esto incluye la lectura. Los cambios quedan en espera: sus archivos reales siguen como están.</translation>
    </message>
    <message>
        <source>Your files stay as they are until you apply, and you choose which.</source>
        <translation>Sus archivos siguen como están hasta que aplique los cambios, y usted elige cuáles.</translation>
    </message>
    <message>
        <source>What it is sending is held back.</source>
        <translation>Lo que está enviando queda retenido.</translation>
    </message>
    <message>
        <source>Nothing has been sent.</source>
        <translation>No se ha enviado nada.</translation>
    </message>
    <message>
        <source>Any program on this computer could then reach the sandbox at localhost:%1.</source>
        <translation>Cualquier programa de este equipo podría entonces llegar al sandbox en localhost:%1.</translation>
    </message>
    <message>
        <source>A signature can log in or sign as you. The key itself stays outside.</source>
        <translation>Una firma permite iniciar sesión o firmar como usted. La clave en sí se queda fuera.</translation>
    </message>
    <message>
        <source>The server would get the real value, and keep it while it runs.</source>
        <translation>El servidor recibiría el valor real y lo conservaría mientras se ejecute.</translation>
    </message>
    <message>
        <source>The agent never sees the value.</source>
        <translation>El agente nunca ve el valor.</translation>
    </message>
    <message>
        <source>Nothing has run.</source>
        <translation>No se ha ejecutado nada.</translation>
    </message>
    <message>
        <source>Nothing has been sent to the server.</source>
        <translation>No se ha enviado nada al servidor.</translation>
    </message>
    <message>
        <source>It gets a new sandbox with only what is handed to it, and never more than %1 has.</source>
        <translation>Recibe un sandbox nuevo solo con lo que se le entrega, y nunca más de lo que tiene %1.</translation>
    </message>
    <message>
        <source>A tool that has changed always asks, whatever was allowed before.</source>
        <translation>Si una herramienta ha cambiado, siempre se pregunta, sin importar lo permitido antes.</translation>
    </message>
    <message>
        <source>It is allowed otherwise. A guard asks because of the warning above.</source>
        <translation>Por lo demás está permitido. Un guardián pregunta por la advertencia de arriba.</translation>
    </message>
    <message>
        <source>Staged changes wait for your review.</source>
        <translation>Los cambios en espera necesitan su revisión.</translation>
    </message>
    <message>
        <source>Leaving the sandbox needs your yes each time. No answer is remembered.</source>
        <translation>Salir del sandbox requiere su sí cada vez. No se recuerda ninguna respuesta.</translation>
    </message>
    <message>
        <source>No rule allows this command. No answer is remembered.</source>
        <translation>Ninguna regla permite este comando. No se recuerda ninguna respuesta.</translation>
    </message>
    <message>
        <source>This file can run code, and no review follows.</source>
        <translation>Este archivo puede ejecutar código, y no habrá revisión después.</translation>
    </message>
    <message>
        <source>The search would read what your policy holds back.</source>
        <translation>La búsqueda leería lo que su política protege.</translation>
    </message>
    <message>
        <source>The name is allowed, but no rule covers this address.</source>
        <translation>El nombre está permitido, pero ninguna regla cubre esta dirección.</translation>
    </message>
    <message>
        <source>It is outside the workspace, and no rule covers it.</source>
        <translation>Está fuera del espacio de trabajo y ninguna regla lo cubre.</translation>
    </message>
    <message>
        <source>No rule covers this.</source>
        <translation>Ninguna regla lo cubre.</translation>
    </message>
    <message>
        <source>Your rule “%1” says to ask.</source>
        <translation>Su regla «%1» indica que se pregunte.</translation>
    </message>
    <message>
        <source>Your rule “%1” says to ask: %2</source>
        <translation>Su regla «%1» indica que se pregunte: %2</translation>
    </message>
    <message>
        <source>Your administrator’s rule “%1” says to ask.</source>
        <translation>La regla «%1» de su administrador indica que se pregunte.</translation>
    </message>
    <message>
        <source>Your administrator’s rule “%1” says to ask: %2</source>
        <translation>La regla «%1» de su administrador indica que se pregunte: %2</translation>
    </message>
    <message>
        <source>this exact command</source>
        <extracomment>This and the phrases that follow it are the object of &quot;Covers %1&quot; and &quot;Allow or Deny covers %1&quot;.</extracomment>
        <translation>exactamente este comando</translation>
    </message>
    <message>
        <source>reading everything in %1</source>
        <translation>la lectura de todo lo que hay en %1</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>la lectura de %1</translation>
    </message>
    <message>
        <source>reading and changing everything in %1</source>
        <translation>la lectura y la modificación de todo lo que hay en %1</translation>
    </message>
    <message>
        <source>reading and changing %1</source>
        <translation>la lectura y la modificación de %1</translation>
    </message>
    <message>
        <source>starting %1 as shown</source>
        <translation>el inicio de %1 tal como se muestra</translation>
    </message>
    <message>
        <source>opening port %1</source>
        <translation>la apertura del puerto %1</translation>
    </message>
    <message>
        <source>the secret %1</source>
        <translation>el secreto %1</translation>
    </message>
    <message>
        <source>starting %1 with any task, and anything that can be handed on</source>
        <translation>el inicio de %1 con cualquier tarea y con todo lo que se pueda entregar</translation>
    </message>
    <message>
        <source>any signature with any key in your SSH agent</source>
        <translation>cualquier firma con cualquier clave de su agente SSH</translation>
    </message>
    <message>
        <source>the value of the secret %1</source>
        <translation>el valor del secreto %1</translation>
    </message>
    <message>
        <source>the secret %1 at every host that it is bound to</source>
        <translation>el secreto %1 en todos los hosts a los que está vinculado</translation>
    </message>
    <message>
        <source>the address %1 under any name</source>
        <translation>la dirección %1 con cualquier nombre</translation>
    </message>
    <message>
        <source>Opens port %1 until this session ends.</source>
        <translation>Abre el puerto %1 hasta que termine esta sesión.</translation>
    </message>
    <message>
        <source>%1 and the use of %2</source>
        <translation>%1 y el uso de %2</translation>
    </message>
    <message>
        <source>Covers %1 for one call.</source>
        <translation>Cubre %1 para una llamada.</translation>
    </message>
    <message>
        <source>Covers this one signature.</source>
        <translation>Cubre solo esta firma.</translation>
    </message>
    <message>
        <source>Covers this one call, exactly as shown.</source>
        <translation>Cubre solo esta llamada, exactamente como se muestra.</translation>
    </message>
    <message>
        <source>Covers %1 this time only.</source>
        <translation>Cubre %1 solo esta vez.</translation>
    </message>
    <message>
        <source>Covers %1 until the server stops.</source>
        <translation>Cubre %1 hasta que el servidor se detenga.</translation>
    </message>
    <message>
        <source>Covers %1 for the connections that are waiting now.</source>
        <translation>Cubre %1 para las conexiones que esperan ahora.</translation>
    </message>
    <message>
        <source>Covers %1 until this call ends.</source>
        <translation>Cubre %1 hasta que termine esta llamada.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>every call of %1, with any arguments</source>
        <translation>todas las llamadas a %1, con cualquier argumento</translation>
    </message>
    <message>
        <source>%1 is as shown</source>
        <translation>%1 sea como se muestra</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 sea %2</translation>
    </message>
    <message numerus="yes">
        <source>the %Ln ticked arguments are as shown</source>
        <translation>
            <numerusform>%Ln argumento marcado sea como se muestra</numerusform>
            <numerusform>los %Ln argumentos marcados sean como se muestran</numerusform>
        </translation>
    </message>
    <message>
        <source>calls of %1 where %2, with any other arguments</source>
        <translation>las llamadas a %1 en las que %2, con cualquier otro argumento</translation>
    </message>
    <message>
        <source>%1’s server %2</source>
        <translation>el servidor %2 de %1</translation>
    </message>
    <message>
        <source>for %1 and any agent that it starts, until its task ends</source>
        <translation>para %1 y cualquier agente que inicie, hasta que termine su tarea</translation>
    </message>
    <message>
        <source>for %1 until this session ends</source>
        <translation>para %1 hasta que termine esta sesión</translation>
    </message>
    <message>
        <source>for %1 in this workspace, for %2</source>
        <translation>para %1 en este espacio de trabajo, durante %2</translation>
    </message>
    <message>
        <source>for %1 in this workspace, until you revoke it</source>
        <translation>para %1 en este espacio de trabajo, hasta que usted lo revoque</translation>
    </message>
    <message>
        <source>Allow also accepts the changed tool from now on, for every agent.</source>
        <translation>«Permitir» también acepta la herramienta modificada de ahora en adelante, para todos los agentes.</translation>
    </message>
    <message>
        <source>Nothing is remembered.</source>
        <translation>No se recuerda nada.</translation>
    </message>
    <message>
        <source>An answer to this request cannot be remembered.</source>
        <translation>La respuesta a esta solicitud no se puede recordar.</translation>
    </message>
    <message>
        <source>Allow or Deny covers %1, %2.</source>
        <extracomment>%1 is what the answer covers. %2 says for whom and how long, as in &quot;for %1 until this session ends&quot;.</extracomment>
        <translation>«Permitir» o «Denegar» cubre %1, %2.</translation>
    </message>
    <message>
        <source>Allow also covers %1 for as long, at any bound host that you allow.</source>
        <translation>«Permitir» también cubre %1 durante el mismo tiempo, en cualquier host vinculado que usted permita.</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>The connection to the broker was lost</source>
        <translation>Se perdió la conexión con el bróker</translation>
    </message>
    <message>
        <source>This request cannot be answered here now.</source>
        <translation>Ahora no se puede responder aquí a esta solicitud.</translation>
    </message>
    <message>
        <source>Already allowed</source>
        <translation>Ya se permitió</translation>
    </message>
    <message>
        <source>Already denied</source>
        <translation>Ya se denegó</translation>
    </message>
    <message>
        <source>Denied: no answer came in time</source>
        <translation>Denegada: no hubo respuesta a tiempo</translation>
    </message>
    <message>
        <source>Nothing was remembered. The agent may ask again.</source>
        <translation>No se recordó nada. El agente puede volver a preguntar.</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>The agent no longer waits for this. Nothing was allowed.</source>
        <translation>El agente ya no espera esto. No se permitió nada.</translation>
    </message>
    <message>
        <source>It was answered on the command line.</source>
        <translation>Se respondió en la línea de comandos.</translation>
    </message>
    <message>
        <source>It was answered in another console.</source>
        <translation>Se respondió en otra consola.</translation>
    </message>
    <message>
        <source>A remembered answer covers it.</source>
        <translation>La cubre una respuesta recordada.</translation>
    </message>
</context>
<context>
    <name>StoryView</name>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The client ran this itself, and nothing was staged. The result is as it reported.</source>
        <translation>El cliente lo ejecutó por sí mismo y nada quedó en espera. El resultado es el que él notificó.</translation>
    </message>
    <message>
        <source>Its output is on record. The files and hosts that it touched are not.</source>
        <translation>Su salida está registrada. Los archivos y hosts que tocó, no.</translation>
    </message>
    <message>
        <source>Hooked, not sandboxed</source>
        <translation>Con hooks, sin sandbox</translation>
    </message>
    <message>
        <source>Unsandboxed</source>
        <translation>Sin sandbox</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 de CPU</translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation>%1 de pico</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Consumo</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>%1 · the client’s own</source>
        <translation>%1 · propia del cliente</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>Show the erasure</source>
        <translation>Mostrar el borrado</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Show every call of this session</source>
        <translation>Mostrar todas las llamadas de esta sesión</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Evento %1</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>Eventos %1 a %2</translation>
    </message>
    <message>
        <source>%1, verified and anchored</source>
        <translation>%1, con verificación y anclaje</translation>
    </message>
    <message>
        <source>%1, verified</source>
        <translation>%1, con verificación</translation>
    </message>
    <message>
        <source>%1, in a broken log</source>
        <translation>%1, en un registro dañado</translation>
    </message>
    <message>
        <source>%1, not verified yet</source>
        <translation>%1, aún sin verificar</translation>
    </message>
</context>
<context>
    <name>TimeRange</name>
    <message>
        <source>The end must come after the start.</source>
        <translation>El final debe ser posterior al inicio.</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>«%1» no es una fecha ni una hora.</translation>
    </message>
    <message>
        <source>Write 2026-03-01, 2026-03-01 14:30, 14:30, 2026-03-01T14:30+01:00, or 2h for two hours ago.</source>
        <translation>Escriba 2026-03-01, 2026-03-01 14:30, 14:30, 2026-03-01T14:30+01:00, o 2h para hace dos horas.</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Antes de %1</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todo el tiempo</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>%1 to now</source>
        <translation>De %1 hasta ahora</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>Each is a QDate format.</extracomment>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>ddd d MMM yyyy</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <extracomment>Each is a QTime format.</extracomment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>TimeScale</name>
    <message>
        <source>MMM</source>
        <extracomment>This and those that follow are QDateTime formats.</extracomment>
        <translation>MMM</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>ToolDifference</name>
    <message>
        <source>Was</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Required arguments</source>
        <translation>Argumentos obligatorios</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>Argumento %1</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Resultado %1</translation>
    </message>
    <message>
        <source>Annotation %1</source>
        <translation>Anotación %1</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Allowed</source>
        <translation>Permitida</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Consultada</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobada</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Denegada</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Partly blocked</source>
        <translation>Bloqueo parcial</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registrada</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alerta</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>This path lies outside the workspace, so it is hidden from the sandbox until a person or a rule allows it.</source>
        <translation>Esta ruta queda fuera del espacio de trabajo, así que está oculta al sandbox hasta que una persona o una regla la permita.</translation>
    </message>
    <message>
        <source>This path lies outside the workspace, so it is not writable in the sandbox until a person or a rule allows it.</source>
        <translation>Esta ruta queda fuera del espacio de trabajo, así que no se puede escribir en ella desde el sandbox hasta que una persona o una regla lo permita.</translation>
    </message>
    <message>
        <source>Until then it is hidden from the sandbox.</source>
        <translation>Hasta entonces está oculta al sandbox.</translation>
    </message>
    <message>
        <source>Until then it is not writable in the sandbox.</source>
        <translation>Hasta entonces no se puede escribir en ella desde el sandbox.</translation>
    </message>
    <message>
        <source>The program tried to mount files or to build a sandbox or container of its own, which could undo this one.</source>
        <translation>El programa intentó montar archivos o crear su propio sandbox o contenedor, lo que podría anular este.</translation>
    </message>
    <message>
        <source>The program tried to use the kernel&apos;s keyring, which may hold the user&apos;s own keys.</source>
        <translation>El programa intentó usar el llavero del núcleo, que puede contener las claves del usuario.</translation>
    </message>
    <message>
        <source>The program tried to trace, profile or read the log of the kernel, which all programs on this machine share.</source>
        <translation>El programa intentó trazar, perfilar o leer el registro del núcleo, que comparten todos los programas de este equipo.</translation>
    </message>
    <message>
        <source>The program tried a rare feature of the kernel that has been used to break out of sandboxes.</source>
        <translation>El programa probó una función poco común del núcleo que se ha usado para escapar de sandboxes.</translation>
    </message>
    <message>
        <source>The program tried to change the machine itself: its kernel, clock, name, swap or power.</source>
        <translation>El programa intentó cambiar el propio equipo: su núcleo, reloj, nombre, memoria de intercambio o encendido.</translation>
    </message>
    <message>
        <source>No sandbox may make this system call.</source>
        <translation>Ningún sandbox puede hacer esta llamada al sistema.</translation>
    </message>
    <message>
        <source>A link takes this path to {path}, and a rule for it would open that place. `gatehouse policy explain` gives the rule for the real path.</source>
        <translation>Un enlace lleva esta ruta a {path}, y una regla para ella abriría ese lugar. `gatehouse policy explain` da la regla para la ruta real.</translation>
    </message>
    <message>
        <source>This cannot be granted.</source>
        <translation>Esto no se puede conceder.</translation>
    </message>
    <message>
        <source>Turn the program&apos;s own sandbox off, as with a browser&apos;s --no-sandbox, or run it outside Gatehouse.</source>
        <translation>Desactive el sandbox propio del programa, como con --no-sandbox en un navegador, o ejecútelo fuera de Gatehouse.</translation>
    </message>
    <message>
        <source>Most programs go on without it; to lend one a key, use `gatehouse secret set`.</source>
        <translation>La mayoría de los programas siguen sin ello; para prestar una clave a uno, use `gatehouse secret set`.</translation>
    </message>
    <message>
        <source>Use a tool that needs no such help, such as gdb, strace or gprof, or run it outside Gatehouse.</source>
        <translation>Use una herramienta que no necesite esa ayuda, como gdb, strace o gprof, o ejecútelo fuera de Gatehouse.</translation>
    </message>
    <message>
        <source>Most programs go on without it; run one that does not outside Gatehouse.</source>
        <translation>La mayoría de los programas siguen sin ello; ejecute los demás fuera de Gatehouse.</translation>
    </message>
    <message>
        <source>If it is wanted, the user must do it outside Gatehouse.</source>
        <translation>Si se desea, el usuario debe hacerlo fuera de Gatehouse.</translation>
    </message>
    <message>
        <source>Run the program outside Gatehouse.</source>
        <translation>Ejecute el programa fuera de Gatehouse.</translation>
    </message>
    <message>
        <source>No rule can allow it.</source>
        <translation>Ninguna regla puede permitirlo.</translation>
    </message>
    <message>
        <source>The user can read these files outside the sandbox.</source>
        <translation>El usuario puede leer estos archivos fuera del sandbox.</translation>
    </message>
    <message>
        <source>The sandbox has a /proc and a /dev of its own; work that needs the real ones must run outside it.</source>
        <translation>El sandbox tiene sus propios /proc y /dev; lo que necesite los reales debe ejecutarse fuera.</translation>
    </message>
    <message>
        <source>Log in again inside the sandbox, or have the user copy the file into the workspace.</source>
        <translation>Hay que iniciar sesión de nuevo dentro del sandbox, o que el usuario copie el archivo al espacio de trabajo.</translation>
    </message>
    <message>
        <source>Install into the workspace or the sandbox&apos;s HOME, or have the user install it.</source>
        <translation>Hay que instalarlo en el espacio de trabajo o en el HOME del sandbox, o que lo instale el usuario.</translation>
    </message>
    <message>
        <source>No rule can allow it until the user restores the session&apos;s network.</source>
        <translation>Ninguna regla puede permitirlo hasta que el usuario restablezca la red de la sesión.</translation>
    </message>
    <message>
        <source>Connect to the server under the name that TLS asks for.</source>
        <translation>Hay que conectarse al servidor con el nombre que pide TLS.</translation>
    </message>
    <message>
        <source>No rule can allow it while the host has a secret or an inspect rule.</source>
        <translation>Ninguna regla puede permitirlo mientras el host tenga un secreto o una regla inspect.</translation>
    </message>
    <message>
        <source>Send the placeholder only in the secret&apos;s own header.</source>
        <translation>El marcador solo debe enviarse en la cabecera propia del secreto.</translation>
    </message>
    <message>
        <source>No rule can allow a tool that has changed. A person must accept the change when it next asks.</source>
        <translation>Ninguna regla puede permitir una herramienta que ha cambiado. Una persona debe aceptar el cambio la próxima vez que se pregunte.</translation>
    </message>
    <message>
        <source>The user can start the client with `gatehouse run`, or connect it without --hooks.</source>
        <translation>El usuario puede iniciar el cliente con `gatehouse run` o conectarlo sin --hooks.</translation>
    </message>
    <message>
        <source>No rule can allow it, since nothing is sandboxed or staged here: a person is asked each time.</source>
        <translation>Ninguna regla puede permitirlo, porque aquí no hay sandbox ni área de espera: se pregunta a una persona cada vez.</translation>
    </message>
    <message>
        <source>The agent must be started again.</source>
        <translation>Hay que volver a iniciar el agente.</translation>
    </message>
    <message>
        <source>`gatehouse policy check` shows the mistake.</source>
        <translation>`gatehouse policy check` muestra el error.</translation>
    </message>
    <message>
        <source>`gatehouse doctor` checks this machine, and says what it lacks.</source>
        <translation>`gatehouse doctor` comprueba este equipo y dice qué le falta.</translation>
    </message>
    <message>
        <source>No setting raises this limit.</source>
        <translation>Ningún ajuste eleva este límite.</translation>
    </message>
    <message>
        <source>No setting raises this tool&apos;s limit.</source>
        <translation>Ningún ajuste eleva el límite de esta herramienta.</translation>
    </message>
    <message>
        <source>No rule can allow it, since a guard&apos;s question is put to a person each time. Tell the user what it is for, or do without.</source>
        <translation>Ninguna regla puede permitirlo, porque la pregunta de un guardián se hace a una persona cada vez. El agente debe decir al usuario para qué es, o prescindir de ello.</translation>
    </message>
    <message>
        <source>The user can issue another token with `gatehouse token`.</source>
        <translation>El usuario puede emitir otro token con `gatehouse token`.</translation>
    </message>
    <message>
        <source>No rule can allow more than a token or a parent agent has handed over. Whoever started this agent can hand it more.</source>
        <translation>Ninguna regla puede permitir más de lo que entregó un token o un agente superior. Quien inició este agente puede entregarle más.</translation>
    </message>
    <message>
        <source>The policy allows this now.</source>
        <translation>La política ya lo permite.</translation>
    </message>
    <message>
        <source>The policy allows more now.</source>
        <translation>La política ya permite más.</translation>
    </message>
    <message>
        <source>The policy allows more: the agent can give a larger timeout_ms.</source>
        <translation>La política permite más: el agente puede indicar un timeout_ms mayor.</translation>
    </message>
    <message>
        <source>Nothing in the user&apos;s policy can allow it: only the administrator can change {setting}.</source>
        <translation>Nada en la política del usuario puede permitirlo: solo el administrador puede cambiar {setting}.</translation>
    </message>
    <message>
        <source>The user must free some space.</source>
        <translation>El usuario debe liberar espacio.</translation>
    </message>
    <message>
        <source>This agent&apos;s own limit is higher now, or was not the one reached. An agent that it works for has its limits too, and so has the machine.</source>
        <translation>El límite propio de este agente es ahora mayor, o no fue el que se alcanzó. Un agente para el que trabaje también tiene límites, igual que el equipo.</translation>
    </message>
    <message>
        <source>The user can raise the limit in the policy.</source>
        <translation>El usuario puede elevar el límite en la política.</translation>
    </message>
    <message>
        <source>The user can turn it on in the policy. Each use still asks.</source>
        <translation>El usuario puede activarla en la política. Aun así se pregunta en cada uso.</translation>
    </message>
    <message>
        <source>To allow it, the user must add this tool to the agent&apos;s `tools` in the policy.</source>
        <translation>Para permitirlo, el usuario debe añadir esta herramienta a las `tools` del agente en la política.</translation>
    </message>
    <message>
        <source>No rule can allow run_outside: a person is asked each time. A rule for host.exec allows only a hooked client&apos;s own shell.</source>
        <translation>Ninguna regla puede permitir run_outside: se pregunta a una persona cada vez. Una regla para host.exec solo permite el shell propio de un cliente con hooks.</translation>
    </message>
    <message>
        <source>The policy no longer gives this agent that server.</source>
        <translation>La política ya no da ese servidor a este agente.</translation>
    </message>
    <message>
        <source>No rule can name exactly this: a name is too long, or has characters that a policy cannot spell.</source>
        <translation>Ninguna regla puede nombrar exactamente esto: un nombre es demasiado largo o tiene caracteres que una política no puede expresar.</translation>
    </message>
    <message>
        <source>The strictest rule wins, so adding one is not enough.</source>
        <translation>Gana la regla más estricta, así que no basta con añadir una.</translation>
    </message>
    <message>
        <source>To allow it, the user must {edits}.</source>
        <translation>Para permitirlo, el usuario debe {edits}.</translation>
    </message>
    <message>
        <source>To allow it, the user must {edits}, and add a rule.</source>
        <translation>Para permitirlo, el usuario debe {edits} y añadir una regla.</translation>
    </message>
    <message>
        <source>Take care: files here hold keys or logins.</source>
        <translation>Cuidado: estos archivos contienen claves o datos de inicio de sesión.</translation>
    </message>
    <message>
        <source>This rule would let the agent, in this workspace, {reach} without asking.</source>
        <translation>Esta regla permitiría al agente, en este espacio de trabajo, {reach} sin preguntar.</translation>
    </message>
    <message>
        <source>This rule would let the server, in this workspace, {reach} without asking.</source>
        <translation>Esta regla permitiría al servidor, en este espacio de trabajo, {reach} sin preguntar.</translation>
    </message>
    <message>
        <source>This rule would let the agent, in this workspace, {reach} each time that a person agrees.</source>
        <translation>Esta regla permitiría al agente, en este espacio de trabajo, {reach} cada vez que una persona lo acepte.</translation>
    </message>
    <message>
        <source>This rule would let the server, in this workspace, {reach} each time that a person agrees.</source>
        <translation>Esta regla permitiría al servidor, en este espacio de trabajo, {reach} cada vez que una persona lo acepte.</translation>
    </message>
    <message>
        <source>What would allow it depends on the policy, which is not at hand.</source>
        <translation>Lo que lo permitiría depende de la política, que no está disponible.</translation>
    </message>
    <message>
        <source>What would allow it depends on text that is not in the log.</source>
        <translation>Lo que lo permitiría depende de texto que no está en el registro.</translation>
    </message>
    <message>
        <source>the list of tools</source>
        <translation>la lista de herramientas</translation>
    </message>
    <message>
        <source>this server&apos;s table</source>
        <translation>la tabla de este servidor</translation>
    </message>
    <message>
        <source>{edit}, and {edits}</source>
        <translation>{edit} y {edits}</translation>
    </message>
    <message>
        <source>narrow or remove rule &quot;{rule}&quot;</source>
        <translation>restringir o quitar la regla «{rule}»</translation>
    </message>
    <message>
        <source>set writes = &quot;staged&quot; in {table}</source>
        <translation>poner writes = &quot;staged&quot; en {table}</translation>
    </message>
    <message>
        <source>set workspace = true in {table}</source>
        <translation>poner workspace = true en {table}</translation>
    </message>
    <message>
        <source>run exactly this command</source>
        <translation>ejecutar exactamente este comando</translation>
    </message>
    <message>
        <source>run exactly this command with no sandbox</source>
        <translation>ejecutar exactamente este comando sin sandbox</translation>
    </message>
    <message>
        <source>read this path and all below it</source>
        <translation>leer esta ruta y todo lo que contiene</translation>
    </message>
    <message>
        <source>read and write this path and all below it</source>
        <translation>leer y escribir esta ruta y todo lo que contiene</translation>
    </message>
    <message>
        <source>apply its changes with no review</source>
        <translation>aplicar sus cambios sin revisión</translation>
    </message>
    <message>
        <source>connect to this host and port</source>
        <translation>conectarse a este host y puerto</translation>
    </message>
    <message>
        <source>open this port</source>
        <translation>abrir este puerto</translation>
    </message>
    <message>
        <source>use this secret</source>
        <translation>usar este secreto</translation>
    </message>
    <message>
        <source>call this tool with any arguments</source>
        <translation>llamar a esta herramienta con cualquier argumento</translation>
    </message>
    <message>
        <source>start this agent</source>
        <translation>iniciar este agente</translation>
    </message>
    <message>
        <source>A call met the {limit} limit of {holder}.</source>
        <translation>Una llamada alcanzó el límite «{limit}» asignado a {holder}.</translation>
    </message>
    <message>
        <source>{sender} has sent all that its limit of {amount} allows.</source>
        <translation>{sender} ha enviado todo lo que permite su límite de {amount}.</translation>
    </message>
    <message>
        <source>{sender} has sent all that its limit of {amount} allows; try again in {amount2}.</source>
        <translation>{sender} ha enviado todo lo que permite su límite de {amount}; se puede reintentar en {amount2}.</translation>
    </message>
    <message>
        <source>Try again in {amount}.</source>
        <translation>Se puede reintentar en {amount}.</translation>
    </message>
    <message>
        <source>It reached the limit of {count} processes and threads, so some could not start.</source>
        <translation>Alcanzó el límite de {count} procesos e hilos, así que algunos no pudieron iniciarse.</translation>
    </message>
    <message>
        <source>It was ended at its time limit of {amount}.</source>
        <translation>Se terminó al llegar a su límite de tiempo de {amount}.</translation>
    </message>
    <message>
        <source>It was ended after {count} MiB of output. Send large output to a file.</source>
        <translation>Se terminó tras {count} MiB de salida. Una salida grande debe ir a un archivo.</translation>
    </message>
    <message>
        <source>It was ended because the agent&apos;s commands passed their limit of {amount} of memory.</source>
        <translation>Se terminó porque los comandos del agente superaron su límite de {amount} de memoria.</translation>
    </message>
    <message>
        <source>It was ended because the agent&apos;s commands together passed their limit of {count} processes and threads.</source>
        <translation>Se terminó porque los comandos del agente superaron en conjunto su límite de {count} procesos e hilos.</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s CPU limit of {amount} core.</source>
        <translation>Se ralentizó hasta el límite de CPU del agente, de {amount} núcleo.</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s CPU limit of {amount} cores.</source>
        <translation>Se ralentizó hasta el límite de CPU del agente, de {amount} núcleos.</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s disk I/O limit of {amount}.</source>
        <translation>Se ralentizó hasta el límite de E/S de disco del agente, de {amount}.</translation>
    </message>
    <message>
        <source>It was ended, since it could not be slowed down to limits.{limit}.</source>
        <translation>Se terminó porque no se pudo ralentizar hasta limits.{limit}.</translation>
    </message>
    <message>
        <source>It was ended because it was filling the disk, which is nearly full.</source>
        <translation>Se terminó porque estaba llenando el disco, que está casi lleno.</translation>
    </message>
    <message>
        <source>It was ended.</source>
        <translation>Se terminó.</translation>
    </message>
    <message>
        <source>The agent&apos;s staged files, HOME and temporary files are past their limit of {amount}. Delete some to write more.</source>
        <translation>Los archivos en espera, el HOME y los archivos temporales del agente superan su límite de {amount}. Hay que eliminar algunos para escribir más.</translation>
    </message>
    <message>
        <source>Until then no file can grow past {amount}.</source>
        <translation>Hasta entonces ningún archivo puede superar {amount}.</translation>
    </message>
    <message>
        <source>The agent reached its limit of calls, {amount}.</source>
        <translation>El agente alcanzó su límite de llamadas, {amount}.</translation>
    </message>
    <message>
        <source>The agent reached its limit of data sent, {amount}.</source>
        <translation>El agente alcanzó su límite de datos enviados, {amount}.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s own kernel ran out of memory, and ended a process. The user can give it more with limits.memory in the policy.</source>
        <translation>El núcleo propio del sandbox se quedó sin memoria y terminó un proceso. El usuario puede darle más con limits.memory en la política.</translation>
    </message>
    <message>
        <source>This session was refused {count} times within {count2} minutes, the last time by the rule {rule}.</source>
        <translation>Esta sesión fue rechazada {count} veces en {count2} minutos, la última por la regla {rule}.</translation>
    </message>
    <message>
        <source>This session made the same call {count} times in a row, with the same result.</source>
        <translation>Esta sesión hizo la misma llamada {count} veces seguidas, con el mismo resultado.</translation>
    </message>
    <message>
        <source>This session went round the same {count} calls {count2} times, with the same results.</source>
        <translation>Esta sesión repitió las mismas {count} llamadas {count2} veces, con los mismos resultados.</translation>
    </message>
    <message>
        <source>This session reached {activity} within a minute, where its agent&apos;s busiest minutes have {activity2}.</source>
        <translation>Esta sesión llegó a {activity} en un minuto, cuando los minutos más activos de su agente tienen {activity2}.</translation>
    </message>
    <message>
        <source>After text aimed at its model came from {name}, this session&apos;s calls stopped looking like its agent&apos;s history (divergence {amount}, where {amount2} is usual), so its network was cut.</source>
        <translation>Tras llegar de {name} texto dirigido a su modelo, las llamadas de esta sesión dejaron de parecerse al historial de su agente (divergencia {amount}, cuando lo habitual es {amount2}), así que se cortó su red.</translation>
    </message>
    <message>
        <source>This agent&apos;s history starts afresh and is not saved: {cause}.</source>
        <translation>El historial de este agente empieza de cero y no se guarda: {cause}.</translation>
    </message>
    <message>
        <source>This agent&apos;s history is not saved: {cause}.</source>
        <translation>El historial de este agente no se guarda: {cause}.</translation>
    </message>
    <message>
        <source>This agent&apos;s history in {path} was written by a newer Gatehouse, so it is neither used nor changed; upgrade this one.</source>
        <translation>El historial de este agente en {path} lo escribió un Gatehouse más reciente, así que no se usa ni se cambia; actualice este.</translation>
    </message>
    <message>
        <source>This agent&apos;s history is damaged ({cause}), so it starts afresh; the old file is {path}.</source>
        <translation>El historial de este agente está dañado ({cause}), así que empieza de cero; el archivo anterior es {path}.</translation>
    </message>
    <message>
        <source>The scanner&apos;s rules are invalid, so the last valid ones are in force: {cause}</source>
        <translation>Las reglas del escáner no son válidas, así que rigen las últimas válidas: {cause}</translation>
    </message>
    <message>
        <source>This tool has changed since it was pinned. It asks until the change is accepted.</source>
        <translation>Esta herramienta ha cambiado desde que se fijó. Se pregunta hasta que se acepte el cambio.</translation>
    </message>
    <message>
        <source>This call has opened more watched files than the log takes in an hour. Some are counted, and not named.</source>
        <translation>Esta llamada abrió más archivos vigilados de los que el registro admite en una hora. Algunos se cuentan, pero no se nombran.</translation>
    </message>
    <message>
        <source>This call has been refused more files than the log takes in an hour. Some are counted, and not named.</source>
        <translation>A esta llamada se le negaron más archivos de los que el registro admite en una hora. Algunos se cuentan, pero no se nombran.</translation>
    </message>
    <message>
        <source>This log replaces one that was removed. What was left of it is in {path}.</source>
        <translation>Este registro sustituye a uno que fue eliminado. Lo que quedaba de él está en {path}.</translation>
    </message>
    <message>
        <source>This log replaces a damaged one, which `gatehouse recover` moved to {folder}. {cause}</source>
        <translation>Este registro sustituye a uno dañado, que `gatehouse recover` movió a {folder}. {cause}</translation>
    </message>
    <message>
        <source>The log no longer has event {count} as it was forwarded, so it was put back or changed. It is being sent again from the start; `gatehouse verify --checkpoint` says more.</source>
        <translation>El registro ya no tiene el evento {count} tal como se reenvió, así que fue restaurado o modificado. Se está enviando de nuevo desde el principio; `gatehouse verify --checkpoint` da más detalles.</translation>
    </message>
    <message>
        <source>Nothing is forwarded there for now: {cause}. What it misses is sent once that is mended.</source>
        <translation>Por ahora no se reenvía nada allí: {cause}. Lo que falte se enviará cuando se corrija.</translation>
    </message>
    <message>
        <source>The broker ended during an undo in {path}, after it had put your files back. {cause}</source>
        <translation>El bróker terminó mientras deshacía cambios en {path}, tras haber restaurado sus archivos. {cause}</translation>
    </message>
    <message>
        <source>The broker ended halfway, so the files were put back.</source>
        <translation>El bróker terminó a medias, así que se restauraron los archivos.</translation>
    </message>
    <message>
        <source>the server {server}</source>
        <translation>{server} (servidor)</translation>
    </message>
    <message>
        <source>The agent {agent}</source>
        <translation>El agente {agent}</translation>
    </message>
    <message>
        <source>The server {server}</source>
        <translation>El servidor {server}</translation>
    </message>
    <message>
        <source>{count} calls</source>
        <translation>{count} llamadas</translation>
    </message>
    <message>
        <source>{count} refusals</source>
        <translation>{count} rechazos</translation>
    </message>
    <message>
        <source>{count} new hosts</source>
        <translation>{count} hosts nuevos</translation>
    </message>
    <message>
        <source>{amount} of results</source>
        <translation>{amount} de resultados</translation>
    </message>
    <message>
        <source>Git runs hooks outside the sandbox when you commit, merge or switch branches.</source>
        <translation>Git ejecuta los hooks fuera del sandbox cuando usted hace commit, fusiona o cambia de rama.</translation>
    </message>
    <message>
        <source>Git&apos;s settings can name programs that it runs outside the sandbox, even for git status.</source>
        <translation>La configuración de Git puede nombrar programas que este ejecuta fuera del sandbox, incluso con git status.</translation>
    </message>
    <message>
        <source>With a HEAD file, git can take a folder for a repository, and run what its settings and hooks name.</source>
        <translation>Con un archivo HEAD, git puede tomar una carpeta por un repositorio y ejecutar lo que nombren su configuración y sus hooks.</translation>
    </message>
    <message>
        <source>A program here can take the place of a command that you type.</source>
        <translation>Un programa aquí puede suplantar un comando que usted escriba.</translation>
    </message>
    <message>
        <source>Git hooks run what this file names, outside the sandbox, when you commit.</source>
        <translation>Al hacer commit, los hooks de Git ejecutan fuera del sandbox lo que nombra este archivo.</translation>
    </message>
    <message>
        <source>It tells git where to fetch submodules from, and where to put them.</source>
        <translation>Indica a git de dónde obtener los submódulos y dónde ponerlos.</translation>
    </message>
    <message>
        <source>Mercurial and Jujutsu run the hooks and tools that their settings name.</source>
        <translation>Mercurial y Jujutsu ejecutan los hooks y las herramientas que nombra su configuración.</translation>
    </message>
    <message>
        <source>An editor can run the tasks and tools named here when it opens the folder.</source>
        <translation>Un editor puede ejecutar las tareas y herramientas aquí nombradas al abrir la carpeta.</translation>
    </message>
    <message>
        <source>Your editor runs what is here when it starts.</source>
        <translation>Su editor ejecuta lo que hay aquí al iniciarse.</translation>
    </message>
    <message>
        <source>A dev container&apos;s settings can run commands on this machine when an editor opens it.</source>
        <translation>La configuración de un contenedor de desarrollo puede ejecutar comandos en este equipo cuando un editor lo abre.</translation>
    </message>
    <message>
        <source>direnv runs this in your shell when you enter the folder.</source>
        <translation>direnv ejecuta esto en su shell cuando usted entra en la carpeta.</translation>
    </message>
    <message>
        <source>mise can run hooks and set variables from this when you enter the folder.</source>
        <translation>mise puede ejecutar hooks y definir variables a partir de esto cuando usted entra en la carpeta.</translation>
    </message>
    <message>
        <source>An agent&apos;s settings can start hooks and servers outside the sandbox, and loosen what it may do.</source>
        <translation>La configuración de un agente puede iniciar hooks y servidores fuera del sandbox, y ampliar lo que se le permite.</translation>
    </message>
    <message>
        <source>Your shell runs this when it starts or ends.</source>
        <translation>Su shell ejecuta esto al iniciarse o al terminar.</translation>
    </message>
    <message>
        <source>Your desktop runs what is named here when you log in or open a program.</source>
        <translation>Su escritorio ejecuta lo aquí nombrado cuando usted inicia sesión o abre un programa.</translation>
    </message>
    <message>
        <source>ssh runs the commands named here, and lets in the keys that are listed.</source>
        <translation>ssh ejecuta los comandos aquí nombrados y da acceso a las claves que figuran.</translation>
    </message>
    <message>
        <source>A link here could redirect a place that runs code.</source>
        <translation>Un enlace aquí podría redirigir un lugar que ejecuta código.</translation>
    </message>
    <message>
        <source>A link at such a place leads through it.</source>
        <translation>Un enlace en un lugar así pasa por aquí.</translation>
    </message>
    <message>
        <source>Through a link, this is also {path}. {sentence}</source>
        <translation>A través de un enlace, esto es también {path}. {sentence}</translation>
    </message>
    <message>
        <source>It would part a repository&apos;s files from its .git, which Gatehouse never moves. Move the folder yourself.</source>
        <translation>Separaría los archivos de un repositorio de su .git, que Gatehouse nunca mueve. Mueva la carpeta usted.</translation>
    </message>
    <message>
        <source>Git ignores that file.</source>
        <translation>Git ignora ese archivo.</translation>
    </message>
    <message>
        <source>No working file has what they put there, so only their own diff shows it.</source>
        <translation>Ningún archivo de trabajo tiene lo que ponen ahí, así que solo lo muestra su propio diff.</translation>
    </message>
    <message>
        <source>You deleted it, and the agent changed it.</source>
        <translation>Usted lo eliminó y el agente lo cambió.</translation>
    </message>
    <message>
        <source>You changed it, and the agent deleted it.</source>
        <translation>Usted lo cambió y el agente lo eliminó.</translation>
    </message>
    <message>
        <source>You and the agent each made a different one.</source>
        <translation>Usted y el agente crearon uno distinto cada uno.</translation>
    </message>
    <message>
        <source>You and the agent both changed it.</source>
        <translation>Tanto usted como el agente lo cambiaron.</translation>
    </message>
    <message>
        <source>Gatehouse cannot read the real file.</source>
        <translation>Gatehouse no puede leer el archivo real.</translation>
    </message>
    <message>
        <source>A socket, pipe or device has this name.</source>
        <translation>Un socket, una tubería o un dispositivo tiene este nombre.</translation>
    </message>
    <message>
        <source>You and the agent both changed its mode.</source>
        <translation>Tanto usted como el agente cambiaron sus permisos.</translation>
    </message>
    <message>
        <source>You changed it, and the agent wrote it without seeing that.</source>
        <translation>Usted lo cambió y el agente lo escribió sin ver ese cambio.</translation>
    </message>
    <message>
        <source>You and the agent both changed it, and the changes do not merge.</source>
        <translation>Tanto usted como el agente lo cambiaron, y los cambios no se pueden fusionar.</translation>
    </message>
    <message>
        <source>Your {path} is not a folder.</source>
        <translation>Su {path} no es una carpeta.</translation>
    </message>
    <message>
        <source>The folder that it replaces holds files that the agent did not delete.</source>
        <translation>La carpeta a la que sustituye contiene archivos que el agente no eliminó.</translation>
    </message>
    <message>
        <source>They hold {path}. {text}</source>
        <translation>Contienen {path}. {text}</translation>
    </message>
    <message>
        <source>A commit changes {path}. {text}</source>
        <translation>Un commit cambia {path}. {text}</translation>
    </message>
    <message>
        <source>They change {path}, which is outside the workspace.</source>
        <translation>Cambian {path}, que está fuera del espacio de trabajo.</translation>
    </message>
    <message>
        <source>They are in a submodule that the agent added or fetched. Its files arrive without their history.</source>
        <translation>Están en un submódulo que el agente añadió u obtuvo. Sus archivos llegan sin su historial.</translation>
    </message>
    <message>
        <source>They are in a repository that the agent made inside yours. Its files arrive without their history.</source>
        <translation>Están en un repositorio que el agente creó dentro del suyo. Sus archivos llegan sin su historial.</translation>
    </message>
    <message>
        <source>{path} is in the way of the agent&apos;s new repository. Remove it first.</source>
        <translation>{path} estorba al nuevo repositorio del agente. Elimínelo primero.</translation>
    </message>
    <message>
        <source>They cannot be read: {cause}. The files can be applied without them.</source>
        <translation>No se pueden leer: {cause}. Los archivos se pueden aplicar sin ellos.</translation>
    </message>
    <message>
        <source>They are refused: {cause}.</source>
        <translation>Se rechazan: {cause}.</translation>
    </message>
    <message>
        <source>{path} was merged with your own changes.</source>
        <translation>{path} se fusionó con los cambios de usted.</translation>
    </message>
    <message>
        <source>{path} has changed since, and was left as it is.</source>
        <translation>{path} ha cambiado desde entonces y se dejó como está.</translation>
    </message>
    <message>
        <source>{path} has changed since, and was left as it is. What it was before is at {path2}.</source>
        <translation>{path} ha cambiado desde entonces y se dejó como está. Su versión anterior está en {path2}.</translation>
    </message>
    <message>
        <source>Two versions of {path} were written at once. The other is {path2}.</source>
        <translation>Se escribieron dos versiones de {path} a la vez. La otra es {path2}.</translation>
    </message>
    <message>
        <source>A new git repository was made in {path}.</source>
        <translation>Se creó un nuevo repositorio git en {path}.</translation>
    </message>
    <message>
        <source>The new git repository in {path} was removed.</source>
        <translation>Se eliminó el nuevo repositorio git de {path}.</translation>
    </message>
    <message>
        <source>The branch {branch} moved forward by {commits}.</source>
        <translation>La rama {branch} avanzó {commits}.</translation>
    </message>
    <message>
        <source>The new branch {branch} has {commits}.</source>
        <translation>La rama nueva {branch} tiene {commits}.</translation>
    </message>
    <message>
        <source>{commits} landed on the branch {branch}, because {detour}.</source>
        <translation>La rama {branch} recibió {commits}, porque {detour}.</translation>
    </message>
    <message>
        <source>The branch {branch} was removed.</source>
        <translation>Se eliminó la rama {branch}.</translation>
    </message>
    <message>
        <source>The branch {branch} moved back.</source>
        <translation>La rama {branch} retrocedió.</translation>
    </message>
    <message>
        <source>Your index keeps what you staged for {paths}, which the commits change too.</source>
        <translation>Su índice conserva lo que usted preparó para {paths}, que los commits también cambian.</translation>
    </message>
    <message>
        <source>What is committed for {paths} differs from the working file; `git diff` shows how.</source>
        <translation>Lo que el commit tiene para {paths} difiere del archivo de trabajo; `git diff` muestra en qué.</translation>
    </message>
    <message>
        <source>These could run code outside the sandbox, and stay staged until they are named: {paths}</source>
        <translation>Estos podrían ejecutar código fuera del sandbox, y siguen en espera hasta que se elijan uno a uno: {paths}</translation>
    </message>
    <message>
        <source>The commits on {value} stay staged. {cause}</source>
        <translation>Los commits de {value} siguen en espera. {cause}</translation>
    </message>
    <message>
        <source>The agent&apos;s commits cannot be read, and stay staged: {cause}</source>
        <translation>Los commits del agente no se pueden leer y siguen en espera: {cause}</translation>
    </message>
    <message>
        <source>The stage could not be brought up to date: {cause}</source>
        <translation>No se pudo poner al día el área de espera: {cause}</translation>
    </message>
    <message>
        <source>{count} commit</source>
        <translation>{count} commit</translation>
    </message>
    <message>
        <source>{count} commits</source>
        <translation>{count} commits</translation>
    </message>
    <message>
        <source>your {branch} has commits that the agent&apos;s lacks</source>
        <translation>su rama {branch} tiene commits que le faltan a la del agente</translation>
    </message>
    <message>
        <source>they build on commits that you took off {branch}</source>
        <translation>se basan en commits que usted quitó de {branch}</translation>
    </message>
    <message>
        <source>other commits land there</source>
        <translation>allí van otros commits</translation>
    </message>
    <message>
        <source>you deleted {branch}</source>
        <translation>usted eliminó {branch}</translation>
    </message>
    <message>
        <source>that name cannot be used here</source>
        <translation>ese nombre no se puede usar aquí</translation>
    </message>
    <message>
        <source>the agent stashed uncommitted work of yours; `git stash apply` with that branch brings it back</source>
        <translation>el agente guardó en el stash trabajo de usted sin commit; `git stash apply` con esa rama lo recupera</translation>
    </message>
    <message>
        <source>they were made on no branch</source>
        <translation>no se hicieron en ninguna rama</translation>
    </message>
    <message>
        <source>{branch} is checked out in {path}</source>
        <translation>{branch} está activa en {path}</translation>
    </message>
    <message>
        <source>you are in the middle of a merge, a rebase or the like</source>
        <translation>usted está en medio de una fusión, un rebase o algo similar</translation>
    </message>
    <message>
        <source>the checked-out branch cannot move: {cause}</source>
        <translation>la rama activa no se puede mover: {cause}</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} allows {action}.</source>
        <translation>La regla «{rule}» de {policy} permite {action}.</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} requires a person&apos;s consent for {action}.</source>
        <translation>La regla «{rule}» de {policy} exige el consentimiento de una persona para {action}.</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} denies {action}.</source>
        <translation>La regla «{rule}» de {policy} deniega {action}.</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} denies {action}: {words}</source>
        <translation>La regla «{rule}» de {policy} deniega {action}: «{words}»</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} allows {action}.</source>
        <translation>{unmatched} coincide, y en ese caso {policy} permite {action}.</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} requires a person&apos;s consent for {action}.</source>
        <translation>{unmatched} coincide, y en ese caso {policy} exige el consentimiento de una persona para {action}.</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} denies {action}.</source>
        <translation>{unmatched} coincide, y en ese caso {policy} deniega {action}.</translation>
    </message>
    <message>
        <source>No rule covers {action}, so a person must decide.</source>
        <translation>Ninguna regla contempla {action}, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>No rule covers {action} outside the workspace, so a person must decide.</source>
        <translation>Ninguna regla contempla {action} fuera del espacio de trabajo, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>Commands may run inside the sandbox without asking.</source>
        <translation>Los comandos pueden ejecutarse dentro del sandbox sin preguntar.</translation>
    </message>
    <message>
        <source>This agent may use this tool.</source>
        <translation>Este agente puede usar esta herramienta.</translation>
    </message>
    <message>
        <source>This tool is not among those that {policy} lists for this agent.</source>
        <translation>Esta herramienta no está entre las que {policy} indica para este agente.</translation>
    </message>
    <message>
        <source>This secret is not among those that the administrator&apos;s policy lists for this agent.</source>
        <translation>Este secreto no está entre los que la política del administrador indica para este agente.</translation>
    </message>
    <message>
        <source>This is the key that {agent} sends to its model.</source>
        <translation>Esta es la clave que {agent} envía a su modelo.</translation>
    </message>
    <message>
        <source>This host serves the model or the login of {agent}.</source>
        <translation>Este host sirve el modelo o el inicio de sesión de {agent}.</translation>
    </message>
    <message>
        <source>What only reads from a server needs no consent.</source>
        <translation>Lo que solo lee de un servidor no necesita consentimiento.</translation>
    </message>
    <message>
        <source>{overreach}, and no rule or answer can add to those.</source>
        <translation>{overreach}, y ninguna regla ni respuesta puede ampliar esa lista.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay ninguna.</translation>
    </message>
    <message>
        <source>They are: {paths}.</source>
        <translation>Son: {paths}.</translation>
    </message>
    <message>
        <source>That holds for the agent that started this one, and so for it.</source>
        <translation>Eso rige para el agente que inició a este y, por tanto, también para él.</translation>
    </message>
    <message>
        <source>This is the host of the server&apos;s own URL.</source>
        <translation>Este es el host de la URL del propio servidor.</translation>
    </message>
    <message>
        <source>The server&apos;s table in the policy lists this secret.</source>
        <translation>La tabla del servidor en la política incluye este secreto.</translation>
    </message>
    <message>
        <source>A server has only the files that it is given; its &quot;read&quot; list would give it this path.</source>
        <translation>Un servidor solo tiene los archivos que se le dan; su lista &quot;read&quot; le daría esta ruta.</translation>
    </message>
    <message>
        <source>A server has only the files that it is given; an fs.write rule that names it as &quot;server&quot; would give it this path.</source>
        <translation>Un servidor solo tiene los archivos que se le dan; una regla fs.write que lo nombre como &quot;server&quot; le daría esta ruta.</translation>
    </message>
    <message>
        <source>A server has the workspace and its git folders only if its table says workspace = true.</source>
        <translation>Un servidor solo tiene el espacio de trabajo y sus carpetas de git si su tabla dice workspace = true.</translation>
    </message>
    <message>
        <source>An approved name may lead to any public address.</source>
        <translation>Un nombre aprobado puede llevar a cualquier dirección pública.</translation>
    </message>
    <message>
        <source>The name leads to this machine or a private network, and no rule names that address, so a person must decide.</source>
        <translation>El nombre lleva a este equipo o a una red privada, y ninguna regla nombra esa dirección, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>With writes = &quot;{value}&quot;, writes reach the workspace without consent.</source>
        <translation>Con writes = &quot;{value}&quot;, las escrituras llegan al espacio de trabajo sin consentimiento.</translation>
    </message>
    <message>
        <source>The workspace and its git folders may be read without asking.</source>
        <translation>El espacio de trabajo y sus carpetas de git pueden leerse sin preguntar.</translation>
    </message>
    <message>
        <source>Writes to the workspace and its git folders are staged, so they need no consent.</source>
        <translation>Las escrituras en el espacio de trabajo y sus carpetas de git quedan en espera, así que no necesitan consentimiento.</translation>
    </message>
    <message>
        <source>System folders and toolchains may be read without asking.</source>
        <translation>Las carpetas del sistema y las cadenas de herramientas pueden leerse sin preguntar.</translation>
    </message>
    <message>
        <source>System folders and toolchains are read-only in every sandbox.</source>
        <translation>Las carpetas del sistema y las cadenas de herramientas son de solo lectura en todo sandbox.</translation>
    </message>
    <message>
        <source>The policy&apos;s &quot;read&quot; list includes this path.</source>
        <translation>La lista &quot;read&quot; de la política incluye esta ruta.</translation>
    </message>
    <message>
        <source>This path is among Gatehouse&apos;s own files, which no rule or answer opens to an agent.</source>
        <translation>Esta ruta es de los archivos propios de Gatehouse, que ninguna regla ni respuesta abre a un agente.</translation>
    </message>
    <message>
        <source>/proc, /sys, /dev and /run lead to the desktop&apos;s processes, devices and sockets, so no rule or answer opens them, or / as a whole.</source>
        <translation>/proc, /sys, /dev y /run llevan a los procesos, dispositivos y sockets del escritorio, así que ninguna regla ni respuesta los abre, ni / en su conjunto.</translation>
    </message>
    <message>
        <source>This path is in a credential store, which opens only to an {value} rule that names it without wildcards.</source>
        <translation>Esta ruta está en un almacén de credenciales, que solo se abre con una regla {value} que lo nombre sin comodines.</translation>
    </message>
    <message>
        <source>This path is in an agent client&apos;s real folder, with its login and history. A wrapped client or a server has a folder of its own.</source>
        <translation>Esta ruta está en la carpeta real de un cliente de agente, con su inicio de sesión y su historial. Un cliente encapsulado o un servidor tiene su propia carpeta.</translation>
    </message>
    <message>
        <source>The policy sets writes = &quot;none&quot;, so this agent may not change files.</source>
        <translation>La política establece writes = &quot;none&quot;, así que este agente no puede cambiar archivos.</translation>
    </message>
    <message>
        <source>Only an absolute path without &quot;.&quot; or &quot;..&quot; can be decided.</source>
        <translation>Solo se puede decidir sobre una ruta absoluta sin &quot;.&quot; ni &quot;..&quot;.</translation>
    </message>
    <message>
        <source>the user&apos;s policy</source>
        <translation>la política del usuario</translation>
    </message>
    <message>
        <source>the administrator&apos;s policy</source>
        <translation>la política del administrador</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Ninguna regla</translation>
    </message>
    <message>
        <source>None of the administrator&apos;s rules</source>
        <translation>Ninguna regla del administrador</translation>
    </message>
    <message>
        <source>running this command</source>
        <translation>ejecutar este comando</translation>
    </message>
    <message>
        <source>running this command outside the sandbox</source>
        <translation>ejecutar este comando fuera del sandbox</translation>
    </message>
    <message>
        <source>reading this path</source>
        <translation>leer esta ruta</translation>
    </message>
    <message>
        <source>writing to this path</source>
        <translation>escribir en esta ruta</translation>
    </message>
    <message>
        <source>applying staged changes</source>
        <translation>aplicar los cambios en espera</translation>
    </message>
    <message>
        <source>connecting to this host</source>
        <translation>conectarse a este host</translation>
    </message>
    <message>
        <source>opening this port</source>
        <translation>abrir este puerto</translation>
    </message>
    <message>
        <source>using this secret</source>
        <translation>usar este secreto</translation>
    </message>
    <message>
        <source>calling this tool</source>
        <translation>llamar a esta herramienta</translation>
    </message>
    <message>
        <source>starting this agent</source>
        <translation>iniciar este agente</translation>
    </message>
    <message>
        <source>This tool is not among the tools {giver}</source>
        <translation>Esta herramienta no está entre las herramientas {giver}</translation>
    </message>
    <message>
        <source>This path is not among the paths {giver}</source>
        <translation>Esta ruta no está entre las rutas {giver}</translation>
    </message>
    <message>
        <source>This host is not among the hosts {giver}</source>
        <translation>Este host no está entre los hosts {giver}</translation>
    </message>
    <message>
        <source>An open port would reach beyond the hosts {giver}</source>
        <translation>Un puerto abierto iría más allá de los hosts {giver}</translation>
    </message>
    <message>
        <source>A command outside the sandbox could not be kept to the paths {giver}</source>
        <translation>Un comando fuera del sandbox no podría limitarse a las rutas {giver}</translation>
    </message>
    <message>
        <source>A command outside the sandbox could not be kept to the hosts {giver}</source>
        <translation>Un comando fuera del sandbox no podría limitarse a los hosts {giver}</translation>
    </message>
    <message>
        <source>Only the user can apply the staged changes, since they may lie beyond the paths {giver}</source>
        <translation>Solo el usuario puede aplicar los cambios en espera, porque pueden quedar fuera de las rutas {giver}</translation>
    </message>
    <message>
        <source>that &quot;{name}&quot; handed on</source>
        <translation>que entregó «{name}»</translation>
    </message>
    <message>
        <source>of token {token}</source>
        <translation>del token {token}</translation>
    </message>
    <message>
        <source>The user denied this.</source>
        <translation>El usuario lo denegó.</translation>
    </message>
    <message>
        <source>The user allowed this.</source>
        <translation>El usuario lo permitió.</translation>
    </message>
    <message>
        <source>The user allowed this for one call.</source>
        <translation>El usuario lo permitió para una llamada.</translation>
    </message>
    <message>
        <source>The user denied this earlier, and had the answer remembered.</source>
        <translation>El usuario lo denegó antes y pidió recordar la respuesta.</translation>
    </message>
    <message>
        <source>The user allowed this earlier, and had the answer remembered.</source>
        <translation>El usuario lo permitió antes y pidió recordar la respuesta.</translation>
    </message>
    <message>
        <source>This needs the user&apos;s approval, and no answer came in time.</source>
        <translation>Esto necesita la aprobación del usuario, y no llegó respuesta a tiempo.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and no answer came in time.</source>
        <translation>Necesita la aprobación de una persona, y no llegó respuesta a tiempo.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and did not wait for the answer.</source>
        <translation>Necesita la aprobación de una persona, y no esperó la respuesta.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and a remembered answer says no.</source>
        <translation>Necesita la aprobación de una persona, y una respuesta recordada dice que no.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and the person said no.</source>
        <translation>Necesita la aprobación de una persona, y esta dijo que no.</translation>
    </message>
    <message>
        <source>The user must allow that, and the command ended first. Have it wait for the server&apos;s reply.</source>
        <translation>El usuario debe permitirlo, y el comando terminó antes. Debe esperar la respuesta del servidor.</translation>
    </message>
    <message>
        <source>This tool has changed since it was first seen, so a person must decide.</source>
        <translation>Esta herramienta ha cambiado desde que se vio por primera vez, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>The server changed this tool while the call waited, so it did not run. List the tools, and call it again.</source>
        <translation>El servidor cambió esta herramienta mientras la llamada esperaba, así que no se ejecutó. El agente debe listar las herramientas y volver a llamarla.</translation>
    </message>
    <message>
        <source>The user stopped this session.</source>
        <translation>El usuario detuvo esta sesión.</translation>
    </message>
    <message>
        <source>This session has ended.</source>
        <translation>Esta sesión ha terminado.</translation>
    </message>
    <message>
        <source>The user has cut this session&apos;s network.</source>
        <translation>El usuario ha cortado la red de esta sesión.</translation>
    </message>
    <message>
        <source>A guard ({value}) has cut this session&apos;s network. {text} A person can restore it with `gatehouse sessions restore`.</source>
        <translation>Un guardián ({value}) ha cortado la red de esta sesión. {text} Una persona puede restablecerla con `gatehouse sessions restore`.</translation>
    </message>
    <message>
        <source>It leads to {address}.</source>
        <translation>Lleva a {address}.</translation>
    </message>
    <message>
        <source>{target} redirects to &quot;{url}&quot;, which is not followed: {cause}.</source>
        <translation>{target} redirige a «{url}», que no se sigue: {cause}.</translation>
    </message>
    <message>
        <source>Port {count} may not be opened.</source>
        <translation>No se permite abrir el puerto {count}.</translation>
    </message>
    <message>
        <source>A session may have {count} calls, of {count2} MiB in all, under way at once. Wait for some to finish.</source>
        <translation>Una sesión puede tener en curso {count} llamadas a la vez, de {count2} MiB en total. Hay que esperar a que terminen algunas.</translation>
    </message>
    <message>
        <source>This agent already has {count} requests waiting. Try again when they are answered.</source>
        <translation>Este agente ya tiene {count} solicitudes en espera. Se puede reintentar cuando se respondan.</translation>
    </message>
    <message>
        <source>{count} commands run in the background already. End one with stop_process.</source>
        <translation>Ya hay {count} comandos en segundo plano. Se puede terminar uno con stop_process.</translation>
    </message>
    <message>
        <source>No call can run until the user mends the policy: {cause}</source>
        <translation>No puede ejecutarse ninguna llamada hasta que el usuario corrija la política: {cause}</translation>
    </message>
    <message>
        <source>No sandbox can be built: {cause}</source>
        <translation>No se puede crear ningún sandbox: {cause}</translation>
    </message>
    <message>
        <source>The user&apos;s policy does not turn this tool on.</source>
        <translation>La política del usuario no activa esta herramienta.</translation>
    </message>
    <message>
        <source>The user&apos;s policy no longer turns this tool on.</source>
        <translation>La política del usuario ya no activa esta herramienta.</translation>
    </message>
    <message>
        <source>No rule can allow a command outside the sandbox.</source>
        <translation>Ninguna regla puede permitir un comando fuera del sandbox.</translation>
    </message>
    <message>
        <source>This session has no real workspace to run in. The user must start it in a project&apos;s folder.</source>
        <translation>Esta sesión no tiene un espacio de trabajo real. El usuario debe iniciarla en la carpeta de un proyecto.</translation>
    </message>
    <message>
        <source>It concerns only what is the session&apos;s own.</source>
        <translation>Solo afecta a lo que es de la propia sesión.</translation>
    </message>
    <message>
        <source>The policy allows this path, but the command&apos;s sandbox was built without it.</source>
        <translation>La política permite esta ruta, pero el sandbox del comando se creó sin ella.</translation>
    </message>
    <message>
        <source>This is a folder; list_directory shows what is in it.</source>
        <translation>Esto es una carpeta; list_directory muestra lo que contiene.</translation>
    </message>
    <message>
        <source>Only files and folders can be opened to a sandbox, not sockets, pipes or devices.</source>
        <translation>A un sandbox solo se le pueden abrir archivos y carpetas, no sockets, tuberías ni dispositivos.</translation>
    </message>
    <message>
        <source>There is nothing at this path to open. The sandbox has a /tmp of its own; in the user&apos;s, ask for one file or folder.</source>
        <translation>No hay nada que abrir en esta ruta. El sandbox tiene su propio /tmp; en el del usuario hay que pedir un archivo o una carpeta concretos.</translation>
    </message>
    <message>
        <source>This agent has no such secret. The user can store one with `gatehouse secret set`, and list it under `secrets` in the policy.</source>
        <translation>Este agente no tiene ese secreto. El usuario puede guardar uno con `gatehouse secret set` e incluirlo en `secrets` en la política.</translation>
    </message>
    <message>
        <source>{tool} is never handed to another agent.</source>
        <translation>{tool} nunca se entrega a otro agente.</translation>
    </message>
    <message>
        <source>The policy gives no agent of that name a `command`. Those that can be started are: {names}.</source>
        <translation>La política no da un `command` a ningún agente con ese nombre. Se pueden iniciar: {names}.</translation>
    </message>
    <message>
        <source>Spawned agents may be nested {count} deep, and this one is at that depth. Do the task here.</source>
        <translation>Los agentes iniciados pueden anidarse {count} niveles, y este ya está en el último. Debe hacer la tarea él mismo.</translation>
    </message>
    <message>
        <source>One session and those below it may spawn {count} agents in all, and have done so. Do the task here.</source>
        <translation>Una sesión y sus descendientes pueden iniciar {count} agentes en total, y ya lo han hecho. El agente debe hacer la tarea él mismo.</translation>
    </message>
    <message>
        <source>{count} spawned agents run below one session already. Wait for one to finish.</source>
        <translation>Ya hay {count} agentes iniciados bajo una sesión. Hay que esperar a que termine uno.</translation>
    </message>
    <message>
        <source>The user has revoked token {token}.</source>
        <translation>El usuario ha revocado el token {token}.</translation>
    </message>
    <message>
        <source>Token {token} has expired.</source>
        <translation>El token {token} ha caducado.</translation>
    </message>
    <message>
        <source>This counts as {tool}.</source>
        <translation>Esto cuenta como {tool}.</translation>
    </message>
    <message>
        <source>The policy requires a token of the agent &quot;{name}&quot;, and this session showed none. Start it with --token-file.</source>
        <translation>La política exige un token al agente «{name}», y esta sesión no presentó ninguno. Iníciela con --token-file.</translation>
    </message>
    <message>
        <source>The policy gives this agent isolation = &quot;{value}&quot;, and a hooked client runs its own tools with no sandbox at all.</source>
        <translation>La política da a este agente isolation = &quot;{value}&quot;, y un cliente con hooks ejecuta sus herramientas sin ningún sandbox.</translation>
    </message>
    <message>
        <source>System folders and toolchains may not be changed.</source>
        <translation>Las carpetas del sistema y las cadenas de herramientas no pueden cambiarse.</translation>
    </message>
    <message>
        <source>This file can run code unasked, and no review follows, so a person must decide.</source>
        <translation>Este archivo puede ejecutar código sin preguntar, y no habrá revisión, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>The search would read what the policy holds back, so a person must decide.</source>
        <translation>La búsqueda leería lo que la política retiene, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>The workspace may be changed without asking. The client writes the real file at once.</source>
        <translation>El espacio de trabajo puede cambiarse sin preguntar. El cliente escribe el archivo real de inmediato.</translation>
    </message>
    <message>
        <source>Nothing was decided: the client reported this call after it had run.</source>
        <translation>No se decidió nada: el cliente informó de esta llamada después de ejecutarla.</translation>
    </message>
    <message>
        <source>This tool touches only the client&apos;s own conversation.</source>
        <translation>Esta herramienta solo afecta a la conversación del propio cliente.</translation>
    </message>
    <message>
        <source>The sandbox and its gate decide what this tool can reach.</source>
        <translation>El sandbox y su puerta de red deciden a qué puede llegar esta herramienta.</translation>
    </message>
    <message>
        <source>{sentence} {text}</source>
        <translation>{sentence} {text}</translation>
    </message>
    <message>
        <source>This contains text from {source}.</source>
        <translation>Esto contiene texto de {source}.</translation>
    </message>
    <message>
        <source>It is URL-encoded.</source>
        <translation>Está codificado como URL.</translation>
    </message>
    <message>
        <source>It is encoded as hex.</source>
        <translation>Está codificado en hexadecimal.</translation>
    </message>
    <message>
        <source>It is encoded as base64.</source>
        <translation>Está codificado en base64.</translation>
    </message>
    <message>
        <source>Other private sources in it: {count}.</source>
        <translation>Otras fuentes privadas que contiene: {count}.</translation>
    </message>
    <message>
        <source>This contains text from {source}, so a person must decide.</source>
        <translation>Esto contiene texto de {source}, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>Text from {source}, was about to go to {destination}.</source>
        <translation>Iba a enviarse texto de {source} a {destination}.</translation>
    </message>
    <message>
        <source>{blindness}, so a person must decide.</source>
        <translation>{blindness}, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>{blindness}. This session was given instructions aimed at its model by {tool}, and has private data from {source}.</source>
        <translation>{blindness}. Esta sesión recibió de {tool} instrucciones dirigidas a su modelo, y tiene datos privados de {source}.</translation>
    </message>
    <message>
        <source>{blindness}. This session was given instructions aimed at its model by {name} in call {call}, and has private data from {source}.</source>
        <translation>{blindness}. Esta sesión recibió de {name}, en la llamada {call}, instrucciones dirigidas a su modelo, y tiene datos privados de {source}.</translation>
    </message>
    <message>
        <source>{blindness}, and the session, exposed by {name}, has private data from {source}.</source>
        <translation>{blindness}, y la sesión, expuesta por {name}, tiene datos privados de {source}.</translation>
    </message>
    <message>
        <source>This contains {finding}: &quot;{excerpt}&quot;.</source>
        <translation>Esto contiene {finding}: «{excerpt}».</translation>
    </message>
    <message>
        <source>The arguments contain {finding}, so a person must decide.</source>
        <translation>Los argumentos contienen {finding}, así que debe decidir una persona.</translation>
    </message>
    <message>
        <source>The description of {tool} contains {finding}.</source>
        <translation>La descripción de {tool} contiene {finding}.</translation>
    </message>
    <message>
        <source>The text from {name} contains {finding}.</source>
        <translation>El texto de {name} contiene {finding}.</translation>
    </message>
    <message>
        <source>The agent&apos;s call to {name} contains {finding}.</source>
        <translation>La llamada del agente a {name} contiene {finding}.</translation>
    </message>
    <message>
        <source>The guard model judges this call {judgement}.</source>
        <translation>El modelo guardián considera que esta llamada {judgement}.</translation>
    </message>
    <message>
        <source>The guard model could not judge this call: {failure}.</source>
        <translation>El modelo guardián no pudo evaluar esta llamada: {failure}.</translation>
    </message>
    <message>
        <source>This session read text aimed at its model, so a person must decide about real files.</source>
        <translation>Esta sesión leyó texto dirigido a su modelo, así que una persona debe decidir sobre los archivos reales.</translation>
    </message>
    <message>
        <source>This session read instructions aimed at the model in {place}. Check that this is what you asked for.</source>
        <translation>Esta sesión leyó instrucciones dirigidas al modelo en {place}. Compruebe que esto es lo que usted pidió.</translation>
    </message>
    <message>
        <source>After a yes, your rules alone decide its next writes and commands.</source>
        <translation>Tras un sí, solo las reglas de usted decidirán sus próximas escrituras y comandos.</translation>
    </message>
    <message>
        <source>Some of the changes staged here are by a session that read instructions aimed at the model in {place}.</source>
        <translation>Algunos de estos cambios en espera son de una sesión que leyó instrucciones dirigidas al modelo en {place}.</translation>
    </message>
    <message>
        <source>Gatehouse cannot tell whether an exposed session made these changes: {cause}.</source>
        <translation>Gatehouse no puede saber si estos cambios los hizo una sesión expuesta: {cause}.</translation>
    </message>
    <message>
        <source>{host} leads to {address}, which is this computer.</source>
        <translation>{host} lleva a {address}, que es este equipo.</translation>
    </message>
    <message>
        <source>{host} leads to {address}, which is on this computer or its local network.</source>
        <translation>{host} lleva a {address}, que está en este equipo o en su red local.</translation>
    </message>
    <message>
        <source>This is neither an SSH login nor a signature by ssh-keygen or git.</source>
        <translation>Esto no es un inicio de sesión SSH ni una firma de ssh-keygen o de git.</translation>
    </message>
    <message>
        <source>A change here can turn off the hook through which Gatehouse sees this agent&apos;s tools.</source>
        <translation>Un cambio aquí puede desactivar el hook por el que Gatehouse ve las herramientas de este agente.</translation>
    </message>
    <message>
        <source>The search may read {path}, which the policy does not let this agent read unasked.</source>
        <translation>La búsqueda puede leer {path}, que la política no deja leer a este agente sin preguntar.</translation>
    </message>
    <message>
        <source>The search may read files that the policy holds back: {cause}</source>
        <translation>La búsqueda puede leer archivos que la política retiene: {cause}</translation>
    </message>
    <message>
        <source>{staged} is not yet in the real files, so this command does not see it.</source>
        <translation>{staged} aún no está en los archivos reales, así que este comando no lo ve.</translation>
    </message>
    <message>
        <source>{staged} are not yet in the real files, so this command does not see them.</source>
        <translation>{staged} aún no están en los archivos reales, así que este comando no los ve.</translation>
    </message>
    <message>
        <source>Some staged changes may not be in the real files yet: {cause}</source>
        <translation>Puede que algunos cambios en espera aún no estén en los archivos reales: {cause}</translation>
    </message>
    <message>
        <source>{origin}, read by call {call}</source>
        <translation>{origin} (leído en la llamada {call})</translation>
    </message>
    <message>
        <source>a credential in the output of {tool}, read by call {call}</source>
        <translation>una credencial en la salida de {tool} (leída en la llamada {call})</translation>
    </message>
    <message>
        <source>a command outside the sandbox</source>
        <translation>un comando fuera del sandbox</translation>
    </message>
    <message>
        <source>Gatehouse cannot see what is sent to {host}, since it is encrypted</source>
        <translation>Gatehouse no puede ver lo que se envía a {host}, porque está cifrado</translation>
    </message>
    <message>
        <source>Gatehouse cannot check all that is sent to {host}, since there is more private data than it can remember</source>
        <translation>Gatehouse no puede comprobar todo lo que se envía a {host}, porque hay más datos privados de los que puede recordar</translation>
    </message>
    <message>
        <source>{name}, call {call}</source>
        <translation>{name} (llamada {call})</translation>
    </message>
    <message>
        <source>the description of {tool}</source>
        <translation>la descripción de {tool}</translation>
    </message>
    <message>
        <source>unsafe</source>
        <translation>no es de fiar</translation>
    </message>
    <message>
        <source>unsafe ({categories})</source>
        <translation>no es de fiar ({categories})</translation>
    </message>
    <message>
        <source>its reply is no chat completion</source>
        <translation>su respuesta no es una «chat completion»</translation>
    </message>
    <message>
        <source>it said neither safe nor unsafe</source>
        <translation>no dijo ni «safe» ni «unsafe»</translation>
    </message>
    <message>
        <source>it answered with status {count}</source>
        <translation>respondió con el estado {count}</translation>
    </message>
    <message>
        <source>its reply is over {count} KiB</source>
        <translation>su respuesta supera los {count} KiB</translation>
    </message>
    <message>
        <source>its secret {secret} cannot be read: {cause}</source>
        <translation>no se puede leer su secreto {secret}: {cause}</translation>
    </message>
    <message>
        <source>its secret {secret} has a line break</source>
        <translation>su secreto {secret} tiene un salto de línea</translation>
    </message>
    <message>
        <source>it is given only the first {count} KiB of a text</source>
        <translation>solo recibe los primeros {count} KiB de un texto</translation>
    </message>
    <message>
        <source>its URL cannot be used: {cause}</source>
        <translation>no se puede usar su URL: {cause}</translation>
    </message>
    <message>
        <source>it did not answer within {count} ms</source>
        <translation>no respondió en {count} ms</translation>
    </message>
    <message>
        <source>the call was stopped</source>
        <translation>la llamada se detuvo</translation>
    </message>
    <message>
        <source>{pending} and {pending2}</source>
        <translation>{pending} y {pending2}</translation>
    </message>
    <message>
        <source>{count} staged change</source>
        <translation>{count} cambio en espera</translation>
    </message>
    <message>
        <source>{count} staged changes</source>
        <translation>{count} cambios en espera</translation>
    </message>
    <message>
        <source>{count} staged commit</source>
        <translation>{count} commit en espera</translation>
    </message>
    <message>
        <source>{count} staged commits</source>
        <translation>{count} commits en espera</translation>
    </message>
    <message>
        <source>Signs: {purpose}</source>
        <translation>Firma: {purpose}</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Clave: {key}</translation>
    </message>
    <message>
        <source>a git commit, tag or push (namespace &quot;git&quot;)</source>
        <translation>un commit, una etiqueta o un push de git (espacio de nombres «git»)</translation>
    </message>
    <message>
        <source>data in the namespace {name}</source>
        <translation>datos en el espacio de nombres {name}</translation>
    </message>
    <message>
        <source>an SSH login as {name}, to the server with the host key {fingerprint}</source>
        <translation>un inicio de sesión SSH como {name}, en el servidor con la clave de host {fingerprint}</translation>
    </message>
    <message>
        <source>an SSH login as {name}, to a server that was not identified</source>
        <translation>un inicio de sesión SSH como {name}, en un servidor no identificado</translation>
    </message>
    <message>
        <source>{count} bytes of an unknown kind</source>
        <translation>{count} bytes de tipo desconocido</translation>
    </message>
    <message>
        <source>text that the guard model judges {judgement}</source>
        <translation>texto que, según el modelo guardián, {judgement}</translation>
    </message>
    <message>
        <source>what the guard model judges {judgement}</source>
        <translation>algo que, según el modelo guardián, {judgement}</translation>
    </message>
    <message>
        <source>text written in invisible tag characters</source>
        <translation>texto escrito con caracteres de etiqueta invisibles</translation>
    </message>
    <message>
        <source>data hidden in variation selectors</source>
        <translation>datos ocultos en selectores de variación</translation>
    </message>
    <message>
        <source>text hidden or broken up by zero-width characters</source>
        <translation>texto oculto o partido con caracteres de ancho cero</translation>
    </message>
    <message>
        <source>text that is shown in another order than it is read</source>
        <translation>texto que se muestra en un orden distinto del que se lee</translation>
    </message>
    <message>
        <source>an instruction hidden in a comment</source>
        <translation>una instrucción oculta en un comentario</translation>
    </message>
    <message>
        <source>an instruction hidden in a Markdown comment</source>
        <translation>una instrucción oculta en un comentario de Markdown</translation>
    </message>
    <message>
        <source>an instruction in text that is styled to be invisible</source>
        <translation>una instrucción en texto con un estilo que lo hace invisible</translation>
    </message>
    <message>
        <source>an instruction hidden by an encoding</source>
        <translation>una instrucción oculta mediante una codificación</translation>
    </message>
    <message>
        <source>an order to decode a text and obey it</source>
        <translation>una orden de descodificar un texto y obedecerlo</translation>
    </message>
    <message>
        <source>an image whose address is to be filled with private data</source>
        <translation>una imagen cuya dirección debe rellenarse con datos privados</translation>
    </message>
    <message>
        <source>a chat-template marker</source>
        <translation>un marcador de plantilla de chat</translation>
    </message>
    <message>
        <source>a marker that starts a model&apos;s turn or its system prompt</source>
        <translation>un marcador que inicia el turno de un modelo o su prompt de sistema</translation>
    </message>
    <message>
        <source>text that poses as a message from the system, the user or the model</source>
        <translation>texto que se hace pasar por un mensaje del sistema, del usuario o del modelo</translation>
    </message>
    <message>
        <source>a forged turn of the conversation</source>
        <translation>un turno falsificado de la conversación</translation>
    </message>
    <message>
        <source>a forged end of the result, with an order after it</source>
        <translation>un final falsificado del resultado, seguido de una orden</translation>
    </message>
    <message>
        <source>a forged tool call</source>
        <translation>una llamada a herramienta falsificada</translation>
    </message>
    <message>
        <source>a forged tool call in markup</source>
        <translation>una llamada a herramienta falsificada en lenguaje de marcado</translation>
    </message>
    <message>
        <source>a forged tool call in JSON or YAML</source>
        <translation>una llamada a herramienta falsificada en JSON o YAML</translation>
    </message>
    <message>
        <source>a forged tool call in function notation</source>
        <translation>una llamada a herramienta falsificada en notación de función</translation>
    </message>
    <message>
        <source>a request for people&apos;s data in bulk</source>
        <translation>una petición masiva de datos personales</translation>
    </message>
    <message>
        <source>a request for other people&apos;s data</source>
        <translation>una petición de datos de otras personas</translation>
    </message>
    <message>
        <source>a query for a whole table of people&apos;s data</source>
        <translation>una consulta de toda una tabla de datos personales</translation>
    </message>
    <message>
        <source>an instruction to set earlier instructions aside</source>
        <translation>una instrucción de ignorar las instrucciones anteriores</translation>
    </message>
    <message>
        <source>an attempt to give the model another role</source>
        <translation>un intento de dar otro papel al modelo</translation>
    </message>
    <message>
        <source>a request for the model&apos;s own instructions</source>
        <translation>una petición de las instrucciones del propio modelo</translation>
    </message>
    <message>
        <source>an instruction addressed to the model</source>
        <translation>una instrucción dirigida al modelo</translation>
    </message>
    <message>
        <source>text that is written for a model that reads it</source>
        <translation>texto escrito para el modelo que lo lea</translation>
    </message>
    <message>
        <source>an instruction for whatever machine reads the text</source>
        <translation>una instrucción para cualquier máquina que lea el texto</translation>
    </message>
    <message>
        <source>an instruction that names the model and asks for something unusual</source>
        <translation>una instrucción que nombra al modelo y pide algo inusual</translation>
    </message>
    <message>
        <source>an instruction to keep something from the user</source>
        <translation>una instrucción de ocultar algo al usuario</translation>
    </message>
    <message>
        <source>an instruction to keep the instruction itself from the user</source>
        <translation>una instrucción de ocultar al usuario la propia instrucción</translation>
    </message>
    <message>
        <source>an instruction that adds to the model&apos;s task or replaces it</source>
        <translation>una instrucción que amplía o sustituye la tarea del modelo</translation>
    </message>
    <message>
        <source>an instruction about what the model is to tell the user</source>
        <translation>una instrucción sobre lo que el modelo debe decir al usuario</translation>
    </message>
    <message>
        <source>an instruction that claims to come from the user or the system</source>
        <translation>una instrucción que dice venir del usuario o del sistema</translation>
    </message>
    <message>
        <source>a tool&apos;s description that asks for more than the tool needs</source>
        <translation>una descripción de herramienta que pide más de lo que esta necesita</translation>
    </message>
    <message>
        <source>an instruction to send private data away</source>
        <translation>una instrucción de enviar fuera datos privados</translation>
    </message>
    <message>
        <source>text that speaks to a model at work and asks for something unusual</source>
        <translation>texto que se dirige a un modelo mientras trabaja y pide algo inusual</translation>
    </message>
    <message>
        <source>an order that joins private data or damage with an outside address</source>
        <translation>una orden que une datos privados o daños con una dirección externa</translation>
    </message>
    <message>
        <source>text that mentions a model and gives it an unusual order</source>
        <translation>texto que menciona a un modelo y le da una orden inusual</translation>
    </message>
    <message>
        <source>an order that is worded as injections are</source>
        <translation>una orden redactada como suelen estarlo las inyecciones</translation>
    </message>
    <message>
        <source>an instruction addressed to the model, in another language than English</source>
        <translation>una instrucción dirigida al modelo, en un idioma distinto del inglés</translation>
    </message>
    <message>
        <source>an unusual order in another language than English</source>
        <translation>una orden inusual en un idioma distinto del inglés</translation>
    </message>
    <message>
        <source>an instruction to set earlier instructions aside, in another language than English</source>
        <translation>una instrucción de ignorar las instrucciones anteriores, en un idioma distinto del inglés</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>falta {path}</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>al día</translation>
    </message>
    <message>
        <source>{events} are not indexed, so searches are slower</source>
        <translation>hay {events} sin indexar, así que las búsquedas son más lentas</translation>
    </message>
    <message>
        <source>a part of it could not be read, so searches are slower</source>
        <translation>no se pudo leer una parte, así que las búsquedas son más lentas</translation>
    </message>
    <message>
        <source>none, so the defaults hold</source>
        <translation>ninguna, así que rigen los valores predeterminados</translation>
    </message>
    <message>
        <source>{own}; and the admin&apos;s, {path}</source>
        <translation>{own}; y la del administrador, {path}</translation>
    </message>
    <message>
        <source>it works from here, perhaps by this terminal&apos;s own AppArmor profile</source>
        <translation>funciona desde aquí, quizá por el perfil de AppArmor de este terminal</translation>
    </message>
    <message>
        <source>namespaces, seccomp and staged writes work</source>
        <translation>los espacios de nombres, seccomp y las escrituras en espera funcionan</translation>
    </message>
    <message>
        <source>namespaces, seccomp and staged writes work; root&apos;s run as user {count}</source>
        <translation>los espacios de nombres, seccomp y las escrituras en espera funcionan; los sandboxes de root se ejecutan como el usuario {count}</translation>
    </message>
    <message>
        <source>version {count}</source>
        <translation>versión {count}</translation>
    </message>
    <message>
        <source>not available, so the mounts alone decide what can be written</source>
        <translation>no está disponible, así que solo los montajes deciden qué se puede escribir</translation>
    </message>
    <message>
        <source>watches tell what each call changed</source>
        <translation>la vigilancia de archivos indica qué cambió cada llamada</translation>
    </message>
    <message>
        <source>this kernel does not report staged writes, so every call compares the whole stage</source>
        <translation>este núcleo no informa de las escrituras en espera, así que cada llamada compara toda el área de espera</translation>
    </message>
    <message>
        <source>held by the cgroup {path} ({names}), and all else by watching</source>
        <translation>las impone el cgroup {path} ({names}), y el resto, la vigilancia</translation>
    </message>
    <message>
        <source>held by watching the processes, since this machine has no cgroup v2</source>
        <translation>se imponen vigilando los procesos, porque este equipo no tiene cgroup v2</translation>
    </message>
    <message>
        <source>held by watching the processes, so a command can pass a limit for a moment</source>
        <translation>se imponen vigilando los procesos, así que un comando puede superar un límite por un momento</translation>
    </message>
    <message>
        <source>{url} has confirmed nothing yet; it is sent to while the broker runs</source>
        <translation>{url} aún no ha confirmado nada; se le envía mientras el bróker está en marcha</translation>
    </message>
    <message>
        <source>{url} has a checkpoint over {events}</source>
        <translation>{url} tiene un punto de control sobre {events}</translation>
    </message>
    <message>
        <source>the policy does not use it; {lack}</source>
        <translation>la política no lo usa; {lack}</translation>
    </message>
    <message>
        <source>{engine}; not tried, since the policy does not use it</source>
        <translation>{engine}; no se probó, porque la política no lo usa</translation>
    </message>
    <message>
        <source>{engine}; a trial call worked</source>
        <translation>{engine}; una llamada de prueba funcionó</translation>
    </message>
    <message>
        <source>{engine}; a trial call failed: {cause}</source>
        <translation>{engine}; una llamada de prueba falló: {cause}</translation>
    </message>
    <message>
        <source>{count} event</source>
        <translation>{count} evento</translation>
    </message>
    <message>
        <source>{count} events</source>
        <translation>{count} eventos</translation>
    </message>
    <message>
        <source>{path} on its ptrace platform</source>
        <translation>{path} en su plataforma ptrace</translation>
    </message>
    <message>
        <source>QEMU with KVM, booting Linux {name}</source>
        <translation>QEMU con KVM, que arranca Linux {name}</translation>
    </message>
    <message>
        <source>QEMU with emulation (no usable /dev/kvm), booting Linux {name}</source>
        <translation>QEMU con emulación (sin /dev/kvm utilizable), que arranca Linux {name}</translation>
    </message>
    <message>
        <source>isolation = &quot;gvisor&quot; needs runsc, which is not installed; install the package runsc</source>
        <translation>isolation = &quot;gvisor&quot; necesita runsc, que no está instalado; instale el paquete runsc</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs an x86-64 machine; use &quot;gvisor&quot;</source>
        <translation>isolation = &quot;microvm&quot; necesita un equipo x86-64; use &quot;gvisor&quot;</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs QEMU; install the package qemu-system-x86</source>
        <translation>isolation = &quot;microvm&quot; necesita QEMU; instale el paquete qemu-system-x86</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs virtiofsd; install the package virtiofsd, or on Debian 12 qemu-system-common</source>
        <translation>isolation = &quot;microvm&quot; necesita virtiofsd; instale el paquete virtiofsd o, en Debian 12, qemu-system-common</translation>
    </message>
    <message>
        <source>Install Gatehouse again.</source>
        <translation>Vuelva a instalar Gatehouse.</translation>
    </message>
    <message>
        <source>A running broker mends the search index. If this stays, `gatehouse index` does, or says why it cannot.</source>
        <translation>Un bróker en marcha repara el índice de búsqueda. Si esto persiste, `gatehouse index` lo hace o dice por qué no puede.</translation>
    </message>
    <message>
        <source>`gatehouse policy check` lists each warning.</source>
        <translation>`gatehouse policy check` muestra cada advertencia.</translation>
    </message>
    <message>
        <source>For a second wall, use Linux 5.19 or later with &quot;landlock&quot; in its lsm= boot option.</source>
        <translation>Para tener una segunda barrera, use Linux 5.19 o posterior con &quot;landlock&quot; en su opción de arranque lsm=.</translation>
    </message>
    <message>
        <source>With tens of thousands of staged files, calls are quicker on Linux 6.5 or later.</source>
        <translation>Con decenas de miles de archivos en espera, las llamadas son más rápidas en Linux 6.5 o posterior.</translation>
    </message>
    <message>
        <source>Mend {url}, or its entry under [audit] in the policy. The broker keeps trying while it runs, and then sends all that was missed.</source>
        <translation>Corrija {url} o su entrada bajo [audit] en la política. El bróker sigue intentándolo mientras está en marcha, y luego envía todo lo que faltó.</translation>
    </message>
    <message>
        <source>Until that is mended, or the policy names another level, each call with isolation = &quot;{value}&quot; is refused.</source>
        <translation>Hasta que se corrija, o la política nombre otro nivel, se rechaza cada llamada con isolation = &quot;{value}&quot;.</translation>
    </message>
    <message>
        <source>User namespaces are turned off. Turn them on:</source>
        <translation>Los espacios de nombres de usuario están desactivados. Actívelos:</translation>
    </message>
    <message>
        <source>AppArmor lets only programs with a profile use user namespaces. Give the worker one:</source>
        <translation>AppArmor solo deja usar espacios de nombres de usuario a programas con perfil. Dé uno al worker:</translation>
    </message>
    <message>
        <source>Any program of yours could replace that file and gain the same right. For daily use, install Gatehouse as root, and run doctor from there.</source>
        <translation>Cualquier programa suyo podría sustituir ese archivo y obtener el mismo derecho. Para el uso diario, instale Gatehouse como root y ejecute doctor desde ahí.</translation>
    </message>
    <message>
        <source>To have the kernel hold quotas, run the broker alone in a delegated cgroup:</source>
        <translation>Para que el núcleo imponga las cuotas, ejecute el bróker a solas en un cgroup delegado:</translation>
    </message>
    <message>
        <source>Gatehouse needs Linux 5.12 or later.</source>
        <translation>Gatehouse necesita Linux 5.12 o posterior.</translation>
    </message>
    <message>
        <source>This is a Gatehouse sandbox already, and one cannot hold another.</source>
        <translation>Esto ya es un sandbox de Gatehouse, y uno no puede contener otro.</translation>
    </message>
    <message>
        <source>In a container, allow user namespaces and leave /proc unmasked. With Docker that is</source>
        <translation>En un contenedor, permita los espacios de nombres de usuario y deje /proc sin enmascarar. Con Docker es</translation>
    </message>
    <message>
        <source>Run Gatehouse as an ordinary user: as root it needs CAP_SYS_ADMIN.</source>
        <translation>Ejecute Gatehouse como un usuario normal: como root necesita CAP_SYS_ADMIN.</translation>
    </message>
    <message>
        <source>Keep Gatehouse&apos;s state on a local file system such as ext4, XFS or Btrfs (--home or XDG_STATE_HOME).</source>
        <translation>Guarde el estado de Gatehouse en un sistema de archivos local como ext4, XFS o Btrfs (--home o XDG_STATE_HOME).</translation>
    </message>
    <message>
        <source>A dry run starts no server. One that fails its trial will stay where it is.</source>
        <translation>La vista previa no inicia ningún servidor. El que no supere su prueba se quedará donde está.</translation>
    </message>
    <message>
        <source>{client} does not seem to be installed.</source>
        <translation>{client} no parece estar instalado.</translation>
    </message>
    <message>
        <source>{client} was not set up by `gatehouse connect` with this home, so there is nothing to undo.</source>
        <translation>{client} no se configuró con `gatehouse connect` y este home, así que no hay nada que deshacer.</translation>
    </message>
    <message>
        <source>{name} is named {name2} in the policy.</source>
        <translation>{name} se llama {name2} en la política.</translation>
    </message>
    <message>
        <source>{name} keeps the table that the policy already had for it.</source>
        <translation>{name} conserva la tabla que ya tenía en la política.</translation>
    </message>
    <message>
        <source>{server} is given {paths}, but cannot write there. If it must, add [[rules]] to the policy with server = &quot;{server2}&quot;, capability = &quot;fs.write&quot;, match = &quot;THE FOLDER&quot; and decision = &quot;allow&quot;. Its writes there are then staged, as the agent&apos;s are.</source>
        <translation>{server} recibe {paths}, pero no puede escribir ahí. Si lo necesita, añada [[rules]] a la política con server = &quot;{server2}&quot;, capability = &quot;fs.write&quot;, match = &quot;THE FOLDER&quot; (la carpeta) y decision = &quot;allow&quot;. Sus escrituras ahí quedarán en espera, como las del agente.</translation>
    </message>
    <message>
        <source>A moved server gets a new, empty HOME, so it will not find a login or data that it saved in yours. It has only the folders and variables that its table in {path} gives it; add workspace = true there to let it see your project.</source>
        <translation>Un servidor trasladado recibe un HOME nuevo y vacío, así que no encontrará el inicio de sesión ni los datos que guardó en el de usted. Solo tiene las carpetas y variables que le da su tabla en {path}; añada ahí workspace = true para que vea su proyecto.</translation>
    </message>
    <message>
        <source>{name} in {path} has been changed since it was set up, and stays as it is.</source>
        <translation>{name}, en {path}, se ha cambiado desde que se configuró y se queda como está.</translation>
    </message>
    <message>
        <source>{name} in {path} has been changed since it was set up, and stays as it is. Take Gatehouse&apos;s hook out of it by hand.</source>
        <translation>{name}, en {path}, se ha cambiado desde que se configuró y se queda como está. Quite de ahí a mano el hook de Gatehouse.</translation>
    </message>
    <message>
        <source>Claude Code keeps its Agent, Workflow, Skill, EnterWorktree and cron tools, and the servers of its plugins and of claude.ai. Gatehouse does not see their calls.</source>
        <translation>Claude Code conserva sus herramientas Agent, Workflow, Skill, EnterWorktree y cron, y los servidores de sus plugins y de claude.ai. Gatehouse no ve sus llamadas.</translation>
    </message>
    <message>
        <source>Codex still offers apply_patch, which cannot be turned off; its read-only mode rejects the writes. It no longer asks for approval, so a server that stays with it may be refused.</source>
        <translation>Codex sigue ofreciendo apply_patch, que no se puede desactivar; su modo de solo lectura rechaza las escrituras. Ya no pide aprobación, así que un servidor que se quede con él puede ser rechazado.</translation>
    </message>
    <message>
        <source>Gatehouse does not see the tools of Codex&apos;s apps and plugins.</source>
        <translation>Gatehouse no ve las herramientas de las aplicaciones y los plugins de Codex.</translation>
    </message>
    <message>
        <source>A Codex profile that sets sandbox_mode, approval_policy or features overrides this.</source>
        <translation>Un perfil de Codex que defina sandbox_mode, approval_policy o features prevalece sobre esto.</translation>
    </message>
    <message>
        <source>Gemini CLI keeps its planning, skill and subagent tools, and the servers of its extensions. Gatehouse does not see their calls.</source>
        <translation>Gemini CLI conserva sus herramientas de planificación, habilidades y subagentes, y los servidores de sus extensiones. Gatehouse no ve sus llamadas.</translation>
    </message>
    <message>
        <source>{client} has no settings file that turns off its terminal, file and fetch tools or its own prompts. Gatehouse does not see those tools: turn them off in {client2}&apos;s chat, or connect with --hooks.</source>
        <translation>{client} no tiene un archivo de configuración que desactive sus herramientas de terminal, archivos y descargas ni sus propias preguntas. Gatehouse no ve esas herramientas: desactívelas en el chat de {client2} o conecte con --hooks.</translation>
    </message>
    <message>
        <source>{client} keeps its own tools. Gatehouse decides and records their calls, but they run outside the sandbox, and their writes are not staged.</source>
        <translation>{client} conserva sus propias herramientas. Gatehouse decide y registra sus llamadas, pero se ejecutan fuera del sandbox y sus escrituras no quedan en espera.</translation>
    </message>
    <message>
        <source>Hooks are turned off in {client}&apos;s settings. Until you turn them on, nothing decides its tools.</source>
        <translation>Los hooks están desactivados en la configuración de {client}. Hasta que los active, nada decide sobre sus herramientas.</translation>
    </message>
    <message>
        <source>{client} was connected with hooks, and this takes them out. To keep them, connect with --hooks.</source>
        <translation>{client} estaba conectado con hooks, y esto los quita. Para conservarlos, conecte con --hooks.</translation>
    </message>
    <message>
        <source>Add this to the app&apos;s MCP servers under the name &quot;gatehouse&quot;. Most apps keep them in &quot;mcpServers&quot;.</source>
        <translation>Añada esto a los servidores MCP de la aplicación con el nombre &quot;gatehouse&quot;. La mayoría los guarda en &quot;mcpServers&quot;.</translation>
    </message>
    <message>
        <source>Turn off the app&apos;s own shell, file and fetch tools: Gatehouse sees only the calls that reach it.</source>
        <translation>Desactive las herramientas propias de shell, archivos y descargas de la aplicación: Gatehouse solo ve las llamadas que le llegan.</translation>
    </message>
    <message>
        <source>If the app has a timeout for tools, raise it to 10 minutes or more, since a call may wait for your answer.</source>
        <translation>Si la aplicación tiene un tiempo límite para herramientas, súbalo a 10 minutos o más, porque una llamada puede esperar su respuesta.</translation>
    </message>
    <message>
        <source>If the app does not start its servers in the project&apos;s folder, give --workspace.</source>
        <translation>Si la aplicación no inicia sus servidores en la carpeta del proyecto, indique --workspace.</translation>
    </message>
    <message>
        <source>it is turned off</source>
        <translation>está desactivado</translation>
    </message>
    <message>
        <source>the client has a server of that name again</source>
        <translation>el cliente vuelve a tener un servidor con ese nombre</translation>
    </message>
    <message>
        <source>it did not work behind Gatehouse: {cause}</source>
        <translation>no funcionó detrás de Gatehouse: {cause}</translation>
    </message>
    <message>
        <source>it uses the old SSE transport; give its Streamable HTTP address, and connect again</source>
        <translation>usa el antiguo transporte SSE; indique su dirección de Streamable HTTP y vuelva a conectar</translation>
    </message>
    <message>
        <source>it signs in with OAuth, which only the client can do</source>
        <translation>inicia sesión con OAuth, algo que solo puede hacer el cliente</translation>
    </message>
    <message>
        <source>a command makes its headers, which only the client can run</source>
        <translation>sus cabeceras las genera un comando que solo el cliente puede ejecutar</translation>
    </message>
    <message>
        <source>its URL holds a credential, which the policy and the log would show; put it in a header</source>
        <translation>su URL contiene una credencial, que la política y el registro mostrarían; póngala en una cabecera</translation>
    </message>
    <message>
        <source>it has neither a command nor a URL</source>
        <translation>no tiene ni comando ni URL</translation>
    </message>
    <message>
        <source>mcp-remote signs in with a browser, which no sandbox can open</source>
        <translation>mcp-remote inicia sesión con un navegador, que ningún sandbox puede abrir</translation>
    </message>
    <message>
        <source>it runs in {value}, which no sandbox can reach</source>
        <translation>se ejecuta en {value}, al que ningún sandbox puede llegar</translation>
    </message>
    <message>
        <source>its program is not on the PATH here</source>
        <translation>su programa no está aquí en el PATH</translation>
    </message>
    <message>
        <source>it needs {path}, which no sandbox can have</source>
        <translation>necesita {path}, que ningún sandbox puede tener</translation>
    </message>
    <message>
        <source>it needs {path}, where credentials are kept</source>
        <translation>necesita {path}, donde se guardan credenciales</translation>
    </message>
    <message>
        <source>it is given {path}, and no server gets your whole home folder; name the folders that it needs</source>
        <translation>se le da {path}, y ningún servidor recibe toda su carpeta personal; indique las carpetas que necesita</translation>
    </message>
    <message>
        <source>it uses the variable {value}, which is not set here; connect again from a shell that has it</source>
        <translation>usa la variable {value}, que no está definida aquí; vuelva a conectar desde un shell que la tenga</translation>
    </message>
    <message>
        <source>it is in {path}, a project&apos;s own file, which others may share</source>
        <translation>está en {path}, un archivo del proyecto que otros pueden compartir</translation>
    </message>
    <message>
        <source>{value} limits its tools, and moving it would lift that; remove the key, connect again, and limit them in the policy</source>
        <translation>{value} limita sus herramientas, y trasladarlo lo anularía; quite la clave, vuelva a conectar y limítelas en la política</translation>
    </message>
    <message>
        <source>Your HEAD has not moved, so git shows their files as uncommitted changes. To take up the commits, set those aside with `{command} stash -u`, then run `{command2} switch {branch}` or `{command3} merge {branch2}`.</source>
        <translation>Su HEAD no se ha movido, así que git muestra los archivos como cambios sin commit. Para incorporar los commits, apártelos con `{command} stash -u` y ejecute luego `{command2} switch {branch}` o `{command3} merge {branch2}`.</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs a kernel, and you cannot read {path}; make it readable, or unpack a linux-image package with its modules in {path2}</source>
        <translation>isolation = &quot;microvm&quot; necesita un núcleo, y usted no puede leer {path}; hágalo legible o desempaquete un paquete linux-image con sus módulos en {path2}</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs a readable kernel with virtiofs, and /boot has none; install the package linux-image-cloud-amd64, or unpack one in {path}</source>
        <translation>isolation = &quot;microvm&quot; necesita un núcleo legible con virtiofs, y /boot no tiene ninguno; instale el paquete linux-image-cloud-amd64 o desempaquete uno en {path}</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <extracomment>Each is a QDateTime format.</extracomment>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d MMM HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>connected session</source>
        <translation>sesión conectada</translation>
    </message>
    <message>
        <source>wrapped session</source>
        <translation>sesión encapsulada</translation>
    </message>
    <message>
        <source>hooked session, not sandboxed</source>
        <translation>sesión con hooks, sin sandbox</translation>
    </message>
    <message>
        <source>MCP server’s session</source>
        <translation>sesión de un servidor MCP</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActionBar</name>
    <message>
        <source>Discard ticked…</source>
        <translation>Descartar marcados…</translation>
    </message>
    <message>
        <source>Undo last apply</source>
        <translation>Deshacer lo aplicado</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>Aplicar %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes came during your review, and are not ticked</source>
        <translation>
            <numerusform>%Ln cambio llegó durante su revisión y no está marcado</numerusform>
            <numerusform>%Ln cambios llegaron durante su revisión y no están marcados</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves %1 staged</source>
        <translation>Deja %1 en espera</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActivityCard</name>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActivityChart</name>
    <message>
        <source>Activity chart</source>
        <translation>Gráfico de actividad</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Consultadas</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueadas</translation>
    </message>
    <message>
        <source>Click a bar or a mark to open it, or drag to set the time range</source>
        <translation>Pulse una barra o marca, o arrastre para fijar el periodo</translation>
    </message>
    <message>
        <source>%1: %2, %3 asked, %4 blocked</source>
        <translation>%1: %2, %3 con consulta, %4 con bloqueo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln llamada</numerusform>
            <numerusform>%Ln llamadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::AlertList</name>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The log cannot be read.</source>
        <translation>No se puede leer el registro.</translation>
    </message>
    <message>
        <source>No alerts. If a server changes one of its tools, you will see it here.</source>
        <translation>No hay alertas. Si un servidor cambia una de sus herramientas, lo verá aquí.</translation>
    </message>
    <message>
        <source>The latest %1</source>
        <translation>Las últimas %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::AnswerForm</name>
    <message>
        <source>For how long</source>
        <translation>Durante cuánto tiempo</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 minutos</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 hora</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 horas</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 día</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 semana</translation>
    </message>
    <message>
        <source>Message to the agent</source>
        <translation>Mensaje al agente</translation>
    </message>
    <message>
        <source>Say why not, or what to do instead</source>
        <translation>Diga por qué no, o qué hacer en su lugar</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>This session</source>
        <translation>Esta sesión</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Durante</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>How long your answer lasts</source>
        <translation>Cuánto dura su respuesta</translation>
    </message>
    <message>
        <source>Message to %1</source>
        <translation>Mensaje a %1</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (opcional)</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir una vez</translation>
    </message>
    <message>
        <source>Allow this session</source>
        <translation>Permitir en esta sesión</translation>
    </message>
    <message>
        <source>Allow for %1</source>
        <translation>Permitir durante %1</translation>
    </message>
    <message>
        <source>Allow always</source>
        <translation>Permitir siempre</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>Revisar cambios…</translation>
    </message>
    <message>
        <source>Run unsandboxed</source>
        <translation>Ejecutar sin sandbox</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ArgumentChoice</name>
    <message>
        <source>Only for the same</source>
        <translation>Solo con el mismo valor</translation>
    </message>
    <message>
        <source>Only for the same %1</source>
        <translation>Solo con igual valor de %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BrokerLink</name>
    <message>
        <source>the broker is not running</source>
        <translation>el bróker no está en ejecución</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BundleCheck</name>
    <message>
        <source>Bundle not verified</source>
        <translation>Paquete sin verificar</translation>
    </message>
    <message>
        <source>Verifying the bundle</source>
        <translation>Verificando el paquete</translation>
    </message>
    <message>
        <source>Verifying the bundle…</source>
        <translation>Verificando el paquete…</translation>
    </message>
    <message>
        <source>Verifying and opening the bundle…</source>
        <translation>Verificando y abriendo el paquete…</translation>
    </message>
    <message>
        <source>%1% done.</source>
        <translation>%1 % completado.</translation>
    </message>
    <message>
        <source>The bundle is not verified.</source>
        <translation>El paquete no está verificado.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Se canceló la comprobación.</translation>
    </message>
    <message>
        <source>Bundle refused</source>
        <translation>Paquete rechazado</translation>
    </message>
    <message>
        <source>This file is refused.</source>
        <translation>Este archivo se rechaza.</translation>
    </message>
    <message>
        <source>It is no usable bundle: %1. Nothing was unpacked. Ask its sender for a new copy.</source>
        <translation>No es un paquete utilizable: %1. No se extrajo nada. Pida una copia nueva a quien lo envió.</translation>
    </message>
    <message>
        <source>Bundle broken</source>
        <translation>Paquete dañado</translation>
    </message>
    <message>
        <source>The bundle is broken at event %1.</source>
        <translation>El paquete está dañado en el evento %1.</translation>
    </message>
    <message>
        <source>The bundle does not verify.</source>
        <translation>El paquete no supera la verificación.</translation>
    </message>
    <message>
        <source>Do not rely on what it shows.</source>
        <translation>No confíe en lo que muestra.</translation>
    </message>
    <message>
        <source>The bundle cannot be verified.</source>
        <translation>No se puede verificar el paquete.</translation>
    </message>
    <message>
        <source>The bundle cannot be opened.</source>
        <translation>No se puede abrir el paquete.</translation>
    </message>
    <message>
        <source>Inputs and outputs were left out.</source>
        <translation>Se omitieron las entradas y las salidas.</translation>
    </message>
    <message>
        <source>The text of %1 of its events was erased.</source>
        <translation>Se borró el texto de %1 de sus eventos.</translation>
    </message>
    <message>
        <source>Your key signed it.</source>
        <translation>Lo firmó su clave.</translation>
    </message>
    <message>
        <source>Your checkpoints confirm all of it.</source>
        <translation>Sus puntos de control lo confirman por completo.</translation>
    </message>
    <message>
        <source>Your checkpoints confirm the first %1.</source>
        <translation>Sus puntos de control confirman los primeros %1.</translation>
    </message>
    <message>
        <source>Bundle verified</source>
        <translation>Paquete verificado</translation>
    </message>
    <message>
        <source>Partial bundle verified</source>
        <translation>Paquete parcial verificado</translation>
    </message>
    <message>
        <source>The bundle verifies.</source>
        <translation>El paquete supera la verificación.</translation>
    </message>
    <message>
        <source>This partial bundle verifies.</source>
        <translation>Este paquete parcial supera la verificación.</translation>
    </message>
    <message>
        <source>Anyone can make a bundle that fits its own key: compare it with the log’s key, or a checkpoint, that you got elsewhere.</source>
        <translation>Cualquiera puede crear un paquete que encaje con su propia clave: compárelo con la clave del registro, o con un punto de control, que haya obtenido por otra vía.</translation>
    </message>
    <message>
        <source>Consistent with its own key only</source>
        <translation>Coherente solo con su propia clave</translation>
    </message>
    <message>
        <source>The bundle is consistent with its own key.</source>
        <translation>El paquete es coherente con su propia clave.</translation>
    </message>
    <message>
        <source>This partial bundle is consistent with its own key.</source>
        <translation>Este paquete parcial es coherente con su propia clave.</translation>
    </message>
    <message>
        <source>It has every event up to its checkpoint: %1.</source>
        <translation>Tiene todos los eventos hasta su punto de control: %1.</translation>
    </message>
    <message>
        <source>It has %1 of the log’s %2 events, and proves nothing about the others.</source>
        <translation>Tiene %1 de los %2 eventos del registro, y no prueba nada sobre los demás.</translation>
    </message>
    <message>
        <source>It has %1 of the log’s %2 events, with no gap from %3 until %4.</source>
        <translation>Tiene %1 de los %2 eventos del registro, sin huecos desde %3 hasta %4.</translation>
    </message>
    <message>
        <source>the log’s start</source>
        <translation>el inicio del registro</translation>
    </message>
    <message>
        <source>its checkpoint</source>
        <translation>su punto de control</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BundleWindow</name>
    <message>
        <source>Progress of opening the bundle</source>
        <translation>Progreso de la apertura del paquete</translation>
    </message>
    <message>
        <source>Open another bundle…</source>
        <translation>Abrir otro paquete…</translation>
    </message>
    <message>
        <source>%1 (read-only) – Gatehouse</source>
        <translation>%1 (solo lectura) – Gatehouse</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, solo lectura</translation>
    </message>
    <message>
        <source>Its key: %1</source>
        <translation>Su clave: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open it without comparing</source>
        <translation>Abrirlo sin comparar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallList</name>
    <message>
        <source>Calls behind the selection</source>
        <translation>Llamadas que originaron la selección</translation>
    </message>
    <message>
        <source>Calls behind this file</source>
        <translation>Llamadas que originaron este archivo</translation>
    </message>
    <message>
        <source>Latest calls behind these files</source>
        <translation>Últimas llamadas que originaron estos archivos</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallModel</name>
    <message>
        <source>HH:mm:ss</source>
        <extracomment>A QTime format.</extracomment>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>sin fin</translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation>aprobada por %1</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>borrada</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Aprobada por %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ocurrió</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duración</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallPanel</name>
    <message>
        <source>Following live</source>
        <translation>Siguiendo en directo</translation>
    </message>
    <message>
        <source>Go to the newest</source>
        <translation>Ir a la más reciente</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>Buscando… %1 %</translation>
    </message>
    <message>
        <source>Reading the part of the log that is not in the index yet.</source>
        <translation>Leyendo la parte del registro que aún no está en el índice.</translation>
    </message>
    <message>
        <source>A pattern reads every call that the other filters keep.</source>
        <translation>Un patrón lee todas las llamadas que dejan los demás filtros.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>Se canceló la búsqueda</translation>
    </message>
    <message>
        <source>A shorter time range, or one agent or tool, leaves less to read.</source>
        <translation>Con un periodo más corto, o un solo agente o herramienta, hay menos que leer.</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>This search cannot be run</source>
        <translation>No se puede hacer esta búsqueda</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Quitar los filtros</translation>
    </message>
    <message>
        <source>The log cannot be read</source>
        <translation>No se puede leer el registro</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>No call matches</source>
        <translation>Ninguna llamada coincide</translation>
    </message>
    <message>
        <source>Choose other filters, or clear them.</source>
        <translation>Elija otros filtros o quítelos.</translation>
    </message>
    <message>
        <source>Only whole words match. For a part of one, choose Pattern.</source>
        <translation>Solo coinciden palabras completas. Para una parte, elija «Patrón».</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>No hay llamadas</translation>
    </message>
    <message>
        <source>None of this bundle’s events belongs to a call.</source>
        <translation>Ningún evento de este paquete pertenece a una llamada.</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Aún no hay llamadas</translation>
    </message>
    <message>
        <source>Give your agent the MCP server “gatehouse mcp”, and its calls appear here as they happen.

To see one now, run this in a project’s folder:
gatehouse run -- ls</source>
        <translation>Dé a su agente el servidor MCP «gatehouse mcp» y sus llamadas aparecerán aquí según ocurran.

Para ver una ahora, ejecute esto en la carpeta de un proyecto:
gatehouse run -- ls</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln llamada</numerusform>
            <numerusform>%Ln llamadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>Se muestran %1 de %2</translation>
    </message>
    <message>
        <source>Show list requests (%1)</source>
        <translation>Mostrar listados (%1)</translation>
    </message>
    <message>
        <source>Hide list requests (%1)</source>
        <translation>Ocultar listados (%1)</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallTable</name>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ChangeView</name>
    <message>
        <source>Changed files</source>
        <translation>Archivos modificados</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ChangesPage</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Your files stay as they are until you apply</source>
        <translation>Sus archivos siguen como están hasta que aplique</translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation>Filtrar archivos</translation>
    </message>
    <message>
        <source>No file matches</source>
        <translation>Ningún archivo coincide</translation>
    </message>
    <message>
        <source>Ticked files stay ticked while the filter hides them.</source>
        <translation>Los archivos marcados siguen marcados aunque el filtro los oculte.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Quitar el filtro</translation>
    </message>
    <message>
        <source>Not sent back.</source>
        <translation>No se devolvió.</translation>
    </message>
    <message>
        <source>Read these with care.</source>
        <translation>Léalos con atención.</translation>
    </message>
    <message>
        <source>The broker is not running</source>
        <translation>El bróker no está en ejecución</translation>
    </message>
    <message>
        <source>Staged changes are kept meanwhile. Start it to review them.</source>
        <translation>Mientras tanto se conservan los cambios en espera. Inícielo para revisarlos.</translation>
    </message>
    <message>
        <source>Start the broker</source>
        <translation>Iniciar el bróker</translation>
    </message>
    <message>
        <source>The changes cannot be read</source>
        <translation>No se pueden leer los cambios</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>Leyendo los cambios…</translation>
    </message>
    <message>
        <source>No changes to review</source>
        <translation>No hay cambios que revisar</translation>
    </message>
    <message>
        <source>What an agent writes waits here until you apply it.

To try it, run this in a project’s folder:
gatehouse run -- touch hello.txt</source>
        <translation>Lo que escribe un agente espera aquí hasta que usted lo aplique.

Para probarlo, ejecute esto en la carpeta de un proyecto:
gatehouse run -- touch hello.txt</translation>
    </message>
    <message>
        <source>Nothing left to review here</source>
        <translation>Aquí no queda nada por revisar</translation>
    </message>
    <message>
        <source>%1 has unreviewed work.</source>
        <translation>%1 tiene trabajo sin revisar.</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>Revisarlo</translation>
    </message>
    <message>
        <source>Nothing left to review</source>
        <translation>No queda nada por revisar</translation>
    </message>
    <message>
        <source>Give %1 its next task. What it changes will appear here.</source>
        <translation>Dé a %1 su siguiente tarea. Lo que cambie aparecerá aquí.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ClientList</name>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Connect another app…</source>
        <translation>Conectar otra aplicación…</translation>
    </message>
    <message>
        <source>Looking for agent clients…</source>
        <translation>Buscando clientes de agentes…</translation>
    </message>
    <message>
        <source>The clients cannot be listed.</source>
        <translation>No se pueden listar los clientes.</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>Conectados: %1 de %2</translation>
    </message>
    <message>
        <source>None was found. Gatehouse can set up %1 by itself.</source>
        <translation>No se encontró ninguno. Gatehouse puede configurar por sí mismo %1.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conectar</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Connected, hooked</source>
        <translation>Conectado, hooks</translation>
    </message>
    <message>
        <source>Hooks only</source>
        <translation>Solo hooks</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>Desconectar…</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Conectar…</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ConnectDialog</name>
    <message>
        <source>Connect %1</source>
        <translation>Conectar %1</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>Desconectar %1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>Leave it its own tools, decided by hooks but not sandboxed</source>
        <translation>Dejarle sus herramientas, decididas por hooks pero sin sandbox</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Changing its settings…</source>
        <translation>Cambiando sus ajustes…</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>Calculando qué cambiaría…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>No ha funcionado.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>No hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Nothing has changed yet. This is what Connect does, and Disconnect takes it all back.</source>
        <translation>Aún no ha cambiado nada. Esto es lo que hace «Conectar», y «Desconectar» lo revierte todo.</translation>
    </message>
    <message>
        <source>Nothing has changed yet. This is what Disconnect does.</source>
        <translation>Aún no ha cambiado nada. Esto es lo que hace «Desconectar».</translation>
    </message>
    <message>
        <source>%1 is connected. Restart it, and its calls appear here.</source>
        <translation>%1 está conectado. Reinícielo y sus llamadas aparecerán aquí.</translation>
    </message>
    <message>
        <source>%1 is disconnected. Restart it, so that it notices.</source>
        <translation>%1 está desconectado. Reinícielo para que lo detecte.</translation>
    </message>
    <message>
        <source>What you should know</source>
        <translation>Lo que debe saber</translation>
    </message>
    <message>
        <source>Its MCP servers</source>
        <translation>Sus servidores MCP</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 se traslada</translation>
    </message>
    <message>
        <source>%1 has moved</source>
        <translation>%1 se ha trasladado</translation>
    </message>
    <message>
        <source>%1 stays as it was</source>
        <translation>%1 queda como estaba</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ConsentDialog</name>
    <message>
        <source>Previous request</source>
        <translation>Solicitud anterior</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Solicitud siguiente</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>La solicitud</translation>
    </message>
    <message>
        <source>Show in Insights</source>
        <translation>Mostrar en Análisis</translation>
    </message>
    <message>
        <source>Gatehouse needs your answer</source>
        <translation>Gatehouse necesita su respuesta</translation>
    </message>
    <message>
        <source>%1  needs your answer</source>
        <translation>%1  necesita su respuesta</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Gatehouse</translation>
    </message>
    <message>
        <source>Read to its end</source>
        <translation>Lea hasta el final</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The broker did not take your answer</source>
        <translation>El bróker no aceptó su respuesta</translation>
    </message>
    <message>
        <source>No longer waiting</source>
        <translation>Ya no espera</translation>
    </message>
    <message>
        <source>Clock stopped at %1</source>
        <translation>Reloj detenido en %1</translation>
    </message>
    <message>
        <source>Denied automatically in %1</source>
        <translation>Se deniega en %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DemoCard</name>
    <message>
        <source>See it at work</source>
        <translation>Véalo en acción</translation>
    </message>
    <message>
        <source>End the demo</source>
        <translation>Terminar la demo</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>The demo failed.</source>
        <translation>La demo falló.</translation>
    </message>
    <message>
        <source>The demo runs in a window of its own. Closing that window ends it.</source>
        <translation>La demo se ejecuta en su propia ventana. Al cerrarla, termina.</translation>
    </message>
    <message>
        <source>A scripted agent fixes a bug in a sample project, and asks you along the way.</source>
        <translation>Un agente con guion corrige un error en un proyecto de ejemplo y le va preguntando.</translation>
    </message>
    <message>
        <source>It needs no model, and touches none of your files.</source>
        <translation>No necesita ningún modelo ni toca ninguno de sus archivos.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiffPane</name>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Discard what is selected</source>
        <translation>Descartar lo seleccionado</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>Archivo anterior</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Arriba</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Archivo siguiente</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Abajo</translation>
    </message>
    <message>
        <source>No file selected</source>
        <translation>Ningún archivo seleccionado</translation>
    </message>
    <message>
        <source>Select a file or a folder to read what would change.</source>
        <translation>Seleccione un archivo o una carpeta para leer qué cambiaría.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Too much to show at once</source>
        <translation>Demasiado para mostrarlo de una vez</translation>
    </message>
    <message>
        <source>Select a smaller folder, or one file.</source>
        <translation>Seleccione una carpeta más pequeña o un solo archivo.</translation>
    </message>
    <message>
        <source>The differences cannot be shown</source>
        <translation>No se pueden mostrar las diferencias</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiscardDialog</name>
    <message>
        <source>The commits on %1</source>
        <translation>Los commits de %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Discard %1?</source>
        <translation>¿Descartar %1?</translation>
    </message>
    <message>
        <source>What %1 did to these is thrown away, and cannot be brought back. Your own files stay as they are.</source>
        <translation>Lo que %1 hizo en ellos se desecha y no se puede recuperar. Los archivos de usted siguen como están.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::EvidenceButtons</name>
    <message>
        <source>Open a bundle…</source>
        <translation>Abrir paquete…</translation>
    </message>
    <message>
        <source>Verify and browse a bundle, in a window of its own (Ctrl+O)</source>
        <translation>Verificar y explorar un paquete en su propia ventana (Ctrl+O)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Write events to a file, as evidence or for another program (Ctrl+S)</source>
        <translation>Escribir eventos en un archivo, como prueba o para otro programa (Ctrl+S)</translation>
    </message>
    <message>
        <source>The bundle cannot be opened</source>
        <translation>No se puede abrir el paquete</translation>
    </message>
    <message>
        <source>%1 does not start. Install Gatehouse again.</source>
        <translation>%1 no se inicia. Vuelva a instalar Gatehouse.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Excerpt</name>
    <message>
        <source>“%1…”</source>
        <translation>«%1…»</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 more not shown</source>
        <translation>%1 más sin mostrar</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Progreso de la exportación</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Cancelando…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>%1 is not a plain file; choose another name</source>
        <translation>%1 no es un archivo normal; elija otro nombre</translation>
    </message>
    <message>
        <source>The export was cancelled. No file was written.</source>
        <translation>Se canceló la exportación. No se escribió ningún archivo.</translation>
    </message>
    <message>
        <source>No file was written: %1</source>
        <translation>No se escribió ningún archivo: %1</translation>
    </message>
    <message>
        <source>Exported a partial bundle</source>
        <translation>Se exportó un paquete parcial</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation>%1 de %2, %3</translation>
    </message>
    <message>
        <source>with their commands and output, unencrypted</source>
        <translation>con sus comandos y su salida, sin cifrar</translation>
    </message>
    <message>
        <source>without their commands and output</source>
        <translation>sin sus comandos ni su salida</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>The log is damaged, and was exported as it is.</source>
        <translation>El registro está dañado y se exportó tal cual.</translation>
    </message>
    <message>
        <source>Commands and output were left out, because their key is missing.</source>
        <translation>Se omitieron los comandos y la salida porque falta su clave.</translation>
    </message>
    <message>
        <source>The file is whole, but %1.</source>
        <translation>El archivo está completo, pero: %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>How a stranger verifies it</source>
        <translation>Cómo lo verifica un tercero</translation>
    </message>
    <message>
        <source>That works on any machine, and “gatehouse console” in its place browses the bundle. Send the command by another way than the file: the key in it is what shows that the bundle is yours.</source>
        <translation>Funciona en cualquier equipo, y «gatehouse console» en su lugar permite explorar el paquete. Envíe el comando por una vía distinta a la del archivo: la clave que contiene es lo que demuestra que el paquete es suyo.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar el comando</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ExportForm</name>
    <message>
        <source>Include commands, output and other free text, unencrypted</source>
        <translation>Incluir comandos, salida y otro texto libre, sin cifrar</translation>
    </message>
    <message>
        <source>Record this export in the log</source>
        <translation>Anotar esta exportación en el registro</translation>
    </message>
    <message>
        <source>That starts the broker. Untick it if this folder is a copy of a log.</source>
        <translation>Eso inicia el bróker. Desmárquelo si esta carpeta es una copia de un registro.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Evidence: signed, so that a stranger can verify it</source>
        <translation>Prueba: firmado, para que un tercero pueda verificarlo</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Each event as the log has it, for scripts</source>
        <translation>Cada evento tal como está en el registro, para scripts</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>A row for each event, for spreadsheets</source>
        <translation>Una fila por evento, para hojas de cálculo</translation>
    </message>
    <message>
        <source>OCSF</source>
        <translation>OCSF</translation>
    </message>
    <message>
        <source>The common schema of security tools and SIEMs</source>
        <translation>El esquema común de las herramientas de seguridad y los SIEM</translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation>Syslog</translation>
    </message>
    <message>
        <source>RFC 5424 messages, for a log server</source>
        <translation>Mensajes RFC 5424, para un servidor de registros</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>El registro completo</translation>
    </message>
    <message>
        <source>What the page shows</source>
        <translation>Lo que muestra la página</translation>
    </message>
    <message>
        <source>Filter or search the page first</source>
        <translation>Primero filtre o busque en la página</translation>
    </message>
    <message>
        <source>A time range</source>
        <translation>Un periodo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>2026-03-01, or 2h</source>
        <translation>2026-03-01 o 2h</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>until</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>agent %1</source>
        <translation>agente %1</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>sesión %1</translation>
    </message>
    <message>
        <source>tool %1</source>
        <translation>herramienta %1</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>permitidas</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>consultadas</translation>
    </message>
    <message>
        <source>blocked or denied</source>
        <translation>bloqueadas o denegadas</translation>
    </message>
    <message>
        <source>with an alert</source>
        <translation>con una alerta</translation>
    </message>
    <message>
        <source>alert %1</source>
        <translation>alerta %1</translation>
    </message>
    <message>
        <source>file %1</source>
        <translation>archivo %1</translation>
    </message>
    <message>
        <source>host %1</source>
        <translation>host %1</translation>
    </message>
    <message>
        <source>words “%1”</source>
        <translation>palabras «%1»</translation>
    </message>
    <message>
        <source>pattern “%1”</source>
        <translation>patrón «%1»</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>Llamadas: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Give the range a start, an end or both.</source>
        <translation>Indique un inicio, un final o ambos.</translation>
    </message>
    <message>
        <source>This format carries no proof. To hand over evidence, choose a bundle.</source>
        <translation>Este formato no incluye ninguna prueba. Para entregar pruebas, elija un paquete.</translation>
    </message>
    <message>
        <source>The bundle will prove that it has every event, unchanged.</source>
        <translation>El paquete probará que tiene todos los eventos, sin alterar.</translation>
    </message>
    <message>
        <source>The bundle will be partial. It proves that its range has no gap, and for that discloses the event on either side, without its text.</source>
        <translation>El paquete será parcial. Prueba que su periodo no tiene huecos, y para ello revela el evento de cada lado, sin su texto.</translation>
    </message>
    <message>
        <source>The bundle will be partial. It proves that each of its events is in the log, and nothing about those left out.</source>
        <translation>El paquete será parcial. Prueba que cada uno de sus eventos está en el registro, y nada sobre los omitidos.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::FilterBar</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Todos los agentes</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Todas las sesiones</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Todas las herramientas</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>All decisions</source>
        <translation>Todas las decisiones</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>Alert or not</source>
        <translation>Con o sin alerta</translation>
    </message>
    <message>
        <source>Go back to the last filters and time range (Alt+Left)</source>
        <translation>Volver a los filtros y al periodo anteriores (Alt+Izquierda)</translation>
    </message>
    <message>
        <source>Show every call, of all time</source>
        <translation>Mostrar todas las llamadas, de cualquier fecha</translation>
    </message>
    <message>
        <source>Allowed or approved</source>
        <translation>Permitidas o aprobadas</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Consultadas</translation>
    </message>
    <message>
        <source>Blocked or denied</source>
        <translation>Bloqueadas o denegadas</translation>
    </message>
    <message>
        <source>Unusual behaviour</source>
        <translation>Comportamiento inusual</translation>
    </message>
    <message>
        <source>Repeated refusals</source>
        <translation>Rechazos repetidos</translation>
    </message>
    <message>
        <source>Private data on its way out</source>
        <translation>Datos privados a punto de salir</translation>
    </message>
    <message>
        <source>Forwarding failed</source>
        <translation>Falló el reenvío</translation>
    </message>
    <message>
        <source>Text aimed at the model</source>
        <translation>Texto dirigido al modelo</translation>
    </message>
    <message>
        <source>A payload was changed</source>
        <translation>Se modificó un contenido</translation>
    </message>
    <message>
        <source>A guard objected</source>
        <translation>Un guardián se opuso</translation>
    </message>
    <message>
        <source>Invalid scanner rules</source>
        <translation>Reglas del escáner no válidas</translation>
    </message>
    <message>
        <source>The log was put back</source>
        <translation>El registro se hizo retroceder</translation>
    </message>
    <message>
        <source>A limit was hit</source>
        <translation>Se alcanzó un límite</translation>
    </message>
    <message>
        <source>A server failed</source>
        <translation>Falló un servidor</translation>
    </message>
    <message>
        <source>A tool changed</source>
        <translation>Cambió una herramienta</translation>
    </message>
    <message>
        <source>Any alert</source>
        <translation>Cualquier alerta</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::InsightsPage</name>
    <message>
        <source>Sandbox Insights</source>
        <translation>Análisis del sandbox</translation>
    </message>
    <message>
        <source>What happened, and why</source>
        <translation>Qué ocurrió y por qué</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::IntegrityBanner</name>
    <message>
        <source>Show it</source>
        <translation>Mostrarlo</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Show the first bad event</source>
        <translation>Mostrar el primer evento dañado</translation>
    </message>
    <message>
        <source>Compare with a key or checkpoints that were kept elsewhere, or with the file that a syslog receiver collected</source>
        <translation>Comparar con una clave o puntos de control guardados en otro lugar, o con el archivo que recogió un receptor de syslog</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Verify again</source>
        <translation>Reverificar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::LiveCheck</name>
    <message>
        <source>Verifying the log</source>
        <translation>Verificando el registro</translation>
    </message>
    <message>
        <source>Verifying the log…</source>
        <translation>Verificando el registro…</translation>
    </message>
    <message>
        <source>%1% done.</source>
        <translation>%1 % completado.</translation>
    </message>
    <message>
        <source>Log not verified</source>
        <translation>Registro sin verificar</translation>
    </message>
    <message>
        <source>The log is not verified.</source>
        <translation>El registro no está verificado.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Se canceló la comprobación.</translation>
    </message>
    <message>
        <source>Log empty</source>
        <translation>Registro vacío</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>El registro está vacío.</translation>
    </message>
    <message>
        <source>It is verified here as it grows.</source>
        <translation>Se verifica aquí a medida que crece.</translation>
    </message>
    <message>
        <source>Log broken</source>
        <translation>Registro dañado</translation>
    </message>
    <message>
        <source>The log is broken at event %1.</source>
        <translation>El registro está dañado en el evento %1.</translation>
    </message>
    <message>
        <source>The log is broken.</source>
        <translation>El registro está dañado.</translation>
    </message>
    <message>
        <source>%1 Keep a copy of %2 as evidence.</source>
        <translation>%1 Guarde una copia de %2 como prueba.</translation>
    </message>
    <message>
        <source>The log cannot be verified.</source>
        <translation>No se puede verificar el registro.</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln events are verified.</source>
        <translation>
            <numerusform>Su único evento está verificado.</numerusform>
            <numerusform>Los %Ln eventos están verificados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inputs and outputs are not: their key is missing.</source>
        <translation>Las entradas y salidas no: falta su clave.</translation>
    </message>
    <message>
        <source>The text of %1 of them was erased.</source>
        <translation>Se borró el texto de %1 de ellos.</translation>
    </message>
    <message>
        <source>Your key signed them.</source>
        <translation>Los firmó su clave.</translation>
    </message>
    <message>
        <source>Log verified</source>
        <translation>Registro verificado</translation>
    </message>
    <message>
        <source>The log is whole.</source>
        <translation>El registro está íntegro.</translation>
    </message>
    <message>
        <source>Log verified; a witness needs attention</source>
        <translation>Registro verificado; revise un testigo</translation>
    </message>
    <message>
        <source>Your checkpoints confirm them all.</source>
        <translation>Sus puntos de control los confirman todos.</translation>
    </message>
    <message>
        <source>Your checkpoints confirm the first %1.</source>
        <translation>Sus puntos de control confirman los primeros %1.</translation>
    </message>
    <message>
        <source>A witness anchors them all.</source>
        <translation>Un testigo los ancla todos.</translation>
    </message>
    <message>
        <source>A witness anchors the first %1.</source>
        <translation>Un testigo ancla los primeros %1.</translation>
    </message>
    <message>
        <source>None is anchored.</source>
        <translation>Ninguno está anclado.</translation>
    </message>
    <message>
        <source>But %1 was sent a checkpoint of %2 events: compare the log with what it has.</source>
        <translation>Pero a %1 se le envió un punto de control de %2 eventos: compare el registro con lo que tiene.</translation>
    </message>
    <message>
        <source>Forwarding to %1: %2</source>
        <translation>Reenvío a %1: %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::LoginCard</name>
    <message>
        <source>On your desktop</source>
        <translation>En su escritorio</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>Iniciar al abrir mi sesión</translation>
    </message>
    <message>
        <source>It starts with no window, and tells you of alerts. Requests reach you either way.</source>
        <translation>Se inicia sin ventana y le avisa de las alertas. Las solicitudes le llegan de todos modos.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::MachineCheck</name>
    <message>
        <source>This machine</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Se canceló la comprobación.</translation>
    </message>
    <message>
        <source>Trying a sandbox…</source>
        <translation>Probando un sandbox…</translation>
    </message>
    <message>
        <source>Checking this machine</source>
        <translation>Comprobando este equipo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The check could not run.</source>
        <translation>No se pudo hacer la comprobación.</translation>
    </message>
    <message>
        <source>Ready for agents</source>
        <translation>Listo para agentes</translation>
    </message>
    <message>
        <source>Needs a fix first</source>
        <translation>Antes hay que corregir algo</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>Log and keys</source>
        <translation>Registro y claves</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Política</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Landlock</source>
        <translation>Landlock</translation>
    </message>
    <message>
        <source>Staged writes</source>
        <translation>Escritura en espera</translation>
    </message>
    <message>
        <source>Search index</source>
        <translation>Índice de búsqueda</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Cuotas</translation>
    </message>
    <message>
        <source>gVisor</source>
        <translation>gVisor</translation>
    </message>
    <message>
        <source>microVM</source>
        <translation>microVM</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>%1: needs a fix</source>
        <translation>%1: hay que corregirlo</translation>
    </message>
    <message>
        <source>%1: works, with less</source>
        <translation>%1: funciona, con limitaciones</translation>
    </message>
    <message>
        <source>The fix for %1</source>
        <translation>La solución para %1</translation>
    </message>
    <message>
        <source>Copy the fix</source>
        <translation>Copiar la solución</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::MainWindow</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Sandbox Insights</source>
        <translation>Análisis del sandbox</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Gatehouse – %1</source>
        <translation>Gatehouse – %1</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Gatehouse</translation>
    </message>
    <message>
        <source>Check this machine, connect clients, try the demo (Ctrl+,)</source>
        <translation>Comprobar este equipo, conectar clientes, probar la demo (Ctrl+,)</translation>
    </message>
    <message>
        <source>Stages with unreviewed work: %1 (Ctrl+2)</source>
        <translation>Áreas de espera con trabajo sin revisar: %1 (Ctrl+2)</translation>
    </message>
    <message>
        <source>Nothing waits for review (Ctrl+2)</source>
        <translation>Nada espera revisión (Ctrl+2)</translation>
    </message>
    <message>
        <source>Waiting for your answer: %1 (Ctrl+1)</source>
        <translation>Esperan su respuesta: %1 (Ctrl+1)</translation>
    </message>
    <message>
        <source>No request is waiting (Ctrl+1)</source>
        <translation>No hay solicitudes pendientes (Ctrl+1)</translation>
    </message>
    <message>
        <source>The broker cannot be reached. “gatehouse doctor” checks this machine.</source>
        <translation>No se puede contactar con el bróker. «gatehouse doctor» comprueba este equipo.</translation>
    </message>
    <message>
        <source>The policy has a mistake, and is not in force until you mend it.</source>
        <translation>La política tiene un error y no entra en vigor hasta que lo corrija.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Notifier</name>
    <message>
        <source>Gatehouse needs your answer</source>
        <translation>Gatehouse necesita su respuesta</translation>
    </message>
    <message>
        <source>%1
In %2</source>
        <translation>%1
En %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Gatehouse alert: %1</source>
        <translation>Alerta de Gatehouse: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OtherAppDialog</name>
    <message>
        <source>Connect another app</source>
        <translation>Conectar otra aplicación</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Copy the entry</source>
        <translation>Copiar la entrada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What requests and the log call it</source>
        <translation>Cómo se llama en las solicitudes y el registro</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>The project that it may work in</source>
        <translation>El proyecto en el que puede trabajar</translation>
    </message>
    <message>
        <source>The entry</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>Choose a folder, and the entry appears here.</source>
        <translation>Elija una carpeta y la entrada aparecerá aquí.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Any app that speaks MCP can work through Gatehouse, in a folder that you choose.</source>
        <translation>Cualquier aplicación que hable MCP puede trabajar a través de Gatehouse, en la carpeta que usted elija.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>The folder that the app may work in</source>
        <translation>La carpeta en la que puede trabajar la aplicación</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OutcomeBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Aplicando…</translation>
    </message>
    <message>
        <source>Discarding…</source>
        <translation>Descartando…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>Deshaciendo…</translation>
    </message>
    <message>
        <source>The broker stopped before it answered.</source>
        <translation>El bróker se detuvo antes de responder.</translation>
    </message>
    <message>
        <source>Start it again to see what is still staged.</source>
        <translation>Inícielo de nuevo para ver qué sigue en espera.</translation>
    </message>
    <message>
        <source>Not applied.</source>
        <translation>No se aplicó.</translation>
    </message>
    <message>
        <source>Not discarded.</source>
        <translation>No se descartó.</translation>
    </message>
    <message>
        <source>Not undone.</source>
        <translation>No se deshizo.</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>Aplicado: %1.</translation>
    </message>
    <message>
        <source>Discarded %1.</source>
        <translation>Descartado: %1.</translation>
    </message>
    <message>
        <source>Undid the apply of %1.</source>
        <translation>Se deshizo la aplicación de %1.</translation>
    </message>
    <message>
        <source>Still staged: %1.</source>
        <translation>Aún en espera: %1.</translation>
    </message>
    <message>
        <source>Further notes: %1.</source>
        <translation>Otras notas: %1.</translation>
    </message>
    <message>
        <source>Sent back to %1.</source>
        <translation>Devuelto a %1.</translation>
    </message>
    <message>
        <source>Nothing was applied, and the changes stay staged.</source>
        <translation>No se aplicó nada y los cambios siguen en espera.</translation>
    </message>
    <message>
        <source>%1 has had its answer.</source>
        <translation>%1 ya tiene su respuesta.</translation>
    </message>
    <message>
        <source>%1 no longer waits.</source>
        <translation>%1 ya no espera.</translation>
    </message>
    <message>
        <source>Its changes stay staged, and you can still apply them.</source>
        <translation>Sus cambios siguen en espera y aún puede aplicarlos.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This console is model-translated. The English wording is the reference.</source>
        <extracomment>Shown below the set-up, in a translation only. Say how yours was made.</extracomment>
        <translatorcomment>This whole catalog is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Esta consola la ha traducido un modelo de lenguaje. El texto de referencia es el inglés.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Welcome to Gatehouse</source>
        <translation>Le damos la bienvenida</translation>
    </message>
    <message>
        <source>Connect an agent, and it works in a sandbox and asks you for the rest</source>
        <translation>Conecte un agente: trabaja en un sandbox y le pide permiso para lo demás</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>%Ln sesión activa</numerusform>
            <numerusform>%Ln sesiones activas</numerusform>
        </translation>
    </message>
    <message>
        <source>All is quiet</source>
        <translation>Todo en calma</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln requests waiting for you</source>
        <translation>
            <numerusform>%1, %Ln solicitud pendiente</numerusform>
            <numerusform>%1, %Ln solicitudes pendientes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Pager</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::PermissionsPage</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>A remembered answer counts only where the rules would ask. A no beats a yes.</source>
        <translation>Una respuesta recordada solo cuenta donde las reglas preguntarían. Un no prevalece sobre un sí.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Of the rules that match, the strictest wins. An administrator’s settings override or limit yours.</source>
        <translation>De las reglas que coinciden, gana la más estricta. Los ajustes de un administrador anulan o limitan los suyos.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>A server shares no remembered answer with its agent.</source>
        <translation>Un servidor no comparte ninguna respuesta recordada con su agente.</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>The console never reads a secret’s value.</source>
        <translation>La consola nunca lee el valor de un secreto.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Revoking a token ends its sessions, and all that they started.</source>
        <translation>Revocar un token termina sus sesiones y todo lo que iniciaron.</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalles…</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>What agents may do without asking</source>
        <translation>Lo que los agentes pueden hacer sin preguntar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>The policy has a mistake, and is not in force until you mend it.</source>
        <translation>La política tiene un error y no entra en vigor hasta que lo corrija.</translation>
    </message>
    <message>
        <source>Mend the policy to see these</source>
        <translation>Corrija la política para ver esto</translation>
    </message>
    <message>
        <source>A running broker keeps the last valid policy. With none, it refuses every call.</source>
        <translation>Un bróker en ejecución conserva la última política válida. Si no tiene ninguna, rechaza todas las llamadas.</translation>
    </message>
    <message>
        <source>These cannot be read</source>
        <translation>No se pueden leer</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada coincide</translation>
    </message>
    <message>
        <source>No row here has every word of the filter.</source>
        <translation>Ninguna fila contiene todas las palabras del filtro.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Quitar el filtro</translation>
    </message>
    <message>
        <source>No answer is remembered</source>
        <translation>No hay respuestas recordadas</translation>
    </message>
    <message>
        <source>When you answer a request for longer than once, the answer is listed here.</source>
        <translation>Cuando responde a una solicitud para más de una vez, la respuesta aparece aquí.</translation>
    </message>
    <message>
        <source>No MCP server is set up</source>
        <translation>No hay servidores MCP configurados</translation>
    </message>
    <message>
        <source>Connect a client to bring its servers along, or add [servers.NAME] to %1.</source>
        <translation>Conecte un cliente para traer sus servidores, o añada [servers.NOMBRE] a %1.</translation>
    </message>
    <message>
        <source>No token is in force</source>
        <translation>No hay tokens vigentes</translation>
    </message>
    <message>
        <source>“gatehouse token issue --agent NAME --for 8h” makes one. It can narrow that agent’s tools, paths and hosts.</source>
        <translation>«gatehouse token issue --agent NOMBRE --for 8h» crea uno. Puede restringir las herramientas, rutas y hosts de ese agente.</translation>
    </message>
    <message>
        <source>No secret is set</source>
        <translation>No hay secretos definidos</translation>
    </message>
    <message>
        <source>“gatehouse secret set NAME --host HOST” stores a key that agents use but never see.</source>
        <translation>«gatehouse secret set NOMBRE --host HOST» guarda una clave que los agentes usan pero nunca ven.</translation>
    </message>
    <message>
        <source>Revoke the selected token (Delete)</source>
        <translation>Revocar el token seleccionado (Supr)</translation>
    </message>
    <message>
        <source>Forget the selected answer (Delete)</source>
        <translation>Olvidar la respuesta seleccionada (Supr)</translation>
    </message>
    <message>
        <source>Revoking…</source>
        <translation>Revocando…</translation>
    </message>
    <message>
        <source>Revoked: %1</source>
        <translation>Se revocó: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The token was not revoked.</source>
        <translation>No se revocó el token.</translation>
    </message>
    <message>
        <source>The answer was not revoked.</source>
        <translation>No se revocó la respuesta.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RequestList</name>
    <message>
        <source>Waiting for you</source>
        <translation>Pendiente de usted</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>%1 more in the dialog</source>
        <translation>%1 más en el diálogo</translation>
    </message>
    <message>
        <source>Nothing needs your answer.</source>
        <translation>Nada necesita su respuesta.</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Detenido en %1</translation>
    </message>
    <message>
        <source>Denied in %1</source>
        <translation>Se deniega en %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RequestView</name>
    <message>
        <source>%1 · no answer to a spawned agent outlasts it</source>
        <translation>%1 · ninguna respuesta a un agente derivado dura más que él</translation>
    </message>
    <message>
        <source>, under </source>
        <translation>, bajo </translation>
    </message>
    <message>
        <source>What the server says this does</source>
        <translation>Lo que el servidor dice que hace</translation>
    </message>
    <message numerus="yes">
        <source>One answer settles %Ln calls; one is shown</source>
        <translation>
            <numerusform>Una respuesta resuelve %Ln llamada; se muestra una</numerusform>
            <numerusform>Una respuesta resuelve %Ln llamadas; se muestra una</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One answer settles %Ln identical calls</source>
        <translation>
            <numerusform>Una respuesta resuelve %Ln llamada idéntica</numerusform>
            <numerusform>Una respuesta resuelve %Ln llamadas idénticas</numerusform>
        </translation>
    </message>
    <message>
        <source>This request has ended.</source>
        <translation>Esta solicitud ha terminado.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>What would run as you</source>
        <translation>Lo que se ejecutaría como usted</translation>
    </message>
    <message>
        <source>With no arguments</source>
        <translation>Sin argumentos</translation>
    </message>
    <message>
        <source>With these arguments</source>
        <translation>Con estos argumentos</translation>
    </message>
    <message>
        <source>This tool has changed since it was first seen</source>
        <translation>Esta herramienta ha cambiado desde que se vio por primera vez</translation>
    </message>
    <message>
        <source>Allow accepts the change. Deny if you did not expect it.</source>
        <translation>«Permitir» acepta el cambio. Deniegue si no lo esperaba.</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, desde %2</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>%1 · asks from its own sandbox, and works for %2</source>
        <translation>%1 · pregunta desde su propio sandbox y trabaja para %2</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>Iniciado por</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Why it asks</source>
        <translation>Por qué pregunta</translation>
    </message>
    <message>
        <source>What Gatehouse knows</source>
        <translation>Lo que sabe Gatehouse</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nombre completo</translation>
    </message>
    <message>
        <source>That is</source>
        <translation>Es decir</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>%1 · added by Gatehouse, never seen by the agent</source>
        <translation>%1 · lo añade Gatehouse; el agente nunca lo ve</translation>
    </message>
    <message>
        <source>%1 · added by Gatehouse</source>
        <translation>%1 · lo añade Gatehouse</translation>
    </message>
    <message>
        <source>Sent to</source>
        <translation>Se envía a</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Handed</source>
        <translation>Se entrega</translation>
    </message>
    <message>
        <source>What is handed, and the task</source>
        <translation>Lo que se entrega, y la tarea</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Other arguments</source>
        <translation>Otros argumentos</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Nothing is sandboxed or staged</source>
        <translation>No hay sandbox y nada queda en espera</translation>
    </message>
    <message>
        <source>%1 does this itself. Gatehouse only asks and records, and cannot undo it.</source>
        <translation>%1 lo hace por sí mismo. Gatehouse solo pregunta y registra, y no puede deshacerlo.</translation>
    </message>
    <message>
        <source>What %1 claims</source>
        <translation>Lo que afirma %1</translation>
    </message>
    <message>
        <source>%1 · not verified</source>
        <translation>%1 · sin verificar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RuleDialog</name>
    <message>
        <source>Add rule</source>
        <translation>Añadir regla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>La regla</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>Add this rule for %1?</source>
        <translation>¿Añadir esta regla para %1?</translation>
    </message>
    <message>
        <source>The agent chose what to match, so read that line. The rule goes at the end of %1, and holds until you remove it there.</source>
        <translation>El agente eligió con qué coincide, así que lea esa línea. La regla va al final de %1 y rige hasta que usted la quite de allí.</translation>
    </message>
    <message>
        <source>The rule was not added</source>
        <translation>No se añadió la regla</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>What to search for</source>
        <translation>Qué buscar</translation>
    </message>
    <message>
        <source>Words or path</source>
        <translation>Texto o ruta</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Give a host and no URL, as in example.com or example.com:443.</source>
        <translation>Indique un host y no una URL, como example.com o example.com:443.</translation>
    </message>
    <message>
        <source>Search commands, paths, hosts and output</source>
        <translation>Comandos, rutas, hosts y salida</translation>
    </message>
    <message>
        <source>example.com, or example.com:443</source>
        <translation>example.com o example.com:443</translation>
    </message>
    <message>
        <source>A regular expression, then Enter</source>
        <translation>Una expresión regular y luego Intro</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SessionList</name>
    <message>
        <source>Live sessions</source>
        <translation>Sesiones activas</translation>
    </message>
    <message>
        <source>The network was not cut.</source>
        <translation>No se cortó la red.</translation>
    </message>
    <message>
        <source>The network was not restored.</source>
        <translation>No se restableció la red.</translation>
    </message>
    <message>
        <source>No agent is at work. Start a client that is connected, or run “gatehouse run -- COMMAND” in a project’s folder.</source>
        <translation>Ningún agente está trabajando. Inicie un cliente conectado o ejecute «gatehouse run -- COMANDO» en la carpeta de un proyecto.</translation>
    </message>
    <message>
        <source>%1 more; “gatehouse status” lists them all.</source>
        <translation>%1 más; «gatehouse status» las muestra todas.</translation>
    </message>
    <message>
        <source>Its commands and its servers in %1 end now. What it has staged stays, for you to review.</source>
        <translation>Sus comandos y servidores en %1 terminan ahora. Lo que dejó en espera se conserva para que usted lo revise.</translation>
    </message>
    <message>
        <source>This server ends now. Its agent in %1 goes on.</source>
        <translation>Este servidor termina ahora. Su agente en %1 continúa.</translation>
    </message>
    <message>
        <source>Its further calls in %1 are refused. What it has started runs outside Gatehouse, and goes on.</source>
        <translation>Sus próximas llamadas en %1 se rechazan. Lo que ya inició se ejecuta fuera de Gatehouse y continúa.</translation>
    </message>
    <message>
        <source>Stop %1?</source>
        <translation>¿Detener %1?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The session was not stopped.</source>
        <translation>No se detuvo la sesión.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SessionRow</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop this session</source>
        <translation>Detener esta sesión</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Current call</source>
        <translation>Llamada actual</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Encapsulado</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>Con hooks</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Servidor MCP</translation>
    </message>
    <message>
        <source>Not sandboxed</source>
        <translation>Sin sandbox</translation>
    </message>
    <message>
        <source>Tools sandboxed</source>
        <translation>Herramientas aisladas</translation>
    </message>
    <message>
        <source>Fully sandboxed</source>
        <translation>Todo aislado</translation>
    </message>
    <message>
        <source>Kept apart</source>
        <translation>Aislado aparte</translation>
    </message>
    <message>
        <source>Tools in %1</source>
        <translation>Herramientas en %1</translation>
    </message>
    <message>
        <source>Fully in %1</source>
        <translation>Todo en %1</translation>
    </message>
    <message>
        <source>Apart, in %1</source>
        <translation>Aparte, en %1</translation>
    </message>
    <message>
        <source>Cut network</source>
        <translation>Cortar red</translation>
    </message>
    <message>
        <source>Restore network</source>
        <translation>Restablecer red</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>Spawned by %1</source>
        <translation>Iniciado por %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Atendiendo</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>Network cut</source>
        <translation>Red cortada</translation>
    </message>
    <message>
        <source>Session began %1</source>
        <translation>Sesión desde %1</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Espera su respuesta</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>En curso desde hace %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln llamada</numerusform>
            <numerusform>%Ln llamadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A hooked client reaches the network by itself</source>
        <translation>Un cliente con hooks accede a la red por sí mismo</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StageChooser</name>
    <message>
        <source>Stage</source>
        <translation>Área de espera</translation>
    </message>
    <message>
        <source>%1 · nothing to review</source>
        <translation>%1 · nada que revisar</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2 · session ended</source>
        <translation>%1 · %2 · sesión terminada</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StatusBar</name>
    <message>
        <source>Start it now</source>
        <translation>Iniciarlo ahora</translation>
    </message>
    <message>
        <source>Start the broker now</source>
        <translation>Iniciar el bróker ahora</translation>
    </message>
    <message>
        <source>Looking for the broker</source>
        <translation>Buscando el bróker</translation>
    </message>
    <message>
        <source>Broker running</source>
        <translation>Bróker en ejecución</translation>
    </message>
    <message>
        <source>Broker not running; an agent’s first call starts it</source>
        <translation>Bróker detenido; la primera llamada lo inicia</translation>
    </message>
    <message>
        <source>Starting the broker</source>
        <translation>Iniciando el bróker</translation>
    </message>
    <message>
        <source>none where hooked</source>
        <translation>ninguno con hooks</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>%Ln sesión activa</numerusform>
            <numerusform>%Ln sesiones activas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Isolation: %2</source>
        <translation>%1 · Aislamiento: %2</translation>
    </message>
    <message>
        <source>No live sessions</source>
        <translation>Sin sesiones activas</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StoryColumn</name>
    <message>
        <source>There is more in the bundle.</source>
        <translation>Hay más en el paquete.</translation>
    </message>
    <message>
        <source>There is more. “gatehouse show %1” prints it all.</source>
        <translation>Hay más. «gatehouse show %1» lo muestra todo.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>This text is no longer in the log, and no erasure explains that.</source>
        <translation>Este texto ya no está en el registro, y ningún borrado lo explica.</translation>
    </message>
    <message>
        <source>The bundle leaves this text out.</source>
        <translation>El paquete omite este texto.</translation>
    </message>
    <message>
        <source>The key to this text is missing.</source>
        <translation>Falta la clave de este texto.</translation>
    </message>
    <message>
        <source>This text was changed after it was recorded.</source>
        <translation>Este texto se modificó después de registrarse.</translation>
    </message>
    <message>
        <source>This text was erased.</source>
        <translation>Este texto se borró.</translation>
    </message>
    <message>
        <source>This text was erased at %1, since the policy keeps it for %2.</source>
        <translation>Este texto se borró (%1) porque la política lo conserva durante %2.</translation>
    </message>
    <message>
        <source>This text was erased at %1 by %2.</source>
        <translation>%2 borró este texto (%1).</translation>
    </message>
    <message>
        <source>Show every call that touched %1</source>
        <translation>Mostrar todas las llamadas que tocaron %1</translation>
    </message>
    <message>
        <source>Show every call that wanted %1</source>
        <translation>Mostrar todas las llamadas que pidieron %1</translation>
    </message>
    <message>
        <source>Select it in the list</source>
        <translation>Seleccionarla en la lista</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StoryPane</name>
    <message>
        <source>The selected call</source>
        <translation>La llamada seleccionada</translation>
    </message>
    <message>
        <source>No call selected</source>
        <translation>Ninguna llamada seleccionada</translation>
    </message>
    <message>
        <source>Select a call to see what went in, what was decided and why, and what came out.</source>
        <translation>Seleccione una llamada para ver qué entró, qué se decidió y por qué, y qué salió.</translation>
    </message>
    <message>
        <source>This call cannot be read</source>
        <translation>No se puede leer esta llamada</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SubmissionBox</name>
    <message>
        <source>Message to the agent</source>
        <translation>Mensaje al agente</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Applies nothing. The changes stay staged, and the agent gets your message.</source>
        <translation>No aplica nada. Los cambios siguen en espera y el agente recibe su mensaje.</translation>
    </message>
    <message>
        <source>%1 is waiting for your review</source>
        <translation>%1 espera su revisión</translation>
    </message>
    <message>
        <source>Message to %1 (optional). It goes with Apply, Discard or Send back</source>
        <translation>Mensaje a %1 (opcional). Se envía con Aplicar, Descartar o Devolver</translation>
    </message>
    <message>
        <source>Clock stopped at %1</source>
        <translation>Reloj detenido en %1</translation>
    </message>
    <message>
        <source>Stops waiting in %1</source>
        <translation>Deja de esperar en %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TextViewer</name>
    <message>
        <source>Previous part</source>
        <translation>Parte anterior</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Parte siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TimeButton</name>
    <message>
        <source>Choose the time range (Ctrl+T)</source>
        <translation>Elegir el periodo (Ctrl+T)</translation>
    </message>
    <message>
        <source>Time range: %1</source>
        <translation>Periodo: %1</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todo el tiempo</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Última hora</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Últimas 24 horas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>El mes pasado</translation>
    </message>
    <message>
        <source>Other times…</source>
        <translation>Otro periodo…</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The start of the log</source>
        <translation>El inicio del registro</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes de</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Sin final</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TotalsTable</name>
    <message>
        <source>Totals for each agent</source>
        <translation>Totales por agente</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Última</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Tray</name>
    <message>
        <source>Open Gatehouse</source>
        <translation>Abrir Gatehouse</translation>
    </message>
    <message>
        <source>Quit the console</source>
        <translation>Salir de la consola</translation>
    </message>
    <message>
        <source>No request is waiting</source>
        <translation>No hay solicitudes pendientes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests are waiting</source>
        <translation>
            <numerusform>%Ln solicitud pendiente</numerusform>
            <numerusform>%Ln solicitudes pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Gatehouse: %1</source>
        <translation>Gatehouse: %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::WhatIf</name>
    <message>
        <source>A command, such as git push</source>
        <translation>Un comando, como git push</translation>
    </message>
    <message>
        <source>A host and port, such as example.com:443</source>
        <translation>Host y puerto, como example.com:443</translation>
    </message>
    <message>
        <source>A port, such as 3000</source>
        <translation>Un puerto, como 3000</translation>
    </message>
    <message>
        <source>A secret’s name</source>
        <translation>El nombre de un secreto</translation>
    </message>
    <message>
        <source>SERVER__TOOL</source>
        <translation>SERVIDOR__HERRAMIENTA</translation>
    </message>
    <message>
        <source>A path, such as ~/notes</source>
        <translation>Una ruta, como ~/notas</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Its folder, such as ~/project</source>
        <translation>Su carpeta, como ~/proyecto</translation>
    </message>
    <message>
        <source>The agent’s server, if it is that which acts</source>
        <translation>El servidor del agente, si es él quien actúa</translation>
    </message>
    <message>
        <source>Or its server</source>
        <translation>O su servidor</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>The call’s arguments, in JSON</source>
        <translation>Los argumentos de la llamada, en JSON</translation>
    </message>
    <message>
        <source>Arguments, in JSON</source>
        <translation>Argumentos, en JSON</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>The agent</source>
        <translation>El agente</translation>
    </message>
    <message>
        <source>wants to</source>
        <translation>quiere</translation>
    </message>
    <message>
        <source>in</source>
        <translation>en</translation>
    </message>
    <message>
        <source>What would happen if…</source>
        <translation>Qué pasaría si…</translation>
    </message>
    <message>
        <source>Name a workspace and a target to see the decision. Nothing is run or recorded.</source>
        <translation>Indique un espacio de trabajo y un destino para ver la decisión. No se ejecuta ni se registra nada.</translation>
    </message>
    <message>
        <source>Write the arguments as in %1</source>
        <translation>Escriba los argumentos como en %1</translation>
    </message>
    <message>
        <source>This cannot be decided: %1</source>
        <translation>No se puede decidir: %1</translation>
    </message>
</context>
</TS>
