# The semantic types of Corpus Pattern Analysis. The arrangement, the labels and the choice of
# WordNet 3.0 synsets are Tesela's own (model-labelled): see docs/ontologies.md.
description: Semantic types for Corpus Pattern Analysis, from Anything down to Dog and Garment.
types:
  Anything:
    labels: {en: anything, es: cualquier cosa, fr: n'importe quoi}

  Entity:
    parent: Anything
    labels: {en: entity, es: entidad, fr: entité}
    includes: [entity.n.01, causal_agent.n.01, thing.n.12, agent.n.01, catalyst.n.02, subject.n.02,
      thing.n.08, wonder.n.02]
  Physical Entity:
    parent: Entity
    labels: {en: physical entity, es: entidad física, fr: entité physique}
    includes: [physical_entity.n.01]
  Physical Object:
    parent: Physical Entity
    labels: {en: physical object, es: objeto físico, fr: objet physique}
    includes: [noun.object, object.n.01, whole.n.02, natural_object.n.01, pellet.n.01, ball.n.08]
  Animate:
    parent: Physical Object
    labels: {en: animate, es: ser animado, fr: être animé}
    includes: [living_thing.n.01, organism.n.01, clone.n.02, vector.n.03]
  Human:
    parent: Animate
    labels: {en: human, es: persona, fr: être humain}
    includes: [noun.person, person.n.01, ace.n.03, contact.n.05, damned.n.01, defendant.n.01,
      genius.n.01, godparent.n.01, hero.n.01, homo.n.02, informer.n.01, loser.n.01, miser.n.01,
      model.n.06, originator.n.01, participant.n.01, pen_pal.n.01, rival.n.01, road_hog.n.01,
      sender.n.01, skeptic.n.01, supporter.n.01, sympathizer.n.01, talent.n.02, third_party.n.01,
      whistle_blower.n.01, racist.n.01]
  Human Role:
    parent: Human
    labels: {en: human role, es: persona por su función, fr: personne par sa fonction}
    includes: [worker.n.01, leader.n.01, professional.n.01, communicator.n.01, creator.n.02,
      scientist.n.01, contestant.n.01, entertainer.n.01, expert.n.01, engineer.n.01,
      capitalist.n.02, student.n.01, ruler.n.01, representative.n.01, official.n.01, lawman.n.01,
      scholar.n.01, driver.n.01, guard.n.01, member.n.01, owner.n.01, intellectual.n.01,
      advocate.n.01, defender.n.01, religious.n.01, investigator.n.02, customer.n.01,
      adjudicator.n.01, explorer.n.01, combatant.n.01, cyclist.n.01, astronaut.n.01, operator.n.02,
      treasurer.n.01, translator.n.01, messenger.n.01, accessory.n.03, administrator.n.02,
      apostle.n.01, applicant.n.01, apprentice.n.01, associate.n.01, authority.n.02, blogger.n.01,
      bullfighter.n.01, candidate.n.02, champion.n.01, clairvoyant.n.01, client.n.01,
      collector.n.01, creditor.n.01, executioner.n.01, finalist.n.01, founder.n.02, host.n.01,
      housewife.n.01, medium.n.09, mercenary.n.01, owner.n.02, partner.n.03, party.n.05,
      patron.n.03, peasant.n.01, pimp.n.01, pitcher.n.01, planner.n.01, prostitute.n.01,
      recruit.n.02, rescuer.n.02, rider.n.01, runner-up.n.01, stand-in.n.01, successor.n.01,
      taxpayer.n.01, tenant.n.01, trustee.n.01, voter.n.01, warrior.n.01, witness.n.01, writer.n.02]
  Employer:
    parent: Human Role
    labels: {en: employer, es: empleador, fr: employeur}
    includes: [employer.n.01]
  Deity:
    parent: Human
    labels: {en: deity, es: divinidad, fr: divinité}
    includes: [deity.n.01, god.n.01, spiritual_being.n.01, destiny.n.02, nature.n.02,
      patron_saint.n.01, providence.n.02]
  Ghost:
    parent: Human
    labels: {en: ghost, es: fantasma, fr: fantôme}
    includes: [spirit.n.04, ghost.n.03, spirit.n.01]
  Fantasy Character:
    parent: Human
    labels: {en: fantasy character, es: personaje fantástico, fr: personnage fantastique}
    includes: [imaginary_being.n.01, fairy.n.01, genie.n.01, goblin.n.01, vampire.n.01, zombi.n.03]
  Animal:
    parent: Animate
    labels: {en: animal, es: animal, fr: animal}
    includes: [noun.animal, animal.n.01, parasite.n.01, host.n.03, plankton.n.01, hybrid.n.03,
      lynx.n.02, microorganism.n.01]
  Bird:
    parent: Animal
    labels: {en: bird, es: ave, fr: oiseau}
    includes: [bird.n.01, bird_genus.n.01, bird_family.n.01, game_bird.n.01, young_bird.n.01]
  Cat:
    parent: Animal
    labels: {en: cat, es: gato, fr: chat}
    includes: [cat.n.01, kitten.n.01]
  Cetacean:
    parent: Animal
    labels: {en: cetacean, es: cetáceo, fr: cétacé}
    includes: [cetacean.n.01]
  Cow:
    parent: Animal
    labels: {en: cow, es: vaca, fr: bovin}
    includes: [cattle.n.01, calf.n.01, bovine.n.01]
  Dog:
    parent: Animal
    labels: {en: dog, es: perro, fr: chien}
    includes: [dog.n.01, puppy.n.01, bitch.n.04, greyhound.n.01, pup.n.01]
  Fish:
    parent: Animal
    labels: {en: fish, es: pez, fr: poisson}
    includes: [fish.n.01, fish_genus.n.01, fish_family.n.01]
  Goat:
    parent: Animal
    labels: {en: goat, es: cabra, fr: chèvre}
    includes: [goat.n.01]
  Horse:
    parent: Animal
    labels: {en: horse, es: caballo, fr: cheval}
    includes: [horse.n.01, foal.n.01, stallion.n.01]
  Insect:
    parent: Animal
    labels: {en: insect, es: insecto, fr: insecte}
    includes: [insect.n.01, caterpillar.n.01, grub.n.02, tick.n.02]
  Primate:
    parent: Animal
    labels: {en: primate, es: primate, fr: primate}
    includes: [primate.n.02]
  Sheep:
    parent: Animal
    labels: {en: sheep, es: oveja, fr: mouton}
    includes: [sheep.n.01, lamb.n.01]
  Snake:
    parent: Animal
    labels: {en: snake, es: serpiente, fr: serpent}
    includes: [snake.n.01]
  Spider:
    parent: Animal
    labels: {en: spider, es: araña, fr: araignée}
    includes: [spider.n.01]
  Fetus:
    parent: Animal
    labels: {en: fetus, es: feto, fr: fœtus}
    includes: [fetus.n.01, embryo.n.02]
  Animal Part:
    parent: Animal
    labels: {en: animal part, es: parte de un animal, fr: partie d'un animal}
    includes: [wing.n.01, tail.n.01, feather.n.01, horn.n.02, hoof.n.01, beak.n.02, paw.n.01,
      fin.n.06, claw.n.01, fang.n.02, tusk.n.02, antler.n.01, mane.n.01, snout.n.01, gill.n.04,
      tentacle.n.02, antenna.n.03, carapace.n.01, scale.n.10, coat.n.03, udder.n.01, flipper.n.02,
      animal_foot.n.01, beak.n.01, fang.n.03, cocoon.n.01, crest.n.05, egg.n.01, exoskeleton.n.01,
      fishbone.n.01, flank.n.04, hide.n.02, hindquarters.n.02, muzzle.n.02, pad.n.07, shell.n.10,
      stinger.n.04, sucker.n.06, withers.n.01, flagellum.n.02]
  Plant:
    parent: Physical Object
    labels: {en: plant, es: planta, fr: plante}
    includes: [noun.plant, plant.n.02, alga.n.01, coffee.n.02]
  Tree:
    parent: Plant
    labels: {en: tree, es: árbol, fr: arbre}
    includes: [tree.n.01]
  Flower:
    parent: Plant
    labels: {en: flower, es: flor, fr: fleur}
    includes: [flower.n.01, rose.n.01, lily.n.01, tulip.n.01, geranium.n.01, dandelion.n.01,
      flower.n.02, gladiolus.n.01, iris.n.01, lily_of_the_valley.n.01, narcissus.n.01, viola.n.01,
      water_lily.n.01]
  Body:
    parent: Physical Object
    labels: {en: body, es: cuerpo, fr: corps}
    includes: [body.n.01, body.n.03, carcase.n.01, carrion.n.01]
  Inanimate:
    parent: Physical Object
    labels: {en: inanimate, es: objeto inanimado, fr: objet inanimé}
    includes: [rock.n.01]
  Artifact:
    parent: Inanimate
    labels: {en: artifact, es: artefacto, fr: artefact}
    includes: [noun.artifact, artifact.n.01, charm.n.03, curio.n.01, draw.n.04, hoodoo.n.04,
      je_ne_sais_quoi.n.01, keepsake.n.01, makeweight.n.01, property.n.05, snake.n.05, stuff.n.02,
      triviality.n.03, altarpiece.n.01, badge.n.01, bait.n.02, band_aid.n.01, barrette.n.01,
      blind.n.02, board.n.09, bowling_pin.n.01, brass.n.07, candlestick.n.01, cast.n.05,
      condom.n.01, conduit.n.01, counter.n.02, credit_card.n.01, cross.n.01, cross.n.03,
      cushion.n.03, decoration.n.02, diaphragm.n.03, dummy.n.03, earplug.n.02, effects.n.01,
      exhibit.n.01, gummed_label.n.01, imitation.n.02, intrauterine_device.n.01, jigsaw_puzzle.n.01,
      knot.n.02, locket.n.01, man.n.10, mirror.n.01, model.n.04, nipple.n.02, pack_of_cards.n.01,
      pad.n.01, pad.n.04, pearl.n.01, picture_frame.n.01, playpen.n.01, post.n.04,
      prayer_wheel.n.01, puppet.n.01, replica.n.01, roll.n.04, rubber_band.n.01, saddle.n.01,
      scarecrow.n.01, scenery.n.01, seal.n.02, shield.n.02, signboard.n.01, spider_web.n.01,
      sponge.n.01, stick.n.01, stretcher.n.03, tampon.n.01, target.n.04, things.n.01, totem.n.02,
      trophy.n.01, whetstone.n.01, window_blind.n.01, clipboard.n.01]
  Artwork:
    parent: Artifact
    labels: {en: artwork, es: obra de arte, fr: œuvre d'art}
    includes: [art.n.01, work.n.02, classic.n.01, oeuvre.n.01]
  Sculpture:
    parent: Artwork
    labels: {en: sculpture, es: escultura, fr: sculpture}
    includes: [sculpture.n.01, cast.n.06, figure.n.04, gargoyle.n.02, idol.n.01, stele.n.02]
  Image:
    parent: Artifact
    labels: {en: image, es: imagen, fr: image}
    includes: [representation.n.02, illustration.n.01, graph.n.01, artwork.n.01, chart.n.01,
      design.n.04, emoticon.n.01, graffito.n.01, icon.n.01, logo.n.01, mirror_image.n.01,
      projection.n.02, timeline.n.01]
  Picture:
    parent: Image
    labels: {en: picture, es: cuadro o fotografía, fr: tableau ou photographie}
    includes: [picture.n.01, painting.n.01, photograph.n.01, drawing.n.02, portrait.n.02,
      caricature.n.01, cartoon.n.01, illustration.n.04, negative.n.02, print.n.02, tattoo.n.02,
      trading_card.n.01]
  Recording:
    parent: Artifact
    labels: {en: recording, es: grabación, fr: enregistrement}
    includes: [recording.n.03, album.n.01, audio.n.01, cassette.n.01, master.n.06, recording.n.01,
      take.n.02, videodisk.n.01]
  Video:
    parent: Recording
    labels: {en: video, es: vídeo, fr: vidéo}
    includes: [video_recording.n.01, videotape.n.01, film_clip.n.01, footage.n.01, preview.n.01,
      video.n.01]
  Ball:
    parent: Artifact
    labels: {en: ball, es: pelota, fr: balle}
    includes: [ball.n.01, puck.n.02, shuttlecock.n.01]
  Structure:
    parent: Artifact
    labels: {en: structure, es: construcción, fr: construction}
    includes: [structure.n.01, facility.n.01, anthill.n.01, aqueduct.n.01, ballpark.n.01,
      bomb_shelter.n.01, camp.n.05, culvert.n.01, curb.n.01, diving_board.n.01, drill_rig.n.01,
      exchange.n.06, gallows.n.01, goal.n.03, goalpost.n.01, grave.n.02, gravestone.n.01,
      hutch.n.01, infrastructure.n.01, infrastructure.n.02, maze.n.01, mine.n.01, nest.n.01,
      obelisk.n.01, pier.n.03, pipeline.n.02, pit.n.09, platform.n.01, pool.n.01, pyre.n.01,
      ramp.n.01, ride.n.02, roller_coaster.n.02, scaffold.n.02, scaffolding.n.01, sewer.n.01,
      shipyard.n.01, stage_set.n.01, stand.n.10, tollbooth.n.01, trench.n.01, water_tower.n.01,
      well.n.01, catacomb.n.01]
  Building:
    parent: Structure
    labels: {en: building, es: edificio, fr: bâtiment}
    includes: [building.n.01, housing.n.01, establishment.n.04, building_complex.n.01, station.n.01,
      museum.n.01, tower.n.01, castle.n.02, hospital.n.01, stadium.n.01, warehouse.n.01,
      workshop.n.01, lab.n.01, theater.n.01, factory.n.01, prison.n.01, airdock.n.01, airport.n.01,
      archive.n.01, athletic_facility.n.01, auditorium.n.01, bakery.n.01, bank.n.09, barroom.n.01,
      bunker.n.03, day_nursery.n.01, disco.n.02, forge.n.02, fortress.n.01, gallery.n.03,
      garrison.n.01, government_office.n.01, grocery_store.n.01, headquarters.n.01,
      headquarters.n.02, hovel.n.01, hut.n.01, laundry.n.02, library.n.03, premises.n.01,
      sanctuary.n.01, snack_bar.n.01, storehouse.n.01, stronghold.n.01]
  Cinema:
    parent: Building
    labels: {en: cinema, es: sala de cine, fr: salle de cinéma}
    includes: [cinema.n.02]
  Bridge:
    parent: Structure
    labels: {en: bridge, es: puente, fr: pont}
    includes: [bridge.n.01]
  Route:
    parent: Structure
    labels: {en: route, es: vía, fr: voie}
    includes: [way.n.06, railway.n.01, bend.n.03, junction.n.01, path.n.03, path.n.04,
      pavement.n.01, racetrack.n.01, runway.n.04, shoulder.n.05, straightaway.n.01, trajectory.n.01]
  Path:
    parent: Route
    labels: {en: path, es: camino, fr: chemin}
    includes: [path.n.02, trail.n.02]
  Artifact Part:
    parent: Artifact
    labels: {en: artifact part, es: parte de un artefacto, fr: partie d'un artefact}
    includes: [part.n.02, handle.n.01, lid.n.02, assembly.n.01, back.n.08, barrel.n.01, base.n.08,
      bearing.n.06, belt.n.01, binding.n.05, blade.n.09, body.n.11, button.n.01, cam.n.02,
      cartridge_holder.n.01, caster.n.03, chamber.n.01, clasp.n.01, collar.n.01, coupling.n.02,
      crosspiece.n.02, dial.n.01, edge.n.03, edge.n.06, fingerboard.n.03, flap.n.01, fly.n.03,
      frame.n.01, frame.n.10, fret.n.04, gasket.n.01, gear.n.01, gun_trigger.n.01, hand.n.08,
      headboard.n.01, heel.n.01, joint.n.05, key.n.15, lampshade.n.01, lead.n.15, leg.n.03,
      link.n.02, neckline.n.01, piston.n.02, pivot.n.02, plug.n.01, pocket.n.01, projection.n.04,
      reed.n.04, rotor.n.01, screw_thread.n.01, shaft.n.03, shell.n.08, shutter.n.01, skirt.n.01,
      sleeve.n.01, sole.n.01, spindle.n.02, spout.n.01, sprocket.n.02, stitch.n.01, strap.n.03,
      tab.n.04, terminal.n.02, toilet_seat.n.01, top.n.09, trimming.n.02, upright.n.01, washer.n.02]
  Building Part:
    parent: Artifact Part
    labels: {en: building part, es: parte de un edificio, fr: partie d'un bâtiment}
    includes: [door.n.01, window.n.01, doorway.n.01, stairway.n.01, roof.n.01, ceiling.n.01,
      porch.n.01, balcony.n.01, corridor.n.01, chimney.n.01, facade.n.01, floor.n.02, gate.n.01,
      fireplace.n.01, annex.n.01, arcade.n.01, architectural_ornament.n.01, awning.n.01,
      balcony.n.02, bannister.n.02, battlement.n.01, beam.n.02, box_office.n.02, capital.n.08,
      choir.n.03, cloister.n.02, column.n.06, column.n.07, cornice.n.03, dock.n.01, doorframe.n.01,
      eaves.n.01, entrance.n.01, foundation.n.03, gable.n.01, gutter.n.01, landing.n.01,
      molding.n.02, nave.n.01, pane.n.01, patio.n.01, recess.n.04, rooftop.n.01, sash.n.01,
      scantling.n.01, shopfront.n.01, shutter.n.02, sill.n.01, stairwell.n.01, steeple.n.01,
      step.n.04, ticket_window.n.01, transept.n.01]
  Room:
    parent: Building Part
    labels: {en: room, es: habitación, fr: pièce}
    includes: [room.n.01, airlock.n.01, basement.n.01, cellar.n.03, conservatory.n.03, crypt.n.01,
      hallway.n.01, loft.n.02, office.n.01, studio.n.01, studio.n.03, suite.n.02, vault.n.01,
      ward.n.03]
  Wall:
    parent: Building Part
    labels: {en: wall, es: pared, fr: mur}
    includes: [wall.n.01, partition.n.01, rampart.n.01]
  Floor:
    parent: Building Part
    labels: {en: floor, es: suelo, fr: sol}
    includes: [floor.n.01]
  Vehicle Part:
    parent: Artifact Part
    labels: {en: vehicle part, es: parte de un vehículo, fr: partie d'un véhicule}
    includes: [wheel.n.01, tire.n.01, brake.n.01, steering_wheel.n.01, windshield.n.01,
      fuselage.n.01, hull.n.06, rudder.n.01, deck.n.01, cockpit.n.01, bumper.n.02, mast.n.01,
      airfoil.n.01, bay.n.04, bicycle_seat.n.01, blinker.n.02, bodywork.n.01, bow.n.03,
      brake_drum.n.01, brake_pad.n.01, cab.n.01, cabin.n.01, cabin.n.03, car.n.03, car_door.n.01,
      car_mirror.n.01, car_window.n.01, carburetor.n.01, cargo_area.n.01, catalytic_converter.n.01,
      centerboard.n.01, chassis.n.03, clutch.n.07, cylinder_head.n.01, dashboard.n.02,
      distributor.n.04, exhaust.n.02, exhaust_pipe.n.01, fender.n.01, fuel_injection.n.01,
      funnel.n.03, gear.n.03, gearbox.n.01, gearshift.n.01, grille.n.02, gunwale.n.01,
      handlebar.n.01, hold.n.06, hood.n.09, hub.n.01, hubcap.n.01, ignition.n.02, inner_tube.n.01,
      keel.n.03, kickstand.n.01, license_plate.n.01, luggage_compartment.n.01, nose.n.02,
      pedal.n.02, propeller.n.01, radiator.n.03, rim.n.03, roof.n.02, running_board.n.01,
      seat_belt.n.01, shock_absorber.n.01, silencer.n.02, spark_plug.n.01, spoke.n.01, starter.n.01,
      steering_system.n.01, stern.n.01, suspension.n.05, tail.n.07, tail_fin.n.02, tailgate.n.01,
      top.n.07, track.n.06, undercarriage.n.01, windshield_wiper.n.01]
  Sail:
    parent: Vehicle Part
    labels: {en: sail, es: vela, fr: voile}
    includes: [sail.n.01]
  Aperture:
    parent: Artifact Part
    labels: {en: aperture, es: abertura, fr: ouverture}
    includes: [opening.n.10, hole.n.01, crack.n.01, cavity.n.02, crevice.n.01, groove.n.01,
      hatchway.n.01, hole.n.04, notch.n.01, opening.n.01, pothole.n.01, trap_door.n.01]
  Surface:
    parent: Artifact Part
    labels: {en: surface, es: superficie, fr: surface}
    includes: [surface.n.01, surface.n.02]
  Cloth:
    parent: Artifact
    labels: {en: cloth, es: tela, fr: tissu}
    includes: [fabric.n.01, piece_of_cloth.n.01, bedclothes.n.01, blind.n.03, bolt.n.05,
      curtain.n.01, dressing.n.04, embroidery.n.02, frill.n.03, linen.n.03, mosquito_net.n.01,
      plaster.n.05, ribbon.n.04, sleeping_bag.n.01, slipcover.n.01]
  Thread:
    parent: Artifact
    labels: {en: thread, es: hilo, fr: fil}
    includes: [thread.n.01, strand.n.02]
  String:
    parent: Artifact
    labels: {en: string, es: cuerda, fr: corde}
    includes: [line.n.18, cord.n.01, leash.n.01]
  Garment:
    parent: Artifact
    labels: {en: garment, es: prenda de vestir, fr: vêtement}
    includes: [clothing.n.01, armband.n.02, armor.n.01, bib.n.01, face_mask.n.01, girdle.n.02,
      headband.n.01, helmet.n.01, hosiery.n.01, mask.n.01, wardrobe.n.02]
  Footwear:
    parent: Garment
    labels: {en: footwear, es: calzado, fr: chaussure}
    includes: [footwear.n.02, footwear.n.01, skate.n.01, snowshoe.n.01]
  Container:
    parent: Artifact
    labels: {en: container, es: recipiente, fr: récipient}
    includes: [container.n.01, cooking_utensil.n.01, crockery.n.01, bell_jar.n.01, binder.n.03,
      cage.n.01, colander.n.01, cooler.n.01, crystal.n.05, flatware.n.01, folder.n.02, holster.n.01,
      packaging.n.03, scabbard.n.01, shopping_cart.n.01, sink.n.01, test_tube.n.01]
  Furniture:
    parent: Artifact
    labels: {en: furniture, es: mueble, fr: meuble}
    includes: [furniture.n.01, shelf.n.01, bedspring.n.01, cabinet.n.03, case.n.20, coatrack.n.01,
      cupboard.n.01, mattress.n.01, screen.n.04, trestle.n.02]
  Flag:
    parent: Artifact
    labels: {en: flag, es: bandera, fr: drapeau}
    includes: [flag.n.01]
  Drug:
    parent: Artifact
    labels: {en: drug, es: droga o medicamento, fr: drogue ou médicament}
    includes: [drug.n.01, contraceptive.n.01, dietary_supplement.n.01, insulin.n.01,
      transdermal_patch.n.01, vaccine.n.01]
  Device:
    parent: Artifact
    labels: {en: device, es: dispositivo, fr: dispositif}
    includes: [device.n.01, equipment.n.01, implement.n.01, system.n.01, appliance.n.02, anvil.n.01,
      atomizer.n.01, bat.n.05, bidet.n.01, bow.n.02, buoy.n.01, calculator.n.02, cane.n.01,
      catheter.n.01, chopstick.n.01, conveyer_belt.n.01, crutch.n.01, cutlery.n.02, decoder.n.02,
      doodad.n.01, drain.n.02, drinking_fountain.n.01, drumstick.n.02, firework.n.01, grid.n.05,
      hand_truck.n.01, hardware.n.03, hood.n.06, hose.n.03, iron.n.04, jumper.n.05, ladder.n.01,
      ladle.n.01, millstone.n.03, mount.n.04, nut.n.03, optical_fiber.n.01, palette.n.02,
      parasol.n.01, pipe.n.01, plumbing_fixture.n.01, power_tool.n.01, prop.n.01, radio_beacon.n.02,
      record_player.n.01, screen.n.01, showerhead.n.01, skimmer.n.02, socket.n.03, spatula.n.01,
      stencil.n.01, straw.n.04, switchboard.n.01, toothbrush.n.01, trapeze.n.01, turnstile.n.01,
      umbrella.n.01, walker.n.05, wall_socket.n.01, whisk.n.01, windsock.n.01]
  Machine:
    parent: Device
    labels: {en: machine, es: máquina, fr: machine}
    includes: [machine.n.01, home_appliance.n.01, accelerator.n.04, air_conditioner.n.01,
      automaton.n.02, carousel.n.01, carousel.n.02, cash_register.n.01, crane.n.04,
      drum_sander.n.01, dryer.n.01, electric_fan.n.01, elevator.n.01, generator.n.02,
      lawn_mower.n.01, mixer.n.04, nuclear_reactor.n.01, pinball_machine.n.01, pump.n.01,
      saber_saw.n.01, wind_turbine.n.01, waterwheel.n.01, waterwheel.n.02]
  Computer:
    parent: Machine
    labels: {en: computer, es: ordenador, fr: ordinateur}
    includes: [computer.n.01, terminal.n.04]
  Engine:
    parent: Machine
    labels: {en: engine, es: motor, fr: moteur}
    includes: [motor.n.01]
  Light Source:
    parent: Device
    labels: {en: light source, es: fuente de luz, fr: source de lumière}
    includes: [source_of_illumination.n.01, light.n.02, lamp.n.02, flare.n.09, lighting.n.02,
      lighting_fixture.n.01, pilot_light.n.02, traffic_light.n.01]
  Heat Source:
    parent: Device
    labels: {en: heat source, es: fuente de calor, fr: source de chaleur}
    includes: [heater.n.01, stove.n.01, oven.n.01, furnace.n.01, barbecue.n.03, boiler.n.01,
      burner.n.01, griddle.n.01, grill.n.02, heating_element.n.01, heating_system.n.01,
      hot_plate.n.01]
  Sound Maker:
    parent: Device
    labels: {en: sound maker, es: emisor de sonido, fr: émetteur de son}
    includes: [acoustic_device.n.01, loudspeaker.n.01, noisemaker.n.01, buzzer.n.02, doorbell.n.01]
  Musical Instrument:
    parent: Sound Maker
    labels: {en: musical instrument, es: instrumento musical, fr: instrument de musique}
    includes: [musical_instrument.n.01]
  Weapon:
    parent: Artifact
    labels: {en: weapon, es: arma, fr: arme}
    includes: [weapon.n.01, weaponry.n.01, battering_ram.n.01, club.n.03, slingshot.n.01]
  Firearm:
    parent: Weapon
    labels: {en: firearm, es: arma de fuego, fr: arme à feu}
    includes: [gun.n.01, artillery.n.01]
  Bomb:
    parent: Weapon
    labels: {en: bomb, es: bomba, fr: bombe}
    includes: [explosive_device.n.01, bomb.n.01, charge.n.15, warhead.n.01]
  Projectile:
    parent: Weapon
    labels: {en: projectile, es: proyectil, fr: projectile}
    includes: [projectile.n.01, ammunition.n.01, missile.n.01, torpedo.n.06]
  Vehicle:
    parent: Artifact
    labels: {en: vehicle, es: vehículo, fr: véhicule}
    includes: [conveyance.n.03, vehicle.n.01, baby_buggy.n.01, handcart.n.01, skateboard.n.01,
      wheelchair.n.01]
  Road Vehicle:
    parent: Vehicle
    labels: {en: road vehicle, es: vehículo de carretera, fr: véhicule routier}
    includes: [wheeled_vehicle.n.01, bus.n.01, float.n.04, shuttle_bus.n.01]
  Car:
    parent: Road Vehicle
    labels: {en: car, es: automóvil, fr: voiture}
    includes: [car.n.01]
  Bicycle:
    parent: Road Vehicle
    labels: {en: bicycle, es: bicicleta, fr: vélo}
    includes: [bicycle.n.01]
  Motorbike:
    parent: Road Vehicle
    labels: {en: motorbike, es: motocicleta, fr: moto}
    includes: [motorcycle.n.01, motor_scooter.n.01]
  Train:
    parent: Vehicle
    labels: {en: train, es: tren, fr: train}
    includes: [train.n.01, locomotive.n.01, car.n.02, streetcar.n.01, express.n.02, metro.n.01]
  Water Vehicle:
    parent: Vehicle
    labels: {en: water vehicle, es: embarcación, fr: embarcation}
    includes: [vessel.n.02]
  Boat:
    parent: Water Vehicle
    labels: {en: boat, es: barca, fr: bateau}
    includes: [boat.n.01, fishing_boat.n.01, raft.n.01, sailboat.n.01]
  Ship:
    parent: Water Vehicle
    labels: {en: ship, es: buque, fr: navire}
    includes: [ship.n.01, ark.n.02, galley.n.01]
  Flying Vehicle:
    parent: Vehicle
    labels: {en: flying vehicle, es: vehículo aéreo, fr: véhicule aérien}
    includes: [aircraft.n.01, spacecraft.n.01, rocket.n.01, space_probe.n.01,
      unidentified_flying_object.n.01]
  Plane:
    parent: Flying Vehicle
    labels: {en: plane, es: avión, fr: avion}
    includes: [airplane.n.01]
  Stuff:
    parent: Physical Entity
    labels: {en: stuff, es: materia, fr: matière}
    includes: [noun.substance, matter.n.03, substance.n.01, macromolecule.n.01, additive.n.01,
      ballast.n.01, body_waste.n.01, chemical.n.01, cholesterol.n.01, cleansing_agent.n.01,
      coating.n.01, compound.n.02, content.n.01, dandruff.n.02, dirt.n.02, disinfectant.n.01,
      explosive.n.01, filling.n.05, film.n.04, foam.n.01, grease.n.01, hormone.n.01,
      ingredient.n.01, lava.n.01, material.n.01, pack.n.07, padding.n.01, pulp.n.01, sample.n.01,
      sample.n.03, sealing_wax.n.01, sediment.n.01, tallow.n.01, tartar.n.04, toiletry.n.01,
      plasma.n.03, myrrh.n.01, alum.n.01]
  Particle:
    parent: Stuff
    labels: {en: particle, es: partícula, fr: particule}
    includes: [particle.n.02, ion.n.01, atom.n.01, molecule.n.01, atom.n.02, grain.n.01,
      nucleus.n.02]
  Solid:
    parent: Stuff
    labels: {en: solid, es: sólido, fr: solide}
    includes: [solid.n.01, ice.n.01, calculus.n.01, diamond.n.02, ice_cube.n.01, nugget.n.01,
      snow.n.02]
  Material:
    parent: Solid
    labels: {en: material, es: material, fr: matériau}
    includes: [building_material.n.01, paper.n.01, rock.n.02, mineral.n.01, fiber.n.01,
      plastic.n.01, animal_skin.n.01, rubber.n.01, adhesive_tape.n.01, amber.n.02,
      bedding_material.n.01, bitumen.n.01, brick.n.01, cinder_block.n.01, conductor.n.02, cork.n.01,
      emery_paper.n.01, enamel.n.02, film.n.05, flint.n.01, foil.n.01, gem.n.02, glaze.n.03,
      gum.n.03, insulator.n.01, ivory.n.01, mulch.n.01, paneling.n.01, plaster.n.01, putty.n.01,
      sheet.n.02, silicone.n.01, stone.n.02, tile.n.01, wallboard.n.01, wax.n.01, wrapping.n.01,
      diamond.n.01]
  Metal:
    parent: Material
    labels: {en: metal, es: metal, fr: métal}
    includes: [metallic_element.n.01, alloy.n.01, scrap_metal.n.01, sheet_metal.n.01, silver.n.01]
  Wood:
    parent: Material
    labels: {en: wood, es: madera, fr: bois}
    includes: [wood.n.01, lumber.n.01, batten.n.02, cedar.n.02, fagot.n.02, fir.n.01, maple.n.01,
      oak.n.01, pine.n.02, walnut.n.02]
  Glass:
    parent: Material
    labels: {en: glass, es: vidrio, fr: verre}
    includes: [glass.n.01]
  Ceramic:
    parent: Material
    labels: {en: ceramic, es: cerámica, fr: céramique}
    includes: [ceramic.n.01, ceramic_ware.n.01]
  Soil:
    parent: Solid
    labels: {en: soil, es: tierra, fr: terre}
    includes: [earth.n.02, soil.n.02, molehill.n.01, peat.n.01]
  Dust:
    parent: Solid
    labels: {en: dust, es: polvo, fr: poussière}
    includes: [dust.n.01, powder.n.01, ash.n.01, carbon_black.n.01, sawdust.n.01]
  Fluid:
    parent: Stuff
    labels: {en: fluid, es: fluido, fr: fluide}
    includes: [fluid.n.01, fluid.n.02]
  Liquid:
    parent: Fluid
    labels: {en: liquid, es: líquido, fr: liquide}
    includes: [liquid.n.01, liquid.n.03, solution.n.01, bleaching_agent.n.01, brine.n.02,
      conditioner.n.03, dilutant.n.01, drop.n.01, essence.n.02, juice.n.04, lotion.n.01, mucus.n.01,
      oil.n.01, perfume.n.02, perspiration.n.01, saliva.n.01, semen.n.01, shampoo.n.01,
      softener.n.01, tear.n.01, urine.n.01]
  Water:
    parent: Liquid
    labels: {en: water, es: agua, fr: eau}
    includes: [water.n.01, dew.n.01, drinking_water.n.01, water.n.06]
  Beverage:
    parent: Liquid
    labels: {en: beverage, es: bebida, fr: boisson}
    includes: [beverage.n.01, drink.n.01, juice.n.01, formula.n.06, milk.n.02, round.n.09]
  Alcoholic Drink:
    parent: Beverage
    labels: {en: alcoholic drink, es: bebida alcohólica, fr: boisson alcoolisée}
    includes: [alcohol.n.01, cider.n.01, nip.n.01, sangaree.n.01, shandygaff.n.01]
  Wine:
    parent: Alcoholic Drink
    labels: {en: wine, es: vino, fr: vin}
    includes: [wine.n.01]
  Gas:
    parent: Fluid
    labels: {en: gas, es: gas, fr: gaz}
    includes: [gas.n.02, oxygen.n.01, hydrogen.n.01, nitrogen.n.01, carbon_dioxide.n.01,
      noble_gas.n.01]
  Air:
    parent: Gas
    labels: {en: air, es: aire, fr: air}
    includes: [air.n.01, atmosphere.n.03, atmosphere.n.05]
  Vapour:
    parent: Gas
    labels: {en: vapour, es: vapor, fr: vapeur}
    includes: [vapor.n.01, smoke.n.01, cloud.n.01, cloud.n.02, condensation.n.03, smoke.n.02]
  Fuel:
    parent: Stuff
    labels: {en: fuel, es: combustible, fr: combustible}
    includes: [fuel.n.01, petroleum.n.01, gasoline.n.01, fuel_oil.n.01]
  Garbage:
    parent: Stuff
    labels: {en: garbage, es: basura, fr: déchet}
    includes: [waste.n.01, cigarette_butt.n.01, droppings.n.01, grounds.n.05]
  Food:
    parent: Stuff
    labels: {en: food, es: alimento, fr: aliment}
    includes: [noun.food, food.n.01, baking_powder.n.01, crust.n.02, edible_nut.n.01,
      french_fries.n.01, grocery.n.02, nut.n.01, popcorn.n.02, rye.n.01, starch.n.01, yeast.n.01]
  Meat:
    parent: Food
    labels: {en: meat, es: carne, fr: viande}
    includes: [meat.n.01, barbecue.n.01, breast.n.03, cutlet.n.01, drumstick.n.01, meatball.n.01,
      medallion.n.02, second_joint.n.01, spam.n.01, steak_tartare.n.01, wing.n.09]
  Fruit:
    parent: Food
    labels: {en: fruit, es: fruta, fr: fruit}
    includes: [edible_fruit.n.01, coconut.n.01, coconut.n.02, olive.n.04]
  Vegetable:
    parent: Food
    labels: {en: vegetable, es: verdura, fr: légume}
    includes: [vegetable.n.01, corn.n.03, garlic.n.02]
  Dough:
    parent: Food
    labels: {en: dough, es: masa, fr: pâte}
    includes: [dough.n.01, batter.n.02]
  Location:
    parent: Physical Entity
    labels: {en: location, es: lugar, fr: lieu}
    includes: [noun.location, location.n.01, sky.n.01, imaginary_place.n.01, base.n.03, bottom.n.01,
      celestial_sphere.n.01, compass_point.n.01, front.n.01, marketplace.n.02, orbit.n.01,
      room.n.02, space.n.02, verge.n.04, wayside.n.01, wing.n.03, workplace.n.01, universe.n.01,
      camp.n.08, tourist_attraction.n.01]
  Area:
    parent: Location
    labels: {en: area, es: zona, fr: zone}
    includes: [region.n.03, arena.n.04, ball_field.n.01, baseball_diamond.n.01, battlefront.n.01,
      belt.n.03, box.n.07, camp.n.01, center_field.n.01, city_district.n.01, continent.n.01,
      court.n.04, court.n.10, development.n.06, east.n.05, expanse.n.03, fief.n.01, hole.n.03,
      industrial_park.n.01, left_field.n.01, north.n.04, outfield.n.01, playing_field.n.02,
      public_square.n.01, range.n.05, residential_district.n.01, resort.n.01, right_field.n.01,
      ring.n.07, sector.n.05, south.n.04, square.n.07, west.n.08, world.n.06, yard.n.07, zone.n.01]
  Geopolitical Area:
    parent: Area
    labels: {en: geopolitical area, es: territorio político, fr: territoire politique}
    includes: [district.n.01, urban_area.n.01, capital.n.03, seat.n.05, village.n.02,
      settlement.n.06, county.n.01, county.n.02, domain.n.02, colony.n.03, colony.n.05,
      constituency.n.01, precinct.n.01, world_power.n.01]
  Land:
    parent: Area
    labels: {en: land, es: terreno, fr: terrain}
    includes: [tract.n.01, bed.n.02, course.n.09, farm.n.01, farmland.n.01, garden.n.01, land.n.02,
      place.n.02, real_property.n.01, reservation.n.01, terrace.n.02, wilderness.n.03, yard.n.02]
  Limit:
    parent: Location
    labels: {en: limit, es: límite, fr: limite}
    includes: [boundary.n.01, boundary_line.n.01, boundary.n.02, equator.n.01, finishing_line.n.01,
      horizon.n.01, limit.n.03, line.n.20]
  Natural Landscape Feature:
    parent: Location
    labels: {en: natural landscape feature, es: accidente geográfico, fr: élément du paysage}
    includes: [geological_formation.n.01, land.n.04, body_of_water.n.01, desert.n.01, pass.n.04,
      bed.n.04, chasm.n.01, coastline.n.01, confluence.n.01, crest.n.01, crevasse.n.01, crust.n.01,
      ditch.n.01, fault.n.04, jungle.n.01, ledge.n.01, littoral.n.01, mantle.n.03, mouth.n.03,
      oasis.n.01, reef.n.01, reservoir.n.02, sandbank.n.01, seam.n.03, shoreline.n.01, surface.n.03,
      tableland.n.01, terrain.n.01, wetland.n.01, meander.n.01]
  Hill:
    parent: Natural Landscape Feature
    labels: {en: hill, es: monte o colina, fr: mont ou colline}
    includes: [natural_elevation.n.01, vent.n.03, range.n.04, ascent.n.01, hillside.n.01,
      massif.n.01, mountain_peak.n.01]
  Cave:
    parent: Natural Landscape Feature
    labels: {en: cave, es: cueva, fr: grotte}
    includes: [cave.n.01, cavern.n.02, burrow.n.01, lair.n.01]
  Watercourse:
    parent: Natural Landscape Feature
    labels: {en: watercourse, es: curso de agua, fr: cours d'eau}
    includes: [stream.n.01, waterfall.n.01, rapid.n.01, riverbed.n.01, spring.n.03, torrent.n.02]
  Waterway:
    parent: Natural Landscape Feature
    labels: {en: waterway, es: vía navegable, fr: voie navigable}
    includes: [waterway.n.01, channel.n.04, canal.n.03]
  Celestial Body:
    parent: Location
    labels: {en: celestial body, es: astro, fr: astre}
    includes: [celestial_body.n.01, constellation.n.02, black_hole.n.01,
      extraterrestrial_object.n.01, galaxy.n.03, nebula.n.03, solar_system.n.01]
  Virtual Location:
    parent: Location
    labels: {en: virtual location, es: lugar virtual, fr: lieu virtuel}
    includes: [web_site.n.01, web_page.n.01, address.n.01, background.n.07, directory.n.02,
      hyperlink.n.01, internet.n.01, partition.n.02, window.n.08, world_wide_web.n.01]
  Energy:
    parent: Physical Entity
    labels: {en: energy, es: energía, fr: énergie}
    includes: [energy.n.01, electricity.n.01, current.n.01, charge.n.04, discharge.n.05,
      electric_potential.n.01, power.n.02, voltage.n.01]
  Force:
    parent: Energy
    labels: {en: force, es: fuerza, fr: force}
    includes: [force.n.02, pressure.n.01, field.n.05, inertia.n.02, leverage.n.01, momentum.n.01,
      moral_force.n.01, resistance.n.02]
  Heat:
    parent: Energy
    labels: {en: heat, es: calor, fr: chaleur}
    includes: [heat.n.01]
  Radiation:
    parent: Energy
    labels: {en: radiation, es: radiación, fr: rayonnement}
    includes: [radiation.n.01, spectrum.n.01]
  Light:
    parent: Radiation
    labels: {en: light, es: luz, fr: lumière}
    includes: [light.n.01, sunlight.n.01, light.n.07, aurora.n.02, flash.n.01, rainbow.n.01,
      reflection.n.02]
  Abstract Entity:
    parent: Entity
    labels: {en: abstract entity, es: entidad abstracta, fr: entité abstraite}
    includes: [abstraction.n.06]
  Concept:
    parent: Abstract Entity
    labels: {en: concept, es: concepto, fr: concept}
    includes: [noun.cognition, cognition.n.01, concept.n.01, artistic_movement.n.01, basis.n.02,
      benchmark.n.01, choice.n.01, circumstance.n.03, derived_function.n.01, engine.n.02,
      example.n.01, exception.n.01, factor.n.01, foundation.n.01, function.n.01, generation.n.04,
      identity.n.02, inverse.n.01, key.n.02, matrix.n.01, meaning.n.01, model.n.01, option.n.02,
      pillar.n.01, reverse.n.01, set.n.02, sign_of_the_zodiac.n.01, symbol.n.02, symbolism.n.01,
      taste.n.03, typology.n.01]
  Idea:
    parent: Concept
    labels: {en: idea, es: idea, fr: idée}
    includes: [idea.n.01, notion.n.02, intuition.n.02, fantasy.n.01, image.n.01, insight.n.03,
      interpretation.n.01, invention.n.01, moral.n.01, point.n.03, utopia.n.02, vision.n.01]
  Plan:
    parent: Idea
    labels: {en: plan, es: plan, fr: plan}
    includes: [plan.n.01, program.n.02, agenda.n.02, design.n.02, platform.n.02, policy.n.02,
      schedule.n.02]
  Budget:
    parent: Plan
    labels: {en: budget, es: presupuesto, fr: budget}
    includes: [budget.n.01, budget.n.02]
  Belief:
    parent: Concept
    labels: {en: belief, es: creencia, fr: croyance}
    includes: [belief.n.01, theory.n.01, political_orientation.n.01, assumption.n.02,
      communism.n.01, credence.n.01, dogma.n.01, ethic.n.02, ethical_motive.n.01, illusion.n.01,
      imperialism.n.01, isolationism.n.01, misconception.n.01, nazism.n.01, opinion.n.02,
      protectionism.n.01, separatism.n.02, spirituality.n.02, unorthodoxy.n.01, value.n.06,
      zionism.n.01, unionism.n.01]
  Goal:
    parent: Concept
    labels: {en: goal, es: objetivo, fr: but}
    includes: [goal.n.01, noun.motive, motivation.n.01, ambition.n.01]
  Topic:
    parent: Concept
    labels: {en: topic, es: tema, fr: sujet}
    includes: [topic.n.02, subject.n.01, matter.n.01, issue.n.01, business.n.04, case.n.08,
      concern.n.01, crux.n.02, theme.n.02, train_of_thought.n.01]
  Field of Interest:
    parent: Concept
    labels: {en: field of interest, es: disciplina, fr: discipline}
    includes: [knowledge_domain.n.01, engineering.n.02, accounting.n.02, art.n.02,
      course_of_study.n.01, genre.n.04, literature.n.01, logic.n.05, meteorology.n.01, nursing.n.01,
      pseudoscience.n.01, rhetoric.n.01, specialization.n.02, technology.n.01, theology.n.02]
  Rule:
    parent: Concept
    labels: {en: rule, es: norma, fr: règle}
    includes: [rule.n.01, rule.n.03, principle.n.01, law.n.02, law.n.03, act.n.01, convention.n.02,
      decree.n.01, fundamental_law.n.01, standard.n.01, case_law.n.02, code.n.01, condition.n.07,
      criterion.n.02, custom.n.02, directive.n.01, embargo.n.01, guideline.n.01, law.n.01, law.n.04,
      legislation.n.01, norm.n.01, prohibition.n.05, provision.n.01, requirement.n.01, rule.n.04,
      scale.n.01, spelling.n.01, system.n.04, taboo.n.02, tradition.n.01]
  Information:
    parent: Abstract Entity
    labels: {en: information, es: información, fr: information}
    includes: [noun.communication, communication.n.02, information.n.01, information.n.02,
      news.n.01, address.n.06, backup.n.04, configuration.n.01, definition.n.01, description.n.01,
      feedback.n.02, gossip.n.02, imprint.n.03, metadata.n.01, misstatement.n.01, overview.n.01,
      print.n.01, recipe.n.01, tip.n.03, weather_forecast.n.01, writing.n.04]
  Facts:
    parent: Information
    labels: {en: facts, es: hechos, fr: faits}
    includes: [fact.n.01, fact.n.02, datum.n.01, data.n.01, discovery.n.02, discovery.n.03,
      evidence.n.01]
  Proposition:
    parent: Information
    labels: {en: proposition, es: proposición, fr: proposition}
    includes: [proposition.n.01, argument.n.01, mathematical_statement.n.01, solution.n.02,
      cause.n.02, guess.n.01, hypothesis.n.01, hypothesis.n.02, paradox.n.01, prognosis.n.01,
      projection.n.01, rationale.n.01, reason.n.02, truth.n.03, reason.n.01]
  Narrative:
    parent: Information
    labels: {en: narrative, es: relato, fr: récit}
    includes: [narrative.n.01, fiction.n.01, history.n.02, legend.n.01, anecdote.n.01,
      epic_poem.n.01, folklore.n.01, mythology.n.01, trilogy.n.01, version.n.01]
  Signal:
    parent: Information
    labels: {en: signal, es: señal, fr: signal}
    includes: [signal.n.01, gesture.n.02, sign.n.01, sign.n.02, clue.n.02, code.n.02, cue.n.01,
      cursor.n.01, display.n.01, emblem.n.02, expression.n.02, manifestation.n.02,
      nerve_impulse.n.01, prompt.n.02, reception.n.03, stimulation.n.02, trace.n.02]
  Language:
    parent: Information
    labels: {en: language, es: lengua, fr: langue}
    includes: [language.n.01, dialect.n.01, jargon.n.03, morse.n.01, notation.n.01, script.n.03,
      slang.n.02, terminology.n.01, vocabulary.n.02]
  Software:
    parent: Information
    labels: {en: software, es: programa informático, fr: logiciel}
    includes: [software.n.01, code.n.03, computer_game.n.01, cookie.n.03, firewall.n.02,
      library.n.04, menu.n.03, platform.n.03, source_code.n.01]
  Musical Composition:
    parent: Information
    labels: {en: musical composition, es: obra musical, fr: œuvre musicale}
    includes: [music.n.01, music_genre.n.01, cover.n.09, nursery_rhyme.n.01, signature.n.03,
      score.n.02]
  Information Source:
    parent: Information
    labels: {en: information source, es: fuente de información, fr: source d'information}
    includes: [source.n.02, corpus.n.02, database.n.01]
  Document:
    parent: Information Source
    labels: {en: document, es: documento, fr: document}
    includes: [writing.n.02, document.n.01, publication.n.01, document.n.03, letter.n.01,
      record.n.01, article.n.01, poetry.n.01, list.n.01, ad.n.01, mail.n.01, affidavit.n.01,
      amendment.n.02, book.n.02, bulletin.n.01, calendar.n.03, character.n.07, check.n.01,
      clipping.n.01, comic_book.n.01, dispatch.n.01, documentation.n.01, edict.n.01,
      electronic_mail.n.01, estimate.n.04, handout.n.01, id.n.02, identification.n.02, label.n.04,
      magazine.n.02, manifesto.n.01, message.n.01, news_item.n.01, newsletter.n.01, notebook.n.01,
      notice.n.01, piece.n.06, planner.n.02, postage.n.02, poster.n.01, prescription.n.01,
      program.n.05, prose.n.01, receipt.n.02, sketch.n.02, slip.n.10, spreadsheet.n.01,
      submission.n.01, summary.n.01, tablet.n.01, template.n.01, test_paper.n.01, visa.n.01,
      worksheet.n.01, written_communication.n.01]
  Medium:
    parent: Information Source
    labels: {en: medium, es: medio de comunicación, fr: média}
    includes: [medium.n.01, press.n.02, broadcast_medium.n.01, channel.n.01, channel.n.05,
      channel.n.07, medium.n.03, messaging.n.01, multimedia.n.01, radio_station.n.01]
  Movie:
    parent: Information Source
    labels: {en: movie, es: película, fr: film}
    includes: [movie.n.01, remake.n.01]
  Broadcast:
    parent: Information Source
    labels: {en: broadcast, es: emisión, fr: émission}
    includes: [broadcast.n.02, broadcast.n.01, commercial.n.01, news_bulletin.n.01, replay.n.02]
  TV Program:
    parent: Broadcast
    labels: {en: TV programme, es: programa de televisión, fr: émission de télévision}
    includes: [television_program.n.01, serial.n.01, episode.n.03, game_show.n.01, talk_show.n.01]
  Radio Program:
    parent: Broadcast
    labels: {en: radio programme, es: programa de radio, fr: émission de radio}
  Resource:
    parent: Abstract Entity
    labels: {en: resource, es: recurso, fr: ressource}
    includes: [resource.n.01, input.n.04, instrument.n.02, necessity.n.02, resource.n.02,
      supply.n.01, weapon.n.02, store.n.02]
  Asset:
    parent: Resource
    labels: {en: asset, es: bien, fr: bien}
    includes: [noun.possession, possession.n.02, award.n.02, security.n.04,
      derivative_instrument.n.01, future.n.03, portfolio.n.03, quota.n.02, security.n.07,
      stock.n.02]
  Money:
    parent: Asset
    labels: {en: money, es: dinero, fr: argent}
    includes: [medium_of_exchange.n.01, sum.n.01, outgo.n.01, capital.n.01, money.n.01, fund.n.01,
      funds.n.01, loan.n.01, grant.n.01, wealth.n.03, credit.n.02, investment.n.02, prize.n.01,
      aid.n.03, allotment.n.01, allowance.n.01, alms.n.01, bail.n.01, balance.n.06, cash.n.01,
      charge.n.08, coinage.n.01, contribution.n.02, cut.n.01, debit.n.01, dollar_volume.n.01,
      dowry.n.01, endowment.n.02, fee.n.01, interest.n.04, margin_of_profit.n.01, money.n.02,
      money.n.03, money_order.n.01, paper_money.n.01, paycheck.n.01, principal.n.01, raise.n.01,
      score.n.07, stake.n.04, support.n.06, surcharge.n.01, tribute.n.02,
      unemployment_compensation.n.01]
  Deficit:
    parent: Money
    labels: {en: deficit, es: déficit, fr: déficit}
    includes: [deficit.n.04, debt.n.02, loss.n.01, indebtedness.n.01, liabilities.n.01,
      overdraft.n.01]
  Benefit:
    parent: Resource
    labels: {en: benefit, es: beneficio, fr: avantage}
    includes: [benefit.n.02, advantage.n.01, asset.n.01, bargain.n.02, blessing.n.02, bonus.n.01,
      carrot.n.04, fruit.n.03, incentive.n.01]
  Quantity:
    parent: Abstract Entity
    labels: {en: quantity, es: cantidad, fr: quantité}
    includes: [noun.quantity, measure.n.02, amount.n.02, magnitude_relation.n.01, quantity.n.03,
      allowance.n.04, attendance.n.02, balance_of_trade.n.01, bulk.n.02, circulation.n.01,
      credit.n.06, distance.n.01, end_product.n.01, entirety.n.01, extent.n.02, flow.n.02,
      high.n.01, low.n.03, majority.n.01, output.n.05, pixel.n.01, quota.n.01, score.n.04,
      yield.n.03]
  Numerical Value:
    parent: Quantity
    labels: {en: numerical value, es: valor numérico, fr: valeur numérique}
    includes: [value.n.01, ratio.n.01, balance.n.02, birthrate.n.01, blood_pressure.n.01,
      ceiling.n.03, concentration.n.01, coordinate.n.01, death_toll.n.01, deathrate.n.01,
      floor.n.03, index.n.01, index.n.02, interest_rate.n.01, mark.n.01, odds.n.01, parameter.n.01,
      point.n.10, probability.n.01, product.n.03, rate_of_exchange.n.01, reading.n.03, record.n.03,
      record.n.06, score.n.03, statistic.n.01, sum.n.02, threshold.n.02,
      trigonometric_function.n.01, unknown.n.03]
  Number:
    parent: Numerical Value
    labels: {en: number, es: número, fr: nombre}
    includes: [number.n.02, number.n.01, attendance.n.03, exponent.n.03, number.n.08, numeral.n.01,
      phone_number.n.01, zip_code.n.01]
  Money Value:
    parent: Numerical Value
    labels: {en: money value, es: valor monetario, fr: valeur monétaire}
    includes: [value.n.03, worth.n.01, gross_domestic_product.n.01, market_value.n.01,
      tax_base.n.01, valuation.n.02]
  Currency:
    parent: Money Value
    labels: {en: currency, es: moneda, fr: monnaie}
    includes: [monetary_unit.n.01, currency.n.01]
  Price:
    parent: Money Value
    labels: {en: price, es: precio, fr: prix}
    includes: [monetary_value.n.01, price.n.02, charge.n.03, quotation.n.03, toll.n.01]
  Time Period:
    parent: Abstract Entity
    labels: {en: time period, es: periodo de tiempo, fr: période}
    includes: [noun.time, time.n.05, countdown.n.01, respite.n.02, rush_hour.n.01, sick_leave.n.01,
      stay.n.01, streak.n.01, today.n.02]
  Vacation:
    parent: Time Period
    labels: {en: vacation, es: vacaciones, fr: vacances}
    includes: [vacation.n.01, leave.n.01]
  Pace:
    parent: Time Period
    labels: {en: pace, es: ritmo, fr: rythme}
    includes: [rate.n.01, tempo.n.01, pace.n.03, slow_motion.n.01]
  Time Point:
    parent: Abstract Entity
    labels: {en: time point, es: momento, fr: moment}
    includes: [point.n.06, clock_time.n.01, date.n.01, time.n.04, yesterday.n.01, tomorrow.n.01]

  Eventuality:
    parent: Anything
    labels: {en: eventuality, es: eventualidad, fr: éventualité}
  Event:
    parent: Eventuality
    labels: {en: event, es: evento, fr: événement}
    includes: [noun.event, event.n.01, advent.n.01, avalanche.n.01, boom.n.02, catastrophe.n.02,
      consequence.n.01, convulsion.n.03, dance.n.02, drop.n.06, exhibition.n.01, finale.n.03,
      flood.n.01, graduation.n.01, hang-up.n.02, havoc.n.01, highlight.n.01, horror.n.02,
      incident.n.02, meal.n.02, meeting.n.03, precedent.n.01, sensation.n.04, short_circuit.n.01,
      skid.n.03, spill.n.04, tiebreaker.n.01]
  Activity:
    parent: Event
    labels: {en: activity, es: actividad, fr: activité}
    includes: [noun.act, activity.n.01, group_action.n.01, journey.n.01, activism.n.01,
      admiration.n.03, attack.n.02, backing.n.01, blowing.n.01, buying.n.01, camping.n.01,
      career.n.02, cleaning.n.01, colonization.n.01, commercialization.n.01, commotion.n.02,
      communication.n.01, complicity.n.01, contest.n.01, cooking.n.01, cookout.n.01, courtship.n.01,
      coverage.n.03, dance.n.01, decoration.n.03, development.n.01, diet.n.03, diplomacy.n.01,
      distribution.n.03, down.n.02, drawing.n.03, editing.n.01, examination.n.05, exhibition.n.02,
      expending.n.01, failure.n.05, fair.n.02, habit.n.01, handicraft.n.02, hindrance.n.03,
      improvisation.n.02, inactivity.n.03, influence.n.02, interaction.n.01, jog.n.02, march.n.04,
      meeting.n.01, meeting.n.02, migration.n.01, monitoring.n.01, packing.n.02, painting.n.02,
      parade.n.01, parking.n.02, party.n.02, piracy.n.01, pitching.n.01, placement.n.02,
      practice.n.03, printing.n.03, production.n.01, profligacy.n.02, promotion.n.03,
      prostitution.n.01, pruning.n.02, public_relations.n.01, quackery.n.01, rally.n.01,
      recycling.n.01, renovation.n.01, round_table.n.01, routine.n.01, run.n.07, sculpture.n.02,
      session.n.01, sightseeing.n.01, smoke.n.07, speculation.n.03, spree.n.01, stage.n.04,
      storage.n.01, substance_abuse.n.01, succession.n.05, swimming_stroke.n.01, transcription.n.01,
      transmission.n.01, travel.n.01, typing.n.01, vice.n.02, violence.n.01, walk.n.01,
      watering.n.02, welding.n.01, fencing.n.03, vegetarianism.n.01]
  Action:
    parent: Activity
    labels: {en: action, es: acción, fr: action}
    includes: [action.n.01, propulsion.n.02, touch.n.05, act.n.02, adoption.n.01, antic.n.01,
      appointment.n.01, atrocity.n.02, attack.n.01, beating.n.01, belch.n.01, bet.n.02, bite.n.08,
      blink.n.01, bow.n.06, breach.n.01, coup_d'etat.n.01, dash.n.02, debarment.n.02,
      discourtesy.n.03, disqualification.n.02, dive.n.02, enactment.n.01, eviction.n.02,
      execution.n.04, fart.n.01, flick.n.01, folly.n.04, gesture.n.03, giving.n.01, grasping.n.02,
      hand.n.14, handshake.n.01, issue.n.04, look.n.02, maneuver.n.04, move.n.05, oversight.n.01,
      pass.n.03, payment.n.02, pickup.n.08, postponement.n.02, prick.n.04, puff.n.07,
      punishment.n.01, referral.n.03, retaliation.n.01, sale.n.01, sanction.n.02, save.n.01,
      shot.n.15, skip.n.01, start.n.03, startle.n.01, submission.n.02, substitution.n.01,
      swallow.n.02, tackle.n.05, touch.n.01, transfer.n.06, wave.n.05, wrongdoing.n.02, yawn.n.01,
      default.n.02]
  Decision:
    parent: Action
    labels: {en: decision, es: decisión, fr: décision}
    includes: [choice.n.02, judgment.n.02, amnesty.n.03, decision.n.02, judgment.n.03, pardon.n.02,
      settlement.n.05]
  Investigation:
    parent: Activity
    labels: {en: investigation, es: investigación, fr: enquête}
    includes: [investigation.n.02, inquiry.n.01, appraisal.n.03, diagnosis.n.01, evaluation.n.01,
      observation.n.01, reconnaissance.n.01, test.n.02, test.n.05]
  Procedure:
    parent: Activity
    labels: {en: procedure, es: procedimiento, fr: procédure}
    includes: [procedure.n.01, proceeding.n.01, method.n.01, approach.n.01, arbitration.n.02,
      biopsy.n.01, census.n.01, device.n.03, dialysis.n.01, first_aid.n.01, formality.n.03,
      imaging.n.02, impeachment.n.01, injection.n.01, inoculation.n.01, means.n.01,
      measurement.n.01, mechanism.n.02, oil_change.n.01, overhaul.n.01, processing.n.01,
      puncture.n.03, registration.n.01, rule.n.11, sampling.n.01, treatment.n.01, validation.n.01,
      way.n.05]
  Use:
    parent: Activity
    labels: {en: use, es: uso, fr: utilisation}
    includes: [use.n.01, consumption.n.03, consumption.n.04]
  Performance:
    parent: Activity
    labels: {en: performance, es: actuación, fr: représentation}
    includes: [performance.n.01, performance.n.02, show.n.01, show.n.03, portrayal.n.02,
      audition.n.02, bullfighting.n.01, demonstration.n.05, production.n.02, screening.n.01,
      spectacle.n.01, stage_dancing.n.01]
  Musical Performance:
    parent: Performance
    labels: {en: musical performance, es: actuación musical, fr: concert}
    includes: [concert.n.01, singing.n.01, music.n.03, gig.n.06, jam_session.n.01, solo.n.02]
  Theatrical Performance:
    parent: Performance
    labels: {en: theatrical performance, es: representación teatral, fr: représentation théâtrale}
    includes: [play.n.02, play.n.01, acting.n.01, comedy.n.01, drama.n.03, ballet.n.01,
      dramaturgy.n.01, revue.n.01, theatrical_production.n.01]
  Mental Activity:
    parent: Activity
    labels: {en: mental activity, es: actividad mental, fr: activité mentale}
    includes: [process.n.02, calculation.n.01, comparison.n.01, count.n.02, omission.n.04,
      reverie.n.01]
  Dispute:
    parent: Activity
    labels: {en: dispute, es: conflicto, fr: conflit}
    includes: [conflict.n.01, battle.n.01, war.n.01, disagreement.n.03, cold_war.n.01,
      conflict.n.04, confrontation.n.04, melee.n.01, revolution.n.02, riot.n.01, struggle.n.01,
      war.n.02]
  Speech Act:
    parent: Activity
    labels: {en: speech act, es: acto de habla, fr: acte de parole}
    includes: [speech_act.n.01, statement.n.01, speech.n.02, approval.n.04, disapproval.n.04,
      acknowledgment.n.03, disrespect.n.01, discussion.n.02, actor's_line.n.01, advice.n.01,
      assurance.n.02, ballyhoo.n.01, banter.n.01, call.n.01, confidence.n.05, criticism.n.01,
      demagoguery.n.01, disapprobation.n.01, discussion.n.01, exclamation.n.01, expression.n.03,
      farewell.n.02, forgiveness.n.02, guidance.n.01, interjection.n.02, joke.n.01, nonsense.n.01,
      parody.n.01, prayer.n.02, questioning.n.01, reminder.n.01, renunciation.n.04, sales_talk.n.01,
      self-criticism.n.01, spiel.n.01, suggestion.n.02, testimony.n.01, sarcasm.n.01]
  Agreement:
    parent: Speech Act
    labels: {en: agreement, es: acuerdo, fr: accord}
    includes: [agreement.n.01, contract.n.01, treaty.n.01, agreement.n.04, armistice.n.01,
      betrothal.n.01, booking.n.02, commitment.n.04, compromise.n.01, consensus.n.01, deal.n.01,
      guarantee.n.01, subscription.n.02]
  Claim:
    parent: Speech Act
    labels: {en: claim, es: afirmación, fr: affirmation}
    includes: [assertion.n.01, claim.n.01, accusation.n.01]
  Command:
    parent: Speech Act
    labels: {en: command, es: orden, fr: ordre}
    includes: [command.n.01, direction.n.06]
  Offer:
    parent: Speech Act
    labels: {en: offer, es: oferta, fr: offre}
    includes: [proposal.n.01, offer.n.01, offer.n.02]
  Permission:
    parent: Speech Act
    labels: {en: permission, es: permiso, fr: permission}
    includes: [permission.n.01, blessing.n.01, exemption.n.03, franchise.n.01, license.n.04,
      sanction.n.01]
  Question:
    parent: Speech Act
    labels: {en: question, es: pregunta, fr: question}
    includes: [question.n.01, question.n.03, problem.n.02]
  Request:
    parent: Speech Act
    labels: {en: request, es: petición, fr: demande}
    includes: [request.n.01, request.n.02]
  Process:
    parent: Event
    labels: {en: process, es: proceso, fr: processus}
    includes: [noun.process, noun.phenomenon, process.n.06, phenomenon.n.01, acceleration.n.01,
      accumulation.n.03, advancement.n.03, appreciation.n.05, automation.n.01, breath.n.01,
      breathing.n.01, change_of_location.n.01, conception.n.02, contamination.n.01,
      contraction.n.01, convergence.n.01, course.n.02, cycle.n.03, deceleration.n.01,
      decomposition.n.02, decrease.n.01, depletion.n.01, depopulation.n.01, depreciation.n.01,
      digitization.n.01, drift.n.05, emission.n.01, escalation.n.01, fertilization.n.01, flow.n.03,
      fusion.n.01, generation.n.06, greenhouse_effect.n.01, hybridization.n.01, increase.n.02,
      industrialization.n.01, internationalization.n.01, parturiency.n.01, pollution.n.01,
      progress.n.02, reaction.n.03, reproduction.n.05, respiration.n.01, slowdown.n.01,
      tendency.n.04, tide.n.01, transformation.n.01, variation.n.01, wear.n.01]
  Fire:
    parent: Process
    labels: {en: fire, es: fuego, fr: feu}
    includes: [fire.n.01, fire.n.03]
  Weather Event:
    parent: Process
    labels: {en: weather event, es: fenómeno meteorológico, fr: phénomène météorologique}
    includes: [atmospheric_phenomenon.n.01, fog.n.01, atmosphere.n.04, bad_weather.n.01,
      climate.n.01, drought.n.01, lightning.n.02]
  Wind:
    parent: Weather Event
    labels: {en: wind, es: viento, fr: vent}
    includes: [wind.n.01]
  Precipitation:
    parent: Weather Event
    labels: {en: precipitation, es: precipitación, fr: précipitations}
    includes: [precipitation.n.03, snowflake.n.01, hailstone.n.01]
  Storm:
    parent: Weather Event
    labels: {en: storm, es: tormenta, fr: tempête}
    includes: [storm.n.01, squall.n.01]
  Wave:
    parent: Process
    labels: {en: wave, es: ola u onda, fr: vague ou onde}
    includes: [wave.n.01, wave.n.03]
  Punctual Event:
    parent: Event
    labels: {en: punctual event, es: suceso puntual, fr: événement ponctuel}
    includes: [accident.n.01, contact.n.04, death.n.01, birth.n.02, bounce.n.03, breakage.n.03,
      collapse.n.02, earthquake.n.01, eclipse.n.01, puncture.n.01]
  Explosion:
    parent: Punctual Event
    labels: {en: explosion, es: explosión, fr: explosion}
    includes: [explosion.n.01, explosion.n.02]
  Sound:
    parent: Event
    labels: {en: sound, es: sonido, fr: son}
    includes: [sound.n.04, sound.n.01, sound.n.02, utterance.n.01, voice.n.02, applause.n.01,
      birdcall.n.01, echo.n.01, intonation.n.01, pitch.n.01, sob.n.03, sound.n.03, static.n.01,
      timbre.n.01, tone.n.01, whistle.n.02]
  State:
    parent: Eventuality
    labels: {en: state, es: estado, fr: état}
    includes: [noun.state, state.n.02, balance.n.01, bankruptcy.n.01, coherence.n.01, equality.n.02,
      helplessness.n.01, humiliation.n.01, insecurity.n.01, peace.n.01, possession.n.01,
      prickling.n.01, privacy.n.01, probation.n.03, residency.n.01, retardation.n.04,
      retirement.n.01, silence.n.02, stress.n.04, subjugation.n.01, tranquillity.n.01,
      wellbeing.n.01]
  State of Affairs:
    parent: State
    labels: {en: state of affairs, es: situación, fr: situation}
    includes: [situation.n.01, difficulty.n.03, circumstance.n.01, annoyance.n.04, bug.n.02,
      concern.n.04, danger.n.01, danger.n.03, dearth.n.01, destiny.n.01, detente.n.01,
      difficulty.n.02, dilemma.n.01, disorder.n.03, disorderliness.n.01, drawback.n.01,
      economic_condition.n.01, fortune.n.04, hell.n.02, house_of_cards.n.01, luck.n.02, luck.n.03,
      order.n.03, pity.n.02, reality.n.03, scenario.n.03, situation.n.02, stagnation.n.01,
      troublesomeness.n.01, overpopulation.n.01, tangle.n.02]
  Environment:
    parent: State of Affairs
    labels: {en: environment, es: entorno, fr: environnement}
    includes: [environment.n.01, atmosphere.n.01, climate.n.02, habitat.n.01, nature.n.03,
      world.n.03]
  Opportunity:
    parent: State of Affairs
    labels: {en: opportunity, es: oportunidad, fr: occasion}
    includes: [possibility.n.02, break.n.02, loophole.n.01, niche.n.01, turn.n.03]
  Relationship:
    parent: State
    labels: {en: relationship, es: relación, fr: relation}
    includes: [noun.relation, relation.n.01, relationship.n.02, relationship.n.03, marriage.n.01,
      balance_of_power.n.01, brotherhood.n.03, commensurateness.n.01, contact.n.01, dichotomy.n.01,
      harmony.n.01, harmony.n.03, parenthood.n.01, partnership.n.03, union.n.04]
  Illness:
    parent: State
    labels: {en: illness, es: enfermedad, fr: maladie}
    includes: [ill_health.n.01, disorder.n.01, symptom.n.01, mental_illness.n.01, infection.n.01,
      pathology.n.02, allergy.n.01, addiction.n.01, amnesia.n.01, attack.n.07, autism.n.01,
      cavity.n.03, coma.n.01, depression.n.01, discomfort.n.01, epidemic.n.01, hernia.n.01,
      impotence.n.02, irritation.n.03, plaque.n.01, poisoning.n.01, torticollis.n.01, tremor.n.03,
      ulcer.n.01, vomit.n.03, scoliosis.n.01, itch.n.03]
  Injury:
    parent: Illness
    labels: {en: injury, es: lesión, fr: blessure}
    includes: [injury.n.01, blister.n.01, blister.n.03, burn.n.01, chap.n.03, chilblain.n.01,
      concussion.n.01, lesion.n.01]
  Psych:
    parent: State
    labels: {en: mental state, es: estado psíquico, fr: état psychique}
    includes: [psychological_feature.n.01, psychological_state.n.01, mind.n.01, block.n.07,
      conscience.n.01, heart.n.01, obsession.n.02, sensation.n.01, somesthesia.n.01, soul.n.01,
      urge.n.01, volition.n.01]
  Emotion:
    parent: Psych
    labels: {en: emotion, es: emoción, fr: émotion}
    includes: [noun.feeling, feeling.n.01, anxiety.n.01, despair.n.01, agitation.n.01, agony.n.02,
      anger.n.02, anticipation.n.04, bliss.n.01, blues.n.02, compassion.n.02, dejection.n.01,
      disenchantment.n.01, distress.n.02, emotional_state.n.01, grief.n.02, high.n.03,
      irritation.n.01, joy.n.02, nervousness.n.02, nervousness.n.03, resentment.n.01,
      suffering.n.02]
  Attitude:
    parent: Psych
    labels: {en: attitude, es: actitud, fr: attitude}
    includes: [attitude.n.01, approval.n.02, committedness.n.01, cordial_reception.n.01,
      cynicism.n.01, dedication.n.01, defiance.n.01, dissent.n.02, distrust.n.02, esteem.n.01,
      hostility.n.03, lenience.n.01, neutrality.n.01, patriotism.n.01, preference.n.01,
      reliance.n.01, solidarity.n.01, unwillingness.n.01, will.n.02, willingness.n.01,
      withdrawal.n.04, xenophobia.n.01]
  Cognitive State:
    parent: Psych
    labels: {en: cognitive state, es: estado cognitivo, fr: état cognitif}
    includes: [cognitive_state.n.01, knowing.n.01, attentiveness.n.01, concentration.n.05,
      enlightenment.n.01, flashback.n.02, ignorance.n.01, inattention.n.01, incomprehension.n.01,
      intuition.n.01, memory.n.01, notice.n.02, perception.n.02, sanity.n.01, watchfulness.n.01]
  Uncertainty:
    parent: Cognitive State
    labels: {en: uncertainty, es: incertidumbre, fr: incertitude}
    includes: [doubt.n.01, uncertainty.n.01, mystery.n.01]
  Obligation:
    parent: State
    labels: {en: obligation, es: obligación, fr: obligation}
    includes: [obligation.n.02, constraint.n.01, duty.n.01, liability.n.01]

  Group:
    parent: Anything
    labels: {en: group, es: grupo, fr: groupe}
    includes: [noun.group, group.n.01, sample_distribution.n.01]
  Human Group:
    parent: Group
    labels: {en: human group, es: grupo humano, fr: groupe humain}
    includes: [social_group.n.01, people.n.01, ethnic_group.n.01, race.n.03, citizenry.n.01,
      population.n.01, bodyguard.n.02, cell.n.04, colony.n.01, commando.n.02, company.n.04,
      cordon.n.01, cortege.n.01, court.n.03, crew.n.01, defense.n.07, deputation.n.01,
      descendants.n.01, detachment.n.04, diaspora.n.01, enemy.n.01, expedition.n.02, family.n.01,
      family.n.08, file.n.02, gang.n.01, gang.n.03, generation.n.02, guerrilla_force.n.01,
      infantry.n.01, jury.n.01, jury.n.02, leadership.n.02, lineup.n.02, membership.n.01,
      military_personnel.n.01, multitude.n.03, musical_organization.n.01, occupational_group.n.01,
      opposition.n.05, picket_line.n.01, posse.n.01, queue.n.01, rank_and_file.n.01, school.n.04,
      sex.n.02, side.n.02, slate.n.04, squad.n.01, staff.n.01, staff.n.03, team.n.01, troop.n.01,
      underground.n.01, work_force.n.01, world.n.08, bench.n.06]
  Institution:
    parent: Human Group
    labels: {en: institution, es: institución, fr: institution}
    includes: [organization.n.01, assembly.n.04, body.n.02, baseball_club.n.01,
      central_bank.n.01, circuit.n.05, court.n.08, crown.n.01, embassy.n.02, foundation.n.02,
      legation.n.02, municipality.n.02, parish.n.01, prosecution.n.02, social_insurance.n.01,
      stock_exchange.n.01, think_tank.n.01]
  Business Enterprise:
    parent: Institution
    labels: {en: business enterprise, es: empresa, fr: entreprise}
    includes: [enterprise.n.02, company.n.01, financial_institution.n.01, cooperative.n.02,
      line.n.23, network.n.02, winery.n.01]
  Animal Group:
    parent: Group
    labels: {en: animal group, es: grupo de animales, fr: groupe d'animaux}
    includes: [animal_group.n.01, fauna.n.01, livestock.n.01, swarm.n.02, vermin.n.02,
      wildlife.n.01]
  Plant Group:
    parent: Group
    labels: {en: plant group, es: grupo de plantas, fr: groupe de plantes}
    includes: [vegetation.n.01, flower_arrangement.n.01, greenery.n.01, hedge.n.01]
  Vehicle Group:
    parent: Group
    labels: {en: vehicle group, es: grupo de vehículos, fr: groupe de véhicules}
    includes: [fleet.n.01, fleet.n.02, convoy.n.01, caravan.n.01, traffic.n.01, aviation.n.01,
      traffic_jam.n.01]
  Water Vehicle Group:
    parent: Vehicle Group
    labels: {en: water vehicle group, es: flota, fr: flotte}
    includes: [fleet.n.03, fleet.n.04]
  System:
    parent: Group
    labels: {en: system, es: sistema, fr: système}
    includes: [system.n.02, apartheid.n.01, calendar.n.01, computer_architecture.n.02,
      framework.n.02, health_care.n.01, healthcare.n.01, hierarchy.n.01, mail.n.02, market.n.01,
      political_system.n.01, power_system.n.01, sewage_system.n.01, tax_system.n.01,
      telephone_system.n.01, transportation_system.n.01, utility.n.06]

  Part:
    parent: Anything
    labels: {en: part, es: parte, fr: partie}
    includes: [part.n.01, part.n.09, addition.n.01]
  Physical Object Part:
    parent: Part
    labels: {en: physical object part, es: parte de un objeto, fr: partie d'un objet}
    includes: [part.n.03, covering.n.01, layer.n.01, piece.n.01, spine.n.05, tip.n.01]
  Body Part:
    parent: Physical Object Part
    labels: {en: body part, es: parte del cuerpo, fr: partie du corps}
    includes: [noun.body, cell.n.02, platelet.n.01, tooth.n.01]
  Head:
    parent: Body Part
    labels: {en: head, es: cabeza, fr: tête}
    includes: [head.n.01]
  Limb:
    parent: Body Part
    labels: {en: limb, es: extremidad, fr: membre}
    includes: [limb.n.01, hand.n.01, foot.n.01]
  Finger:
    parent: Body Part
    labels: {en: finger, es: dedo, fr: doigt}
    includes: [digit.n.03, fingertip.n.01]
  Nail:
    parent: Body Part
    labels: {en: nail, es: uña, fr: ongle}
    includes: [nail.n.01]
  Hair:
    parent: Body Part
    labels: {en: hair, es: pelo, fr: cheveux ou poils}
    includes: [hair.n.01]
  Bone:
    parent: Body Part
    labels: {en: bone, es: hueso, fr: os}
    includes: [bone.n.01, pelvis.n.01, rib_cage.n.01, skeletal_system.n.01, spinal_column.n.01]
  Blood:
    parent: Body Part
    labels: {en: blood, es: sangre, fr: sang}
    includes: [blood.n.01, plasma.n.01, serum.n.01]
  Sense Organ:
    parent: Body Part
    labels: {en: sense organ, es: órgano sensorial, fr: organe des sens}
    includes: [sense_organ.n.01, nose.n.01, eyeball.n.01]
  Plant Part:
    parent: Physical Object Part
    labels: {en: plant part, es: parte de una planta, fr: partie d'une plante}
    includes: [plant_part.n.01, bark.n.01, spine.n.03, husk.n.02, bud.n.01, crown.n.07,
      pericarp.n.01, chloroplast.n.01]
  Language Part:
    parent: Part
    labels: {en: language part, es: unidad lingüística, fr: unité linguistique}
    includes: [language_unit.n.01, character.n.08, alphabet.n.01, diacritical_mark.n.01,
      grammatical_category.n.01, inflection.n.01, object.n.03, punctuation.n.02, rhyme.n.01,
      string.n.05, subject.n.05]
  Word:
    parent: Language Part
    labels: {en: word, es: palabra, fr: mot}
    includes: [word.n.01, adjective.n.02, adverb.n.01, curse.n.01, key_word.n.01, noun.n.02,
      password.n.01, verb.n.01, anglicism.n.01, archaism.n.01, onomatopoeia.n.01]
  Name:
    parent: Language Part
    labels: {en: name, es: nombre, fr: nom}
    includes: [name.n.01, label.n.01, identifier.n.01, trademark.n.02]
  Phrase:
    parent: Language Part
    labels: {en: phrase, es: frase, fr: phrase}
    includes: [string_of_words.n.01, saying.n.01, formula.n.03, platitude.n.01, pun.n.01,
      quotation.n.02, trope.n.01, wording.n.01]
  Speech Sound:
    parent: Language Part
    labels: {en: speech sound, es: sonido del habla, fr: son de la parole}
    includes: [phone.n.02, stress.n.01]
  Document Part:
    parent: Part
    labels: {en: document part, es: parte de un documento, fr: partie d'un document}
    includes: [section.n.01, line.n.05, page.n.01, paragraph.n.01, stanza.n.01, act.n.03,
      appendix.n.01, body.n.08, book_jacket.n.01, box.n.05, column.n.03, column.n.08, contents.n.01,
      cross-reference.n.01, entry.n.01, field.n.15, footnote.n.01, index.n.04, scene.n.06,
      space.n.07, stub.n.04, table.n.01]
  Speech Act Part:
    parent: Part
    labels: {en: speech act part, es: parte de un discurso, fr: partie d'un discours}
    includes: [peroration.n.02, exordium.n.01]
  Music Part:
    parent: Part
    labels: {en: music part, es: parte de una obra musical, fr: partie d'une œuvre musicale}
    includes: [tune.n.01, note.n.03, movement.n.05, refrain.n.01, counterpoint.n.01, harmony.n.02,
      musical_notation.n.01, rhythm.n.01, solfa_syllable.n.01]
  Chord:
    parent: Music Part
    labels: {en: chord, es: acorde, fr: accord musical}
    includes: [chord.n.02]
  Movie Part:
    parent: Part
    labels: {en: movie part, es: parte de una película, fr: partie d'un film}
    includes: [scene.n.04, credit.n.08, sequence.n.03]
  Recording Part:
    parent: Part
    labels: {en: recording part, es: parte de una grabación, fr: partie d'un enregistrement}
    includes: [cut.n.08]

  Property:
    parent: Anything
    labels: {en: property, es: propiedad, fr: propriété}
    includes: [noun.attribute, attribute.n.02, absurdity.n.02, appeal.n.02, authenticity.n.01,
      cogency.n.02, color.n.02, competitiveness.n.01, defect.n.03, distribution.n.02,
      effectiveness.n.01, failing.n.01, gradualness.n.01, identity.n.01, ineligibility.n.01,
      luxury.n.01, military_capability.n.01, nearness.n.01, novelty.n.02, obviousness.n.01,
      peculiarity.n.02, perfection.n.01, polish.n.01, profitableness.n.02, property.n.04,
      regularity.n.01, relevance.n.01, resolution.n.07, resolving_power.n.01, scale.n.02,
      sensitivity.n.01, sensitivity.n.02, solvency.n.01, toxicity.n.01, unsusceptibility.n.01,
      vulnerability.n.01, dependability.n.01]
  Property of Human:
    parent: Property
    labels: {en: property of human, es: propiedad humana, fr: propriété humaine}
    includes: [bodily_property.n.01, age.n.01, background.n.01, forgetfulness.n.01,
      homosexuality.n.01, modality.n.03, origin.n.02, smell.n.04]
  Character Trait:
    parent: Property of Human
    labels: {en: character trait, es: rasgo de carácter, fr: trait de caractère}
    includes: [trait.n.01, personality.n.01, morality.n.01, dignity.n.01, amour_propre.n.01,
      arrogance.n.01, breeding.n.01, caution.n.03, charisma.n.01, coarseness.n.04, dash.n.01,
      dishonesty.n.01, eccentricity.n.01, fidelity.n.02, flaw.n.02, frailty.n.02, humaneness.n.01,
      incompetence.n.01, infidelity.n.01, malevolence.n.02, naivete.n.01, naturalness.n.01,
      ostentation.n.02, professionalism.n.01, sensibility.n.02, sensitivity.n.05, stupidity.n.01,
      evil.n.03]
  Skill:
    parent: Property of Human
    labels: {en: skill, es: habilidad, fr: compétence}
    includes: [ability.n.01, ability.n.02, eloquence.n.01, eruditeness.n.01, experience.n.01,
      forte.n.01, qualification.n.01, skillfulness.n.01]
  Power:
    parent: Property of Human
    labels: {en: power, es: poder, fr: pouvoir}
    includes: [power.n.01, authority.n.01, dominance.n.02, hegemony.n.01, magic.n.01, monopoly.n.01]
  Privilege:
    parent: Property of Human
    labels: {en: privilege, es: derecho o privilegio, fr: droit ou privilège}
    includes: [right.n.01, privilege.n.01, copyright.n.01, discretion.n.01, exemption.n.01,
      ownership.n.01, precedence.n.01]
  Responsibility:
    parent: Property of Human
    labels: {en: responsibility, es: responsabilidad, fr: responsabilité}
    includes: [responsibility.n.03, burden.n.01, guardianship.n.02, job.n.05]
  Status:
    parent: Property of Human
    labels: {en: status, es: estatus, fr: statut}
    includes: [status.n.01, academic_degree.n.01, acme.n.01, fifth.n.02, first.n.01, fourth.n.01,
      membership.n.02, pole_position.n.01, third.n.03]
  Reputation:
    parent: Status
    labels: {en: reputation, es: reputación, fr: réputation}
    includes: [repute.n.01, reputation.n.02, fame.n.01, credibility.n.01, honor.n.02,
      popularity.n.01, prestige.n.01, stature.n.01, visibility.n.02]
  Role:
    parent: Property
    labels: {en: role, es: papel, fr: rôle}
    includes: [character.n.04, function.n.03, helm.n.02, position.n.06, role.n.04, seat.n.07,
      vacancy.n.01]
  Function:
    parent: Property
    labels: {en: function, es: función, fr: fonction}
    includes: [function.n.02]
  Property of Physical Object:
    parent: Property
    labels: {en: property of physical object, es: propiedad física, fr: propriété physique}
    includes: [physical_property.n.01, size.n.01, dimension.n.01, conduction.n.01, consistency.n.01,
      depth.n.01, fragility.n.01, symmetry.n.01, tactile_property.n.01]
  Visible Feature:
    parent: Property of Physical Object
    labels: {en: visible feature, es: rasgo visible, fr: trait visible}
    includes: [appearance.n.01, visual_property.n.01, blur.n.01, blush.n.02, complexion.n.01,
      contrast.n.05, definition.n.02, handwriting.n.01, layout.n.01, mark.n.04, marking.n.02,
      motif.n.01, physique.n.01, polka_dot.n.01, shade.n.01, tan.n.01, trail.n.01, view.n.02,
      weave.n.01]
  Colour:
    parent: Visible Feature
    labels: {en: colour, es: color, fr: couleur}
    includes: [color.n.01, palette.n.01]
  Shape:
    parent: Visible Feature
    labels: {en: shape, es: forma, fr: forme}
    includes: [noun.shape, shape.n.01, shape.n.02, angle.n.01, crescent.n.01, crisscross.n.01,
      grid.n.01, helix.n.01, loop.n.02, outline.n.01, profile.n.02, spiral.n.01, wave.n.07]
  Line:
    parent: Shape
    labels: {en: line, es: línea, fr: ligne}
    includes: [line.n.04, axis.n.01, curve.n.02, furrow.n.01, latitude.n.03, line.n.02, stripe.n.05,
      stroke.n.10]
  Blemish:
    parent: Visible Feature
    labels: {en: blemish, es: mancha o defecto, fr: tache ou défaut}
    includes: [blemish.n.01, smudge.n.02, callosity.n.01, pimple.n.01, rip.n.02, scar.n.01,
      spot.n.05, stain.n.01, wrinkle.n.01]
  Position:
    parent: Property of Physical Object
    labels: {en: position, es: posición, fr: position}
    includes: [position.n.04, position.n.07, direction.n.01, direction.n.02]
  Smell:
    parent: Property of Physical Object
    labels: {en: smell, es: olor, fr: odeur}
    includes: [smell.n.01, olfactory_property.n.01]
  Flavour:
    parent: Property of Physical Object
    labels: {en: flavour, es: sabor, fr: saveur}
    includes: [taste.n.01, taste_property.n.01, aftertaste.n.01]
  Temperature:
    parent: Property of Physical Object
    labels: {en: temperature, es: temperatura, fr: température}
    includes: [temperature.n.01]
  Weight:
    parent: Property of Physical Object
    labels: {en: weight, es: peso, fr: poids}
    includes: [weight.n.01, mass.n.01]
  Wavelength:
    parent: Property of Physical Object
    labels: {en: wavelength, es: longitud de onda, fr: longueur d'onde}
    includes: [wavelength.n.01, frequency_band.n.01, radio_frequency.n.01]
