task-link-menu = Lien et code QR…
task-link-detail = Qui scanne le code ou ouvre le lien commence directement ici.
task-link-pasted = Qui colle ce texte dans Hex commence directement ici. Avec un serveur dans les options, il s’ouvre aussi dans un navigateur.
task-link-unknown = Cette version de Hex n’a rien qui s’appelle « { $id } ». Le lien est peut-être tronqué, ou vient d’une version plus récente.
task-sizes = Taille { $range }
task-levels = Niveau { $range }
